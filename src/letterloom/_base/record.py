"""Frozen values for the solve path, where importing `dataclasses` would add half the run time."""

from __future__ import annotations

from letterloom._base.frozen import Frozen
from letterloom._base.lazy import typing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import dataclass_transform
else:

    def dataclass_transform(**_):
        return lambda cls: cls


_new, _set = object.__new__, object.__setattr__
_dataclasses: dict[type, type] = {}


class _AsOnADataclass:
    """An attribute that `dataclasses` or `inspect` looks for, worked out only if they do."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, record: object, owner: type[Record]) -> object:
        import inspect

        if self._name != "__signature__":
            return getattr(_dataclass_like(owner), self._name)
        has_own_init = owner.__init__ is not Record.__init__
        return None if has_own_init else inspect.signature(_dataclass_like(owner))


def _dataclass_like(kind: type[Record]) -> type:
    from dataclasses import field, make_dataclass

    if kind in _dataclasses:
        return _dataclasses[kind]
    types = typing.get_type_hints(kind)
    fields = [
        (name, types[name], field() if name in kind._required else getattr(kind, name))
        for name in kind._order
    ]
    like = make_dataclass(kind.__name__, fields, frozen=True, kw_only=True)
    return _dataclasses.setdefault(kind, like)


@dataclass_transform(kw_only_default=True, frozen_default=True)
class Record(Frozen):
    """A frozen, keyword-only dataclass in all but its cost: annotations are fields, a subclass
    inherits them, and the functions of `dataclasses` work on it."""

    _order: typing.ClassVar[tuple[str, ...]] = ()
    _names: typing.ClassVar[frozenset[str]]
    _required: typing.ClassVar[frozenset[str]]

    if not TYPE_CHECKING:
        __dataclass_fields__ = _AsOnADataclass()
        __dataclass_params__ = _AsOnADataclass()
        __signature__ = _AsOnADataclass()

    def __init_subclass__(cls) -> None:
        own = (name for name, kind in cls.__annotations__.items() if "ClassVar" not in str(kind))
        cls._order = tuple(dict.fromkeys((*cls._order, *own)))
        cls._names = frozenset(cls._order)
        cls._required = frozenset(name for name in cls._order if not hasattr(cls, name))

    def __init__(self, **fields: object) -> None:
        if not (self._names.issuperset(fields) and self._required <= fields.keys()):
            wrong = sorted(fields.keys() - self._names | self._required - fields.keys())
            raise TypeError(f"unknown or missing fields of {type(self).__name__}: {wrong}")
        _set(self, "__dict__", fields)

    @classmethod
    def _unchecked(cls, fields: dict[str, object]) -> typing.Self:
        """A record of just these fields, in a third of the time, for where thousands are made."""
        record = _new(cls)
        _set(record, "__dict__", fields)
        return record

    def replace(self, **changes: object) -> typing.Self:
        """A copy with some fields changed."""
        return type(self)(**self._fields() | changes)

    __replace__ = replace  # for `copy.replace`

    @classmethod
    def _of(cls, record: Record) -> typing.Self:
        """The record as one of this class, which may be a user's subclass of its own."""
        return record if isinstance(record, cls) else cls(**record._fields())

    def _fields(self) -> dict[str, typing.Any]:
        return {name: getattr(self, name) for name in self._order}

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._fields() == other._fields()

    def __hash__(self) -> int:
        return hash(tuple(self._fields().values()))

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self._fields().items())
        return f"{type(self).__name__}({fields})"
