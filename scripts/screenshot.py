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
WINDOW = {"viewport": {"width": 1200, "height": 760}, "device_scale_factor": 1.5}
RECORD = """
Rules: talon
Bot 2: master
Score: 2+12 1+16

Dealer: 2
Hand 1: KH QH 7H KC JC 8C KD QD AD KS 9S 8S
Hand 2: JH AH 10H QC AC 7C JD 10D 9D QS JS AS
Turn-up: 9H
Talon: 10C 7D 8H 10S 8D 7S 9C
Play: 8S AS / QC
"""


def main() -> None:
    with tempfile.TemporaryDirectory() as home, Server(home) as server, sync_playwright() as playwright:
        visitor = Visitor(launch(playwright), server.url, WINDOW)
        visitor.go(f"table/{visitor.person.open_record(RECORD)}").wait_for_turn()
        visitor.page.screenshot(path=PICTURE)
    print(PICTURE.relative_to(ROOT))


if __name__ == "__main__":
    main()
