"""Package exports that load on first use, so that a solve imports only what it needs."""

from __future__ import annotations

import sys

TYPE_CHECKING = False  # importing `typing` for this alone would cost a tenth of a solve
if TYPE_CHECKING:
    from collections.abc import Callable


def lazy_exports(
    package: str, names_by_module: dict[str, list[str]]
) -> tuple[Callable[[str], object], Callable[[], list[str]]]:
    """The `__getattr__` and `__dir__` of a package whose names live in private modules."""
    homes = {name: module for module, names in names_by_module.items() for name in names}

    def load(name: str) -> object:
        if name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        value = getattr(__import__(f"{package}.{homes[name]}", fromlist=[name]), name)
        setattr(sys.modules[package], name, value)
        return value

    return load, lambda: sorted({*vars(sys.modules[package]), *homes})
