"""Why a group is the right one: the facts, and the sentences that tell them to a player."""

from dataclasses import asdict, dataclass

from letterloom._base.documents import Document
from letterloom.square._model.board import Group
from letterloom.words._letters import capitals, named

_TALLY = "Just {others} words have {letter} in position {position}, and only one more fits them."
_LIKEST = "Look for the words that are most like {clue}."
_TWO_APART = "Just {others} words are two changes from {clue}."
_WHICH = "Which word could {clue} hide?"

# For each kind: where to look, and why that settles it. browser/assets has the same sentences.
_SENTENCES = {
    "leftover": ("The words that are left form a group.", "Only one group is left."),
    "tally": ("Count the letters in position {position}.", _TALLY),
    "tally-of-letter": ("Count the words that have {letter} in position {position}.", _TALLY),
    "likest": (_LIKEST, _TWO_APART),
    "within-two": (_LIKEST, "Just {others} words are within two changes of {clue}."),
    "two-apart": ("Look for the words that differ from {clue} in just two positions.", _TWO_APART),
    "only-group": (_WHICH, "{clue} fits only one group."),
    "only-familiar": (_WHICH, "No other group with {clue} hides a familiar word."),
    "stranding": (
        "{clue} fits more than one group. See what each would leave behind.",
        "Every other group that {clue} fits leaves a word with none: taking {rival} strands "
        "{stranded}.",
    ),
    "trial": (
        "Try each group that {clue} fits, and follow it through.",
        "Every other group that {clue} fits leads to a dead end.",
    ),
}


@dataclass(frozen=True)
class Deduction:
    """Each `kind` uses some of the other fields. A `position` counts from 1."""

    kind: str
    clue: str = ""
    letter: str = ""
    position: int = 0
    rival: tuple[str, ...] = ()
    stranded: str = ""

    def to_dict(self) -> Document:
        return {name: value for name, value in asdict(self).items() if value}

    def sentences(self, group: Group) -> tuple[str, str]:
        """Where to look, and the reason, which gives the group away."""
        facts = {name: capitals(getattr(self, name)) for name in ("clue", "letter", "stranded")}
        nudge, reason = (
            text.format(
                others=len(group.clues) - 1,
                position=self.position,
                rival=named(self.rival),
                **facts,
            )
            for text in _SENTENCES[self.kind]
        )
        return nudge, f"{reason} {named(group.clues)} hide {capitals(group.hidden)}."
