"""Takes the README's picture of the review, from a real server and a real browser.

pip install ".[test]"; python scripts/screenshot_review.py
"""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parent.parent
sys.path.insert(0, str(ROOT))

from tests.browser.visitor import Visitor, launch  # noqa: E402
from tests.servers import Server  # noqa: E402

PICTURE = ROOT / "docs" / "images" / "review.png"
WINDOW = {"viewport": {"width": 1200, "height": 760}, "device_scale_factor": 1.25}
RECORD = """
Rules: talon
Format: race 3
Bot 2: novice

Dealer: 2
Hand 1: JS 10S QH JH 10H 9H QD JD AD KC AC 8C
Hand 2: QS AS 9S 8S 7S KH AH 8H 7H 9D 10C 9C
Turn-up: KS
Talon: KD 10D 7D JC 7C QC 8D
Play: KH QH / KD 10D / 7H 10H / JH 8H / 8D 9D / KS 10S / QS JS / 9C 8C / 10C 7C / 7D AD / JD 7S / AH
9H / QC AC / AS JC / 9S QD / 8S KC

Dealer: 1
Hand 1: QS JS 7S KH 10H 9H 8H 7H AD 10D JC 9C
Hand 2: AS 9S QH JH AH KD QD JD 9D 8D 7D QC
Turn-up: KC
Talon: 8S 7C AC KS 8C 10S 10C
Play: KD AD / 7D 10D / KH AH / 7C QC
"""


def main() -> None:
    with tempfile.TemporaryDirectory() as home, Server(home) as server, sync_playwright() as playwright:
        visitor = Visitor(launch(playwright), server.url, WINDOW)
        page = visitor.go(f"review/{visitor.person.open_record(RECORD)}?open=1").page
        page.locator(".deal-strip button:last-child b", has_text="%").wait_for(timeout=600_000)
        visitor.press(page.locator(".review-summary .row-link").first)
        visitor.press(page.locator(".verdict summary").first)
        page.mouse.move(0, 0)
        visitor.settle()
        page.screenshot(path=PICTURE)
    print(PICTURE.relative_to(ROOT))


if __name__ == "__main__":
    main()
