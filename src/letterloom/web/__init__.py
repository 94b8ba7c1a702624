"""The daily games and the JSON API, as an application for any ASGI server."""

from letterloom.web._app import create_app

__all__ = ["create_app"]
