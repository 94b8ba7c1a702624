"""The rules of a board, as a value."""

from dataclasses import asdict, dataclass, fields, replace
from difflib import get_close_matches
from typing import Any, Self

from letterloom._base.documents import field
from letterloom._base.errors import InputError
from letterloom._base.messages import message
from letterloom._base.text import quoted
from letterloom.square._model.edits import EDITS, Edit

SIZES = range(3, 7)


@dataclass(frozen=True, kw_only=True)
class Rules:
    """`Rules()` asks for a perfect 4 x 4 board, and each other field loosens one rule.

    `size` is the number of groups, of clues in a group, and of letters in a word.
    `any_index` lets several clues of a group change the same index.
    `two_changes` lets one clue in each group differ at two indexes; it implies `any_index`.
    `transpose` lets a clue be its hidden word with two letters exchanged; it implies `any_index`.
    `add_drop` lets a clue be its hidden word with a letter added or dropped. Indexes then mean
    little, so it implies `any_index`, `shared_letters` and no balance.
    `shared_letters` lets hidden words have the same letter at the same index.
    `unbalanced` is the number of indexes at which balance may fail.
    """

    size: int = 4
    any_index: bool = False
    two_changes: bool = False
    transpose: bool = False
    add_drop: bool = False
    shared_letters: bool = False
    unbalanced: int = 0

    def __post_init__(self) -> None:
        if not isinstance(self.size, int) or self.size not in SIZES:
            raise InputError(f"a board's size is from 3 to 6, not {quoted(self.size)}")
        if type(self.unbalanced) is not int or not 0 <= self.unbalanced <= self.size:
            raise InputError(
                f"a board of size {self.size} may have from 0 to {self.size} unbalanced indexes, "
                f"not {quoted(self.unbalanced)}"
            )
        for name in ("any_index", "two_changes", "transpose", "add_drop", "shared_letters"):
            if (value := getattr(self, name)) not in (True, False):
                raise InputError(f"{name} is True or False, not {quoted(value)}")
            object.__setattr__(self, name, bool(value))
        object.__setattr__(self, "any_index", self.any_index or bool(self.edits))
        if self.add_drop:
            vars(self).update(shared_letters=True, unbalanced=self.size)

    @property
    def edits(self) -> tuple[Edit, ...]:
        """The ways to make a clue, besides changing one letter."""
        return tuple(edit for edit, kind in EDITS.items() if kind.rule and getattr(self, kind.rule))

    @property
    def clue_lengths(self) -> range:
        growths = [0, *(EDITS[edit].growth for edit in self.edits)]
        return range(self.size + min(growths), self.size + max(growths) + 1)

    @property
    def is_perfect(self) -> bool:
        """Whether nothing is loosened."""
        return not (self.any_index or self.shared_letters or self.unbalanced)

    @property
    def flags(self) -> str:
        """The command's options for these rules, such as `--any-index --unbalanced 1`."""
        options = {
            f"--size {self.size}": self.size != Rules.size,
            "--any-index": self.any_index and not self.edits,
            "--two-changes": self.two_changes,
            "--transpose": self.transpose,
            "--add-drop": self.add_drop,
            "--shared-letters": self.shared_letters and not self.add_drop,
            f"--unbalanced {self.unbalanced}": self.unbalanced and not self.add_drop,
        }
        return " ".join(option for option, is_set in options.items() if is_set)

    @property
    def name(self) -> str:
        """A short label, such as `perfect` or `any index, shared letters`."""
        balance = "plain" if self.unbalanced == self.size else f"{self.unbalanced} unbalanced"
        labels = {
            "any index": self.any_index and not self.edits,
            "two changes": self.two_changes,
            "transpose": self.transpose,
            "add-drop": self.add_drop,
            "shared letters": self.shared_letters and not self.add_drop,
            balance: self.unbalanced and not self.add_drop,
        }
        return ", ".join(label for label, is_set in labels.items() if is_set) or "perfect"

    def describe(self) -> str:
        """What a player is told, in plain words."""
        told = [message("square-groups-to-find", size=self.size), rule_of(self)]
        told.append(message("square-decoys"))
        if not self.add_drop:
            letters = "square-letters-shared" if self.shared_letters else "square-letters-distinct"
            told.append(message(letters))
        if balanced := self.size - self.unbalanced:
            balance = "square-partly-balanced" if self.unbalanced else "square-balanced"
            told.append(message(balance, balanced=balanced, size=self.size))
        return " ".join(told)

    def to_dict(self) -> dict[str, Any]:
        """`add_drop` is left out unless it is set, as releases without it refuse the key."""
        return {key: value for key, value in asdict(self).items() if value or key != "add_drop"}

    @classmethod
    def from_dict(cls, document: dict[str, Any]) -> Self:
        """The rules that `to_dict` wrote. A rule that is left out is not loosened."""
        defaults: dict[str, Any] = {rule.name: rule.default for rule in fields(cls)}
        if unknown := [key for key in document if key not in defaults]:
            likely = [f"use {name}" for name in get_close_matches(unknown[0], defaults, 1)]
            remedies = likely or ["mend it or upgrade letterloom"]
            raise InputError(f"there is no rule {quoted(unknown[0])}", *remedies)
        return cls(
            **{
                key: field(document, key, type(default), "the rules", default)
                for key, default in defaults.items()
            }
        )

    def __repr__(self) -> str:
        changed = (f"{k}={v}" for k, v in self.to_dict().items() if v != getattr(Rules, k, None))
        return f"{type(self).__name__}({', '.join(changed)})"


def rule_of(rules: Rules) -> str:
    """How clues may differ from their hidden word, worded from the kinds of edit."""
    allowed = (Edit.CHANGED, *rules.edits)
    phrases = {edit: message(f"square-edit-{edit}-phrase") for edit in allowed}
    once = [phrases.pop(edit) for edit in rules.edits if EDITS[edit].is_loose]
    *others, last = phrases.values()
    edits = message("square-rule-or", others=", ".join(others), last=last) if others else last
    told = [message("square-rule", edits=edits)]
    told += [message("square-rule-once", edit=phrase) for phrase in once]
    if not rules.edits:
        told.append(message(f"square-{'any' if rules.any_index else 'every'}-position-rule"))
    if len(rules.clue_lengths) > 1:
        told.append(message("square-hidden-length", size=rules.size))
    return " ".join(told)


def or_perfect(rules: Rules | None, size: int | None = None) -> Rules:
    """What a `rules` argument means. Where there is a board, its size overrides that of `rules`."""
    if rules is not None and not isinstance(rules, Rules):
        raise InputError(f"rules must be a Rules value, not {quoted(rules)}")
    rules = rules or Rules()
    if size is None or size == rules.size:
        return rules
    return replace(rules, size=size, unbalanced=min(rules.unbalanced, size))
