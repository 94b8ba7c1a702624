"""A proof as a web page or as a PDF."""

import html
from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise, zip_longest
from string import Template

from letterloom import browser
from letterloom._base.picture import Line, Picture, Shape, Text, to_pdf
from letterloom._base.picture.lettering import paragraph, wrapped
from letterloom._base.picture.shapes import FAINT, INK
from letterloom._base.text import counted
from letterloom.daily._proof import Proof

_WIDTH, _HEIGHT, _LINE, _SIZE = 760, 1040, 16, 11
_COLUMNS = (0, 115, 275, 530)
_WARNING = "#b00020"


def summary(proofs: Sequence[Proof]) -> str:
    days, flagged = {one.day for one in proofs}, {one.day for one in proofs if one.flags}
    return f"{counted(len(days), 'day')} from {min(days)}, {len(flagged):,} with flags."


def proof_page(title: str, overview: str, proofs: Sequence[Proof], every_word: bool) -> str:
    def cell(lines: Iterable[str], style: str = "") -> str:
        return f'<td class="{style}">{"<br>".join(map(html.escape, lines))}</td>'

    def row(proof: Proof) -> str:
        when = f'<th rowspan="3">{proof.day:%A}<br>{proof.day}</th>' * (proof.game == "box")
        letters = cell(proof.board, "letters") + cell(proof.answer, "letters")
        return f"<tr>{when}{letters}{cell([proof.grade])}{cell(proof.flags, 'flags')}</tr>"

    def words(proof: Proof) -> str:
        listed = html.escape(" ".join(proof.words))
        summary = (
            f"<summary>The {counted(len(proof.words), 'word')} that the box can show</summary>"
        )
        opened = " open" * every_word
        return (
            f'<tr><td colspan="4" class="words"><details{opened}>{summary}{listed}</details></tr>'
        )

    days = (f"<tbody>{row(a)}{words(a)}{row(b)}</tbody>" for a, b in _by_day(proofs))
    return Template(browser.PAGE.with_name("proof.html").read_text(encoding="utf-8")).substitute(
        title=html.escape(title), summary=overview, days="\n      ".join(days)
    )


def proof_pdf(title: str, overview: str, proofs: Sequence[Proof], every_word: bool) -> bytes:
    heading, y = paragraph(title, (0, 12), _WIDTH, size=20, bold=True)
    pages: list[list[Shape]] = [
        [*heading, Text(overview, (0, y), size=12, fill=FAINT, anchor="start")]
    ]
    y += 2 * _LINE
    for both in _by_day(proofs):
        rows = [row for proof in both for row in _rows(proof)]
        listed = wrapped(" ".join(both[0].words), _SIZE, _WIDTH - _COLUMNS[1]) if every_word else []
        rows += [(("", INK), (line, FAINT), ("", INK), ("", INK)) for line in listed]
        if y + _LINE * len(rows) > _HEIGHT:
            pages.append([])
            y = _LINE
        pages[-1].append(Line(((0, y - _LINE), (_WIDTH, y - _LINE)), stroke=FAINT, width=0.5))
        for row in rows:
            if y > _HEIGHT:
                pages.append([])
                y = _LINE
            for x, (text, colour) in zip(_COLUMNS, row, strict=True):
                pages[-1].append(
                    Text(text, (x, y), size=_SIZE, fill=colour, bold=not x, anchor="start")
                )
            y += _LINE
        y += _LINE
    return to_pdf([Picture(_WIDTH, _HEIGHT, marks, title) for marks in pages])


def _rows(proof: Proof) -> list[tuple[tuple[str, str], ...]]:
    """Text and its colour, for each column of each line."""
    widths = [right - left - 10 for left, right in pairwise((*_COLUMNS, _WIDTH + 10))]
    columns = [
        [(f"{proof.day:%a} {proof.day}", INK)] * (proof.game == "box"),
        [(line, INK) for line in proof.board],
        [(line, INK) for line in proof.answer],
        [(proof.grade, FAINT), *((flag, _WARNING) for flag in proof.flags)],
    ]
    lines = (
        [(line, colour) for text, colour in column for line in wrapped(text, _SIZE, width)]
        for column, width in zip(columns, widths, strict=True)
    )
    return list(zip_longest(*lines, fillvalue=("", INK)))


def _by_day(proofs: Sequence[Proof]) -> list[list[Proof]]:
    return [list(both) for _, both in groupby(proofs, lambda proof: proof.day)]
