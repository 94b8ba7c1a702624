"""What makes a published site an app: its manifest, its service worker and its link preview."""

import html
import json
from collections.abc import Iterable

from letterloom import browser
from letterloom.daily._play import compact

PREVIEW = "icons/preview.png"

_PAPER = "#f8f2e7"
_ICON_SIZES = (192, 512)


def app_manifest(title: str, assets: str) -> str:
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
    ).decode()


def app_tags(assets: str, address: str, manifest: str, worker: str) -> str:
    """Most chat apps show a picture only if it is named in full, which takes the site's address."""
    return "\n    ".join(
        [
            f'<link rel="manifest" href="{manifest}">',
            f'<meta name="service-worker" content="{worker}">',
            f'<link rel="apple-touch-icon" href="{assets}/icons/192.png">',
            f'<meta property="og:image" content="{html.escape(address)}{assets}/{PREVIEW}">',
        ]
    )


def service_worker(edition: str, assets: str, files: Iterable[str]) -> str:
    """A browser takes a new copy of the `files` whenever the `edition`'s name changes."""
    contents = json.dumps({"name": edition, "assets": assets, "files": sorted(files)})
    return f"const EDITION = {contents};\n\n{browser.SERVICE_WORKER.read_text(encoding='utf-8')}"
