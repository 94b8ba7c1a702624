"""The box's entry in the table of games."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date

from letterloom import box
from letterloom._base.documents import Document
from letterloom._base.errors import InputError, use
from letterloom._base.messages import message
from letterloom.box import Puzzle
from letterloom.box._making.generate import as_theme
from letterloom.box._model.drawing import side_notes
from letterloom.daily._games.box import play as documents
from letterloom.daily._games.box.booklet import Boxes
from letterloom.daily._games.box.dealer import ANSWER_REST, BoxDealer
from letterloom.daily._games.game import ProofLines
from letterloom.daily._games.paper import FIGURE, Column, box_figure
from letterloom.words import WordList, capitals

_SECONDS_FOR_A_LINK = 3.0


class BoxGame:
    name = "box"
    puzzle_type = Puzzle
    rest = ANSWER_REST
    is_dealt_apart = False
    lists_its_words = True

    dealer = staticmethod(BoxDealer)
    day_document = staticmethod(documents.daily_box)
    from_dict = staticmethod(Puzzle.from_dict)
    read_day = staticmethod(documents.read_day)
    accepted = staticmethod(documents.accepted)
    mended = staticmethod(documents.mended)
    play_document = staticmethod(documents.play_document)
    chapter = staticmethod(Boxes)

    def own_words(self, puzzle: Puzzle) -> tuple[str, ...]:
        return puzzle.solution

    trace = own_words

    def as_set(self, puzzle: Puzzle, words: WordList, force: bool) -> Puzzle:
        """The setter's answer must count on this site, whatever list it was made with."""
        unlisted = (word for word in puzzle.solution if word not in words)
        return replace(puzzle, extra_words=(*dict.fromkeys((*puzzle.extra_words, *unlisted)),))

    def check_theme_word(self, word: str) -> None:
        as_theme(word)

    def proof(self, puzzle: Puzzle, play: Document, words: WordList) -> ProofLines:
        rating = box.rate(puzzle, words=None if puzzle.dictionary else words)
        own = self.with_answer(puzzle, play).solution
        solution = box.Solution(box=puzzle.box, words=own, levels=())
        answers = {(len(own), solution.letters): str(solution)}
        for key in documents.SHORTEST:
            if found := play.get(key):
                size = message("chain-size", words=found["words"], letters=found["letters"])
                shown = capitals("-".join(found.get("chain", ())), puzzle.language) or size
                id = "proof-shortest" if key == "shortest" else "proof-best-known"
                answers.setdefault((found["words"], found["letters"]), message(id, answer=shown))
        grade = message(
            "proof-box-grade",
            difficulty=str(rating.difficulty),
            par=puzzle.par or rating.par or 0,
            score=f"{rating.score:.2f}",
        )
        accepted = play.get("words") or [*box.playable_words(puzzle, allow_blocked=True)]
        return ProofLines((str(puzzle.box),), tuple(answers.values()), grade, other_words=accepted)

    def repeats(self, day: date, others: Mapping[date, tuple[str, ...]]) -> list[str]:
        nearest_first = sorted(others.keys() - {day}, key=lambda other: (abs(other - day), other))
        return [
            message("proof-repeated-word", word=capitals(word), date=str(other))
            for word in others[day]
            if (other := next((one for one in nearest_first if word in others[one]), None))
        ]

    def link_document(self, puzzle: Puzzle, words: WordList) -> Document:
        is_own = words is not WordList.builtin()
        return documents.playable_box(
            puzzle, words, embed_words=is_own, time_limit=_SECONDS_FOR_A_LINK
        )

    def words_to_carry(self, puzzle: Puzzle, words: WordList) -> Sequence[str]:
        if words.is_builtin and puzzle.language not in (None, "en") and not puzzle.dictionary:
            cause = f"the box is in language {puzzle.language}, and the built-in list is English"
            raise InputError(cause, use("to give its list", words=None))
        return [*box.playable_words(puzzle.box, words=words, allow_blocked=True)]

    def title(self) -> str:
        return message("box-title")

    def rules(self, puzzle: Puzzle) -> str:
        own = puzzle.box
        told = message("sheet-box-rules", length=own.min_length, words=puzzle.par or 0).splitlines()
        told += [message("booklet-box-repeats")] * own.has_repeats
        return " ".join([*told, *side_notes(own.shape, capitals(own.letters, own.language))])

    def as_text(self, puzzle: Puzzle) -> str:
        return message("picture-box", box=str(puzzle.box))

    def answer(self, puzzle: Puzzle, play: Document) -> list[str]:
        chain = " – ".join(self.with_answer(puzzle, play).solution)
        return [message("terminal-box-answer", chain=capitals(chain, puzzle.language))]

    def with_answer(self, puzzle: Puzzle, play: Document) -> Puzzle:
        return replace(puzzle, solution=puzzle.solution or play.get("solution", ()))

    def figure(self, puzzle: Puzzle, width: float, most_height: float) -> Column:
        figure = Column(width)
        figure.add_centred(box_figure(puzzle.box), min(width, most_height) / FIGURE)
        return figure
