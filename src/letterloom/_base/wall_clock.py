"""The date and the time. Nothing else reads them, so that the tests can set them here."""

from datetime import date, datetime


def now() -> datetime:
    """With this machine's time zone."""
    return datetime.now().astimezone()  # noqa: TID251


def today() -> date:
    return now().date()
