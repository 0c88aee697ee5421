"""Draws the app's icons from the page's own, in Chromium.

python scripts/icons.py
"""

import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parent.parent
sys.path.insert(0, str(ROOT))

from tests.browser.visitor import launch  # noqa: E402

PACKAGE = ROOT / "src" / "imperiale"


def main() -> None:
    # Phones cut an icon to a shape of their own, so it is square, with room around the crown.
    drawing = (PACKAGE / "page" / "icon.svg").read_text(encoding="utf-8")
    with sync_playwright() as playwright, launch(playwright) as browser:
        for size in 192, 512:
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(f'<body style="margin: 6%; background: #17523f; overflow: hidden">{drawing}')
            page.screenshot(path=PACKAGE / "site" / "top" / f"icon-{size}.png")


if __name__ == "__main__":
    main()
