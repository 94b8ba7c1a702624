"""Names that load on first use, so that a solve imports only what it needs."""

from __future__ import annotations

import sys
from collections.abc import Callable

__all__ = ["LazyModule", "lazy_exports", "typing"]


class LazyModule:
    """Stands in for a module that only annotations name, so that they can still be evaluated."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, name: str) -> object:
        return getattr(__import__(self._name, fromlist=[name]), name)


TYPE_CHECKING = False
if TYPE_CHECKING:
    import typing
else:
    typing = LazyModule("typing")  # importing it would cost a tenth of a solve


def lazy_exports(
    module: str, names_by_home: dict[str, list[str]]
) -> tuple[Callable[[str], object], Callable[[], list[str]]]:
    """The `__getattr__` and `__dir__` of a module that offers names from others in its package."""
    homes = {name: home for home, names in names_by_home.items() for name in names}
    package = sys.modules[module].__package__

    def load(name: str) -> object:
        if name not in homes:
            raise AttributeError(f"module {module!r} has no attribute {name!r}")
        value = getattr(__import__(f"{package}.{homes[name]}", fromlist=[name]), name)
        setattr(sys.modules[module], name, value)
        return value

    return load, lambda: sorted({*vars(sys.modules[module]), *homes})
