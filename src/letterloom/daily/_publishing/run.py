"""One run of `publish`: work out the whole site that is asked for, draft it, and commit it."""

from dataclasses import replace
from datetime import date
from pathlib import Path

from letterloom._base.deadline import Progress
from letterloom._base.documents import Document, to_json
from letterloom.daily._games import GAMES
from letterloom.daily._pages.feed import Feed
from letterloom.daily._publishing.day_plan import DayPlan
from letterloom.daily._publishing.found import Found
from letterloom.daily._publishing.page_files import write_pages
from letterloom.daily._publishing.request import Request
from letterloom.daily._site.draft import Draft, drafting
from letterloom.daily._site.filling import filling
from letterloom.daily._site.folders import SETTINGS
from letterloom.daily._site.manifest import (
    MANIFEST,
    ONE_DAY,
    Changes,
    Site,
    public_part,
    with_games,
)
from letterloom.daily._site.record import Record
from letterloom.daily._site.settings import Settings, public_settings
from letterloom.words._typed import folding_rule


def run(folder: Path, request: Request, progress: Progress | None) -> Site:
    """Files are drafted in an order that leaves the site working while they land."""
    with drafting(folder) as draft:
        found = Found(draft, request.force)
        settings = _wanted_settings(request, found, draft)
        site = _wanted_site(request, found, settings)
        plan = DayPlan(request, found, settings, site, draft)
        slots = plan.revise()
        with filling(plan.days, settings, slots, progress), settings.worded():
            retired = write_pages(draft, settings, found.record.retired if found.record else {})
        if settings.listed.name != found.settings.listed.name:
            _try_the_list(settings, site, {game for _, game in slots})
        site = replace(site, revision=site.revision + plan.has_revised)
        manifest = public_part(site) | {"folding": folding_rule(settings.words)}
        draft.write(folder / MANIFEST, to_json(manifest).encode())
        with settings.worded():
            Feed(site, settings, plan.days.read).write(draft)
        _save(replace(settings, edits=settings.edits + plan.has_edited), found, retired, draft)
        changes = _changes(plan, found, site, settings, draft)
        redone = [[str(day), game] for day, game in plan.redone]
        draft.commit(changes.to_dict() | {"origin": changes.origin, "redone": redone})
    return replace(site, changes=changes)


def _wanted_settings(request: Request, found: Found, draft: Draft) -> Settings:
    settings = request.settings.applied_to(found.settings, draft)
    found.check_is_current(settings)
    is_an_edit = request.is_an_edit and found.site
    has_an_end = request.span.days or request.span.ahead or (is_an_edit and not settings.rolling)
    return replace(settings, rolling=not has_an_end)


def _wanted_site(request: Request, found: Found, settings: Settings) -> Site:
    first, last = request.span.ends(found.site, request.is_an_edit)
    new = Site(title="", seed="", first=first, last=last, games=settings.games)
    before = replace(found.site, last=min(found.site.last, last)) if found.site else new
    site = with_games(before, settings.games)
    return replace(site, title=settings.title, seed=settings.seed or "", first=first, last=last)


def _try_the_list(settings: Settings, site: Site, proven: set[str]) -> None:
    """Refuse now a list that would fail the run that first needs a puzzle from it."""
    for game in site.games:
        if game not in proven:
            GAMES[game].dealer(settings.calendar).puzzle(site.last + ONE_DAY, {})


def _save(settings: Settings, found: Found, retired: dict[str, str], draft: Draft) -> None:
    settings = found.numbered(settings)
    if settings.listed is not found.settings.listed or not (draft.private / SETTINGS).exists():
        settings.listed.save(draft)
    settings.save(draft)
    Record.of(settings, retired).save(draft)
    if exposed := public_settings(draft):  # as 0.2.0 left them
        lists = draft.public.glob("word-levels-??????????.txt.gz")
        for path in (*lists, draft.public / ".lock", exposed):
            draft.delete(path)


def _changes(plan: DayPlan, found: Found, site: Site, settings: Settings, draft: Draft) -> Changes:
    """Those of this run, and of any that it has finished."""
    resumed: Document = draft.resumed
    earlier = [(date.fromisoformat(one["day"]), one["game"]) for one in resumed.get("changed", ())]
    unthemed, unused = plan.theme_report()
    return Changes(
        added=max(0, site.days - (found.site.days if found.site else 0)) + resumed.get("added", 0),
        changed=tuple(dict.fromkeys([*earlier, *plan.changed])),
        origin=resumed.get("origin", found.origin) if found.site else found.origin,
        spared=tuple(plan.spared),
        unthemed=unthemed,
        unused=unused,
        kept=tuple((resumed.get("kept", {}) | draft.kept).items()),
        foreign=tuple(plan.foreign),
        lacks_licence=settings.listed.lacks_licence,
    )
