"""What makes a published site an app: its manifest, its service worker and its link preview."""

import html
import json
from collections.abc import Iterable

from letterloom import browser
from letterloom.daily._play import compact

APP_MANIFEST = "manifest.json"
SERVICE_WORKER = "service-worker.js"
PREVIEW = "icons/preview.png"

_PAPER = "#f8f2e7"
_ICON_SIZES = (192, 512)


def app_manifest(title: str, assets: str) -> bytes:
    icons = [
        {"src": f"{assets}/icons/{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in _ICON_SIZES
    ]
    return compact(
        {
            "name": title,
            "start_url": "./",
            "display": "standalone",
            "background_color": _PAPER,
            "theme_color": _PAPER,
            "icons": icons,
        }
    )


def app_tags(assets: str, address: str) -> str:
    """Most chat apps show a picture only if it is named in full, which takes the site's address."""
    return "\n    ".join(
        [
            f'<link rel="manifest" href="{APP_MANIFEST}">',
            f'<link rel="apple-touch-icon" href="{assets}/icons/192.png">',
            f'<meta property="og:image" content="{html.escape(address)}{assets}/{PREVIEW}">',
        ]
    )


def service_worker(edition: str, assets: str, files: Iterable[str]) -> bytes:
    """A browser takes a new copy of the `files` whenever the `edition`'s name changes."""
    contents = json.dumps({"name": edition, "assets": assets, "files": sorted(files)})
    return f"const EDITION = {contents};\n\n".encode() + browser.SERVICE_WORKER.read_bytes()
