"""Frozen values for the solve path, where importing `dataclasses` would add half the run time."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import ClassVar, Self, dataclass_transform
else:

    def dataclass_transform(**_):
        return lambda cls: cls


_set = object.__setattr__


@dataclass_transform(kw_only_default=True, frozen_default=True)
class Record:
    """Like a frozen, keyword-only dataclass: the annotations of a subclass are its fields."""

    _names: ClassVar[frozenset[str]]
    _required: ClassVar[frozenset[str]]

    def __init_subclass__(cls) -> None:
        cls._names = frozenset(cls.__annotations__)
        cls._required = cls._names.difference(vars(cls))

    def __init__(self, **fields: object) -> None:
        if not (self._names.issuperset(fields) and self._required <= fields.keys()):
            wrong = sorted(fields.keys() - self._names | self._required - fields.keys())
            raise TypeError(f"unknown or missing fields of {type(self).__name__}: {wrong}")
        _set(self, "__dict__", fields)

    def replace(self, **changes: object) -> Self:
        """A copy with some fields changed."""
        return type(self)(**self._fields() | changes)

    def _fields(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in type(self).__annotations__}

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"a {type(self).__name__} cannot be changed")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._fields() == other._fields()

    def __hash__(self) -> int:
        return hash(tuple(self._fields().values()))

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self._fields().items())
        return f"{type(self).__name__}({fields})"
