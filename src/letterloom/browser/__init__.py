"""All HTML, CSS and JavaScript. Not part of the Python API.

`assets` goes onto each published site. Each of its folders imports only from those below it:

    app.js    shows the page that the address names; main.js starts it
    pages/    home, the archive and the statistics
    forms/    forms with results, and the solver's page, which the studio has too
    games/    the box, the square, and the view that both are played in
    solver/   the box solver, which runs in a worker
    saved/    what the browser keeps of a player's games
    shared/   elements, dialogs, dates, messages, links and the site's files

`icons/` is drawn by tools/build_icons.py. `studio` builds on those, and needs a server.
What the pages say is in _base/messages/en.ftl, which `generated` makes into assets/catalogue.js.
The types that modules share are in typedefs.js, which only the type checker reads.
"""

from pathlib import Path

PAGE = Path(__file__).with_name("index.html")
ASSETS = PAGE.with_name("assets")
SERVICE_WORKER = PAGE.with_name("service-worker.js")
STUDIO = PAGE.with_name("studio")
