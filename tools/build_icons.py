"""Draw the site's icons and its link preview from its SVG pictures. Needs Chromium."""

import shutil

from playwright.sync_api import sync_playwright

from letterloom.browser import ASSETS

INDIGO, LINEN = "#2b2850", "#f8f2e7"
# The size, the background, the pictures side by side, and the height of each. An icon keeps to the
# middle, which is all that a phone's mask leaves.
PICTURES = {
    "192": (192, 192, INDIGO, ["icon.svg"], 0.84),
    "512": (512, 512, INDIGO, ["icon.svg"], 0.84),
    "preview": (1200, 630, LINEN, ["games/box/cover.svg", "games/square/cover.svg"], 0.7),
}

if __name__ == "__main__":
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for name, (width, height, background, sources, share) in PICTURES.items():
            page.set_viewport_size({"width": width, "height": height})
            page.set_content(
                f"<style>body {{ margin: 0; height: 100vh; background: {background}; display: flex;"
                f" align-items: center; justify-content: space-evenly }}"
                f" svg {{ height: {share:.0%} }}</style>"
                + "".join((ASSETS / source).read_text() for source in sources)
            )
            page.screenshot(path=ASSETS / "icons" / f"{name}.png")
