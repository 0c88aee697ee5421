"""What a first visit downloads, as Chromium counts it: compressed bodies and their headers.

pip install ".[test]"; python benchmarks/first_load.py
"""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

sys.path.insert(0, str(Path(__file__).parent.parent))

from tests.browser.visitor import launch
from tests.servers import Server

LIMIT_KB = 200


def measure(browser: Browser, url: str, language: str) -> list[tuple[int, float]]:
    """Requests and kilobytes so far: at the first screen, and at the table."""
    with browser.new_context(locale=language) as context:
        page, sizes, totals = context.new_page(), [], []
        network = context.new_cdp_session(page)
        network.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
        network.send("Network.enable")

        page.goto(url, wait_until="networkidle")
        page.wait_for_selector('[data-action="play"]')
        totals.append((len(sizes), sum(sizes) / 1000))

        page.click('[data-action="play"]')
        page.wait_for_selector('[data-card][aria-disabled="false"]')
        totals.append((len(sizes), sum(sizes) / 1000))
    return totals


def main() -> None:
    largest = 0.0
    with tempfile.TemporaryDirectory() as home, Server(home) as server, sync_playwright() as playwright:
        browser = launch(playwright)
        print(f"{'language':10}{'first screen':>26}{'up to the first card':>26}")
        for language in "en", "fr", "uk":
            totals = measure(browser, server.url, language)
            print(f"{language:10}" + "".join(f"{kb:8.1f} KB in {count:2} requests" for count, kb in totals))
            largest = max(largest, totals[-1][1])
    if largest >= LIMIT_KB:
        sys.exit(f"That is over the limit of {LIMIT_KB} KB.")


if __name__ == "__main__":
    main()
