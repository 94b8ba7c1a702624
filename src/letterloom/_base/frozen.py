"""Objects that cannot be changed."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    FrozenDict = dict[Any, Any]
else:

    class FrozenDict(dict):
        """A dict to `json`, `==` and the type checker, but one that refuses every change."""

        def _refuse(self, *_, **__):
            raise TypeError("this dict belongs to a frozen value; change a copy of it")

        __setitem__ = __delitem__ = __ior__ = _refuse
        clear = pop = popitem = setdefault = update = _refuse

        def __hash__(self):
            return hash(frozenset(self.items()))

        def __reduce__(self):
            return FrozenDict, (dict(self),)


class Frozen:
    """Refuses to have attributes set or deleted. Its own code fills `vars(self)` instead."""

    def __setattr__(self, name: str, value: object) -> None:
        raise _refusal(self)

    def __delattr__(self, name: str) -> None:
        raise _refusal(self)


def _refusal(value: Frozen) -> AttributeError:
    from dataclasses import FrozenInstanceError

    return FrozenInstanceError(f"a {type(value).__name__} cannot be changed")
