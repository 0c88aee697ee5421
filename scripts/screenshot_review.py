"""Takes the README's picture of the review, from a real server and a real browser.

pip install ".[test]"; python scripts/screenshot_review.py
"""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parent.parent
sys.path.insert(0, str(ROOT))

from imperiale import dumps  # noqa: E402
from tests.browser.visitor import Visitor, launch  # noqa: E402
from tests.coach.records import played  # noqa: E402
from tests.servers import Server  # noqa: E402

PICTURE = ROOT / "docs" / "images" / "review.png"
WINDOW = {"viewport": {"width": 1200, "height": 760}, "device_scale_factor": 1.25}


def main() -> None:
    match = played("talon", "race 3", "random", "novice", seed=5, bots=[None, "novice"])
    with tempfile.TemporaryDirectory() as home, Server(home) as server, sync_playwright() as playwright:
        visitor = Visitor(launch(playwright), server.url, WINDOW)
        page = visitor.go(f"review/{visitor.person.open_record(dumps(match))}?open=1").page
        page.locator(".deal-strip button:last-child b", has_text="%").wait_for(timeout=600_000)
        visitor.press(page.locator(".review-summary .row-link").first)
        visitor.press(page.locator(".verdict summary").first)
        page.mouse.move(0, 0)
        visitor.settle()
        page.screenshot(path=PICTURE)
    print(PICTURE.relative_to(ROOT))


if __name__ == "__main__":
    main()
