"""The square's entry in the table of games."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date

from letterloom import square
from letterloom._base.documents import Document
from letterloom._base.errors import InputError, use
from letterloom._base.messages import message
from letterloom.daily._games.game import ProofLines
from letterloom.daily._games.square.booklet import Squares, answer_lines, secret_lines
from letterloom.daily._games.square.dealer import SquareDealer, Trace, boards_near
from letterloom.daily._games.square.figure import grid_figure
from letterloom.daily._games.square.play import playable_square
from letterloom.square import Difficulty, Puzzle, Rules
from letterloom.square._making.judging import toughness
from letterloom.square._making.variety import MEMORY, Variety, spelling_of
from letterloom.square._model.rules import rule_of
from letterloom.words import WordList, capitals
from letterloom.words._marks import barred_pairs


class SquareGame:
    name = "square"
    puzzle_type = Puzzle
    rest = MEMORY
    is_dealt_apart = True
    lists_its_words = False

    dealer = staticmethod(SquareDealer)
    from_dict = read_day = staticmethod(Puzzle.from_dict)
    play_document = link_document = staticmethod(playable_square)
    figure = staticmethod(grid_figure)
    chapter = staticmethod(Squares)

    def own_words(self, puzzle: Puzzle) -> tuple[str, ...]:
        secret = puzzle.secret.word.split() if puzzle.secret else ()
        return (*puzzle.board.hidden, *puzzle.board.clues, *secret)

    def trace(self, puzzle: Puzzle) -> Trace:
        return Trace(spelling_of(puzzle.board), puzzle.secret.word if puzzle.secret else "")

    def day_document(self, puzzle: Puzzle, words: WordList, banned: frozenset[str]) -> Document:
        return playable_square(puzzle, words)

    def accepted(self, puzzle: Puzzle, play: Document, words: WordList) -> WordList:
        return words

    def mended(
        self,
        puzzle: Puzzle,
        play: Document,
        words: WordList,
        banned: frozenset[str],
        is_unwanted: Callable[[str], bool],
    ) -> Document:
        """Its hints name only its clues. The `steps` of earlier releases could be untrue."""
        if "hints" in play:
            return play
        kept = {key: value for key, value in play.items() if key != "steps"}
        return {**playable_square(puzzle, words)["play"], **kept}

    def as_set(self, puzzle: Puzzle, words: WordList, force: bool) -> Puzzle:
        if not force:
            report = square.check(puzzle, words=words)
            broken = [v.departures[0] for v in report.verdicts[1:] if not v.holds]
            if broken or not report.fair:
                flaw = f"breaks its rules ({broken[0]})" if broken else "has more than one grouping"
                raise InputError(f"the square {flaw}", "mend it", use(force=True))
        return puzzle

    def check_theme_word(self, word: str) -> None:
        """Only a search can tell."""

    def proof(self, puzzle: Puzzle, play: Document, words: WordList) -> ProofLines:
        report, grade, flags = square.check(puzzle, words=words), _name_of(puzzle.rules), []
        if report.grade and report.fair:
            grade = message(
                "proof-square-grade",
                rules=grade,
                difficulty=str(report.grade.difficulty),
                toughness=toughness(report.grade, puzzle.rules),
                decoys=len(report.decoys),
            )
        else:
            flags.append(message("proof-unfair"))
        if report.grade and report.grade.difficulty != Difficulty.EASY:
            flags += [
                message("proof-giveaway", letter=capitals(one.letter), position=one.index + 1)
                for one in report.giveaways
            ]
            flags += [message("proof-run", list=[*map(capitals, r.clues)]) for r in report.runs]
        for pair in barred_pairs(words, self.own_words(puzzle)):
            flags.append(message("proof-pair", list=[*map(capitals, pair)]))
        if report.strictest and report.strictest != puzzle.rules:
            flags.append(message("proof-stricter", rules=_name_of(report.strictest)))
        rows = (capitals(" ".join(row), puzzle.language) for row in puzzle.rows)
        groups = (f"{group.hidden}: {' '.join(group.clues)}" for group in puzzle.board.groups)
        answer = [capitals(group, puzzle.language) for group in groups] + secret_lines(puzzle)
        return ProofLines(tuple(rows), tuple(answer), grade, tuple(flags))

    def repeats(self, day: date, others: Mapping[date, Trace]) -> list[str]:
        variety = Variety(entry for entry in boards_near(day, others, MEMORY) if entry[0])
        return [
            message(
                "proof-repeated",
                part=kind.replace(" ", "-"),
                list=[*map(capitals, words)],
                days=distance,
            )
            for (kind, words), distance in variety.repeats(others[day].board).items()
        ]

    def words_to_carry(self, puzzle: Puzzle, words: WordList) -> Sequence[str]:
        return ()  # its document names the other hidden words that fit

    def title(self) -> str:
        return message("square-title")

    def rules(self, puzzle: Puzzle) -> str:
        goal = message("column-square-rules", size=puzzle.board.size)
        return f"{goal} {rule_of(puzzle.rules)} {message('square-decoys')}"

    def as_text(self, puzzle: Puzzle) -> str:
        return capitals(", ".join(puzzle.layout), puzzle.language)

    def answer(self, puzzle: Puzzle, play: Document) -> list[str]:
        return answer_lines(puzzle)

    def with_answer(self, puzzle: Puzzle, play: Document) -> Puzzle:
        return puzzle


def _name_of(rules: Rules) -> str:
    labels = rules.name.replace(f"{rules.unbalanced} ", "").split(", ")
    return ", ".join(
        message("proof-rule", rule=label.replace(" ", "-"), positions=rules.unbalanced)
        for label in labels
    )
