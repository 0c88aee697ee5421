"""Takes the README's picture of the table, from a real server and a real browser.

pip install ".[test]"; python scripts/screenshot.py
"""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parent.parent
sys.path.insert(0, str(ROOT))

from tests.browser.visitor import Visitor, launch  # noqa: E402
from tests.servers import Server  # noqa: E402

PICTURE = ROOT / "docs" / "images" / "table.png"
WINDOW = {"viewport": {"width": 1200, "height": 760}, "device_scale_factor": 1.25}
#: The bot's only trump is the jack, so the king is sure to catch it.
RECORD = """
Rules: talon
Bot 2: club
Score: 2+12 1+16

Dealer: 2
Hand 1: KH QH 10H 7H KC JC 8C QD AD 10D KS 8S
Hand 2: JH QC AC 7C KD JD 9D 8D QS JS 9S 7S
Turn-up: 9H
Talon: AS 7D 8H 10S AH 10C 9C
Play: KS 7S
"""


def main() -> None:
    with tempfile.TemporaryDirectory() as home, Server(home) as server, sync_playwright() as playwright:
        visitor = Visitor(launch(playwright), server.url, WINDOW, {"pace": "normal"})
        visitor.page.clock.install(time=0)
        visitor.go(f"table/{visitor.person.open_record(RECORD)}").wait_for_turn()
        # With the page's clock stopped and stepped, the finished trick rests for as long as we need.
        visitor.page.clock.pause_at(3600)
        visitor.play("KH")
        while not visitor.page.locator(".takes").count():
            visitor.page.clock.run_for(100)
        visitor.page.mouse.move(0, 0)
        visitor.page.screenshot(path=PICTURE)
    print(PICTURE.relative_to(ROOT))


if __name__ == "__main__":
    main()
