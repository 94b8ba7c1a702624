"""The errors that the library raises. Each message names the cause and, where it can, a remedy."""


class LetterloomError(Exception):
    """Something that the caller can act on, as opposed to a bug."""


class InputError(LetterloomError, ValueError):
    """A board, word, option or file is malformed. The command exits with status 2."""


class NotFoundError(LetterloomError):
    """The request is sound, but nothing meets it. The command exits with status 1."""


class LimitError(LetterloomError):
    """Time or memory ran out before there was an answer. The command exits with status 3."""
