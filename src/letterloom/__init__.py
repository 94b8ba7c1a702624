"""Solve, make and play Letter Boxed (`letterloom.box`) and Levenshtein squares (`.square`)."""

from letterloom._base.deadline import Deadline
from letterloom._base.errors import InputError, LetterloomError, LimitError, NotFoundError, Remedy
from letterloom._base.fonts import Fonts
from letterloom._base.picture import Picture

__version__ = "0.3.0"
__all__ = [
    "Deadline", "Fonts", "InputError", "LetterloomError", "LimitError", "NotFoundError", "Picture",
    "Remedy",
]  # fmt: skip
