"""All that a player reads is in the Fluent catalogue, in the folder en."""

from collections.abc import Sequence


def message(id: str, /, **values: str | int | Sequence[str]) -> str:
    """The message with its values filled in. A sequence becomes a list, as in "A, B and C"."""
    # Fluent and Babel take as long to load as a box takes to solve.
    from letterloom._base.messages.catalogue import format_message

    return format_message(id, values)
