"""The command that serves the games on this machine."""

import argparse
import logging
import socket
import webbrowser
from contextlib import suppress

from letterloom import InputError, daily
from letterloom._base.text import quoted
from letterloom.cli import options
from letterloom.cli.options import ROOT
from letterloom.cli.output import ANSWERED
from letterloom.cli.sites import note_any_english

_MOST_CONNECTIONS = 512


def add_serve_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "site", nargs="?", metavar="DIR", help="a published site, in place of days made on demand"
    )
    parser.add_argument(
        "--host", default="127.0.0.1", help="the address to listen on (default: this machine only)"
    )
    parser.add_argument(
        "--port",
        type=options.whole_number(0, 65535),
        default=8000,
        help="0 takes any that is free (default: 8000)",
    )
    parser.add_argument(
        "--allow-host",
        action="append",
        default=[],
        metavar="NAME",
        help="a name by which a proxy or a network reaches it; may be repeated",
    )
    parser.add_argument("--open", action="store_true", help="open the site in your browser")
    parser.add_argument("--title", help="the site's name")
    parser.add_argument("--seed", help="any text (default: a secret one for this machine)")
    options.add_games(parser)
    options.add_word_list(parser)


@ROOT.command("play and make puzzles in your browser", add_serve_arguments)
def run_serve(args: argparse.Namespace) -> int:
    """Serve the daily games, the Make page and the JSON API, until Ctrl-C.

    Examples:
      letterloom serve --open
      letterloom serve site
      letterloom serve --port 9000 --words spanish.txt
    """
    import uvicorn  # slow to load, and --help has no need of it

    from letterloom.web import create_app

    if args.site and (args.title, args.seed, args.games) != (None, None, None):
        raise InputError(
            "a published site has its own title and days", "leave out --title, --seed and --games"
        )
    words = options.own_list(args)
    hosts = [args.host, *args.allow_host]
    app = create_app(
        title="letterloom" if args.title is None else args.title,
        seed=args.seed,
        words=words,
        games=args.games or "both",
        site=args.site,
        hosts=hosts,
    )
    note_any_english(daily.SiteFiles(args.site, words=words))
    config = uvicorn.Config(
        app, log_level="warning", limit_concurrency=_MOST_CONNECTIONS, timeout_graceful_shutdown=1
    )
    server = uvicorn.Server(config)
    # A search that Ctrl-C cuts short is no fault, but uvicorn would print its traceback.
    logging.getLogger("uvicorn.error").addFilter(lambda _: not server.should_exit)
    with _listen(args.host, args.port) as listener, suppress(KeyboardInterrupt):
        host, port = listener.getsockname()[:2]
        address = f"http://{f'[{host}]' if ':' in host else host}:{port}/"
        print(f"Play at {address}\nMake puzzles at {address}#make\nCtrl-C stops.", flush=True)
        if args.open:
            webbrowser.open(address)
        server.run([listener])
    return ANSWERED


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=_MOST_CONNECTIONS)
    except (OSError, ValueError, TypeError) as error:
        cause = str(getattr(error, "strerror", None) or error).partition(" (")[0].lower()
        raise InputError(
            f"cannot listen on {quoted(host)}, port {port}: {cause}", "try another --port or --host"
        ) from None
    # Connections inherit this. Without it, each small answer waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
