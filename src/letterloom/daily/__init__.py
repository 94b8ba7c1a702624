"""The daily games as a static site, and links that carry a puzzle to any such site."""

from letterloom._base.lazy import lazy_exports

TYPE_CHECKING = False
if TYPE_CHECKING:
    from letterloom.daily._links import read_link, share_link
    from letterloom.daily._publish import publish
    from letterloom.daily._served import Day, puzzles_of
    from letterloom.daily._site import Site

__all__ = ["Day", "Site", "publish", "puzzles_of", "read_link", "share_link"]
__getattr__, __dir__ = lazy_exports(
    __name__,
    {
        "_links": ["read_link", "share_link"],
        "_publish": ["publish"],
        "_served": ["Day", "puzzles_of"],
        "_site": ["Site"],
    },
)
