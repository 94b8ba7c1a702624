"""The errors that the library raises: a cause, and remedies that each front end words for itself.

    raise LimitError("no solution was found in time", higher("time_limit"), "ask for less")

Remedies name Python's arguments, never the command's flags.
"""

from collections.abc import Callable, Iterable, Mapping
from types import MappingProxyType
from typing import Self

from letterloom._base.text import listed

# An option and its value, or None, as a front end's user would write them. Empty if it lacks that.
Spelling = Callable[[str, object], str]

_VERBS = {
    "set": "use",
    "unset": "leave out",
    "raise": "raise",
    "lower": "lower",
    "change": "try another",
}


def _in_python(name: str, value: object) -> str:
    return name if value is None else f"{name}={value!r}"


class Remedy(str):
    """Something that would help. As text, it is worded for a Python programmer.

    `action` is set, unset, raise, lower or change, and `options` maps the arguments that it
    concerns to the value to set, or to None. Plain advice has the action "do" and no options.
    """

    action = "do"
    options: Mapping[str, object] = MappingProxyType({})
    _remark = ""

    def __new__(cls, text: str) -> Self:
        return super().__new__(cls, text)

    def worded(self, spell: Spelling) -> str:
        """The remedy with `spell(option, value)` for each option; empty if one has no spelling."""
        return _phrase(self.action, self.options, self._remark, spell) if self.options else self[:]


def _phrase(action: str, options: Mapping[str, object], remark: str, spell: Spelling) -> str:
    spelled = [spell(name, value) for name, value in options.items()]
    is_switch = all(value is True for value in options.values())
    verb = "add" if is_switch else _VERBS[action]
    return f"{verb} {listed(spelled)}{f' ({remark})' if remark else ''}" if all(spelled) else ""


def _remedy(action: str, options: dict[str, object], remark: str = "") -> Remedy:
    remedy = Remedy(_phrase(action, options, remark, _in_python))
    remedy.action, remedy.options, remedy._remark = action, options, remark
    return remedy


def use(remark: str = "", /, **options: object) -> Remedy:
    return _remedy("set", options, remark)


def without(*options: str) -> Remedy:
    return _remedy("unset", dict.fromkeys(options))


def higher(option: str) -> Remedy:
    return _remedy("raise", {option: None})


def lower(option: str) -> Remedy:
    return _remedy("lower", {option: None})


def another(option: str) -> Remedy:
    return _remedy("change", {option: None})


def advice(remedies: Iterable[Remedy], spell: Spelling = _in_python) -> str:
    """Those of the remedies that can be followed, as alternatives."""
    phrases = [phrase for remedy in remedies if (phrase := remedy.worded(spell))]
    return ", or ".join(phrases) if len(phrases) == 2 else listed(phrases, "or")


class LetterloomError(Exception):
    """Something that the caller can act on, as opposed to a bug: its `cause` and `remedies`."""

    def __init__(self, cause: object = "", /, *remedies: str) -> None:
        self.cause = str(cause)
        self.remedies = tuple(one if isinstance(one, Remedy) else Remedy(one) for one in remedies)
        super().__init__(self.worded(_in_python))

    def worded(self, spell: Spelling) -> str:
        """The whole message, with each remedy as `Remedy.worded` gives it."""
        return "; ".join(filter(None, (self.cause, advice(self.remedies, spell))))


class InputError(LetterloomError, ValueError):
    """A board, word, option or file is malformed. The command exits with status 2."""


class NotFoundError(LetterloomError):
    """The request is sound, but nothing meets it. The command exits with status 1."""


class LimitError(LetterloomError):
    """Time or memory ran out before there was an answer. The command exits with status 3."""
