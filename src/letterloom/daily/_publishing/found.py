"""The site that a run finds, if any, and whether its two folders belong together."""

from dataclasses import replace

from letterloom._base.errors import InputError, use
from letterloom._base.files import name_of
from letterloom.daily._site.folders import INDEX, LEVELS, LEXICON, SETTINGS, WORDS, Folders
from letterloom.daily._site.manifest import MANIFEST, read_manifest
from letterloom.daily._site.record import digest_of, read_record
from letterloom.daily._site.settings import Settings, read_settings, settings_file

_GO_ON = use("and give the settings again", force=True)


class Found:
    """The `site`, its `record` and its `settings`, with all of those that the site itself shows."""

    def __init__(self, folders: Folders, force: bool) -> None:
        self._folders, self._force = folders, force
        self.has_settings = bool(settings_file(folders))
        self.site = read_manifest(folders.public) if (folders.public / MANIFEST).exists() else None
        self._check_folders()
        self.record = read_record(folders) if self.site else None
        self.settings = read_settings(folders)
        self._is_behind = bool(self.record and self.settings.revision < self.record.revision)
        if self.site:
            games = self.settings.games if self.has_settings else self.site.games
            self.settings = replace(self.settings, title=self.site.title, games=games)
        if self.record and (self._is_behind or not self.has_settings):
            self.settings = replace(self.settings, look=self.record.look)
        if self.record and self.record.notices and not self.has_settings:
            listed = self.settings.listed
            listed = replace(listed, entry=listed.entry | {"notices": self.record.notices})
            self.settings = replace(self.settings, listed=listed)

    @property
    def origin(self) -> str:
        if self.site:
            return "migrated" if self.site.seed else "existing"
        return "remembered" if self.has_settings else "new"

    def check_is_current(self, wanted: Settings) -> None:
        """Refuse an old copy of the settings, unless it lacks only what this run is given."""
        known = digest_of(self.settings), digest_of(wanted)
        if self.record and self._is_behind and self.record.rest not in known and not self._force:
            raise InputError(
                f"{name_of(self._folders.private)} is older than the site, so it lacks the latest "
                "changes to bans, themes, words, wording or days to come",
                "restore the newest copy",
                _GO_ON,
            )

    def numbered(self, wanted: Settings) -> Settings:
        """With a higher revision if the site was last published with other settings."""
        before = self.settings.look, digest_of(self.settings)
        revision = self.settings.revision
        if self.record:
            before = self.record.look, self.record.rest
            revision = max(revision, self.record.revision)
        return replace(wanted, revision=revision + (before != (wanted.look, digest_of(wanted))))

    def _check_folders(self) -> None:
        public, private = self._folders.public, self._folders.private
        if not self.site:
            for name in (INDEX, WORDS, LEVELS, LEXICON):
                if (public / name).exists():
                    cause = f"{name_of(public)} has {name} but is no letterloom site"
                    raise InputError(cause, "choose a new folder")
            return
        had_settings = not self.site.seed or (public / LEVELS).exists()  # 0.1.0 had none
        if had_settings and not (self._force or self.has_settings):
            lost = name_of((public if self.site.seed else private) / SETTINGS)
            cause = f"{lost} is missing, and it holds the site's bans and other settings"
            raise InputError(cause, "restore it", _GO_ON)
