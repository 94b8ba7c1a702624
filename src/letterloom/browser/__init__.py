"""All HTML, CSS and JavaScript. Not part of the Python API.

`assets` has the games and what every page shares, and goes onto each published site. `studio`
needs a server.
"""

from pathlib import Path

PAGE = Path(__file__).with_name("index.html")
ASSETS = PAGE.with_name("assets")
STUDIO = PAGE.with_name("studio")
