"""Fetching a day's puzzle from The New York Times. The address is unofficial and may change."""

import datetime
import http.client
import os
import ssl
import threading
import urllib.error
import urllib.request
from concurrent.futures import Future
from zoneinfo import ZoneInfo

import truststore

from letterloom import __version__
from letterloom._base import cache, limits, wall_clock
from letterloom._base.errors import InputError
from letterloom._base.files import decode
from letterloom._base.text import printable
from letterloom.box._formats.reading import TYPE_IT_IN, FetchError, parse_date, parse_puzzle
from letterloom.box._model.box import PuzzleData

_ADDRESS = "https://www.nytimes.com/svc/letter-boxed/v1/{date}.json"
_DAY_TURNS = datetime.timedelta(hours=3)
_REFUSALS = {
    403: "NYT refused the request (403)",
    404: "NYT has no puzzle for that day (404)",
    429: "NYT is getting too many requests (429)",
}


def download_puzzle(date: datetime.date | str | None, timeout: float) -> PuzzleData:
    day = (
        puzzle_day(wall_clock.now().astimezone(datetime.UTC)) if date is None else parse_date(date)
    )
    address = os.environ.get("LETTERLOOM_NYT_URL", _ADDRESS).replace("{date}", day.isoformat())
    stored = cache.load("nyt", day.isoformat())
    try:
        data = bytes(stored) if stored else _download(address, timeout)
        puzzle = parse_puzzle(decode(data, "the reply")[0], "the reply")
    except InputError as error:
        raise FetchError(f"cannot get the puzzle of {day}: {error.cause}", TYPE_IT_IN) from None
    if not stored:
        cache.store("nyt", day.isoformat(), data)
    return puzzle


def puzzle_day(moment: datetime.datetime) -> datetime.date:
    """The date of the puzzle that is live at a moment: the day turns at 03:00 in New York."""
    wall_clock = moment.astimezone(ZoneInfo("America/New_York")).replace(tzinfo=None)
    return (wall_clock - _DAY_TURNS).date()


def _download(address: str, timeout: float) -> bytes:
    # A socket's time-out restarts with every byte, so the whole wait is bounded from outside.
    reply: Future[bytes] = Future()

    def get() -> None:
        try:
            agent = {"User-Agent": f"letterloom/{__version__}"}
            request = urllib.request.Request(address, headers=agent)
            # python.org's Python on macOS has no certificates of its own until they are installed.
            trust = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
            with urllib.request.urlopen(request, timeout=timeout + 1, context=trust) as response:
                reply.set_result(response.read(limits.DOCUMENT_BYTES))
        except (OSError, ValueError, http.client.HTTPException) as error:
            reply.set_exception(InputError(_cause(error)))

    threading.Thread(target=get, daemon=True).start()
    try:
        return reply.result(timeout)
    except TimeoutError:
        raise InputError(f"no reply within {timeout:g} s") from None


def _cause(error: Exception) -> str:
    if isinstance(error, urllib.error.HTTPError):
        error.close()
        return _REFUSALS.get(error.code, f"NYT answered with status {error.code}")
    reason = getattr(error, "reason", error)
    if isinstance(reason, ssl.SSLCertVerificationError):
        return "this system does not trust the site's certificate (check its clock, or any proxy)"
    return f"the connection failed ({printable(str(reason))})"
