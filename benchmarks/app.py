"""The app's figures, in Chromium: its size, its start, its bot's time and cards, and its review's time.

    pip install ".[test]"; imperiale site build/site; python -m benchmarks.app build/site

A start is the fastest of its runs. All times are by the clock, so run it on an idle machine.
"""

import argparse
import gzip
import json
import shutil
import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from imperiale import loads
from imperiale.bots import make_bot
from imperiale.site.downloads import WHEELS, fetched
from imperiale.site.engine import unpack_pyodide
from imperiale.table.due import MASTERS_PACE
from tests.browser.offline import READY, python_in
from tests.browser.visitor import LEGAL, launch
from tests.sites import FileHost

BARE = """
import { loadPyodide } from "./pyodide.mjs";
const wheel = fetch("numpy.whl").then((response) => response.arrayBuffer());
const python = await loadPyodide();
python.unpackArchive(await wheel, "wheel", { extractDir: "/lib/python3.14/site-packages" });
python.runPython("import numpy");
postMessage(null);
"""
START_BARE = "new Promise((done) => (new Worker('bare.js', { type: 'module' }).onmessage = () => done()))"
WATCH_FRAMES = """() => {
    window.longest = 0;
    let last = performance.now();
    setInterval(() => {
        longest = Math.max(longest, performance.now() - last);
        last = performance.now();
    }, 10);
}"""


def size(site: Path) -> None:
    sizes = [
        min(len(c := path.read_bytes()), len(gzip.compress(c))) for path in site.rglob("*") if path.is_file()
    ]
    print(f"Size, compressed: {sum(sizes) / 1e6:.2f} MB in {len(sizes)} files (at most 11)")


def start(browser: Browser, site: Path, runs: int) -> None:
    with tempfile.TemporaryDirectory() as folder, browser.new_context(reduced_motion="reduce") as context:
        context.set_default_timeout(300_000)
        bare = unpack_pyodide(Path(folder, "bare"))
        shutil.copy(fetched(WHEELS[0]), bare / "numpy.whl")
        (bare / "bare.js").write_text(BARE, encoding="utf-8")
        with FileHost(site) as app, context.new_page() as page:
            page.goto(f"{app.url}/")
            page.wait_for_selector(READY, state="attached")
        ours, theirs = [], []
        with FileHost(bare) as host:
            for _ in range(runs):
                with context.new_page() as page:
                    began = time.monotonic()
                    page.goto(f"{host.url}/")
                    page.evaluate(START_BARE)
                    theirs.append(time.monotonic() - began)
                with context.new_page() as page:
                    began = time.monotonic()
                    page.goto(f"{app.url}/")
                    page.click('[data-action="play"]')
                    page.wait_for_selector("[data-card]", state="attached")
                    ours.append(time.monotonic() - began)
        ratio = min(ours) / min(theirs)
        print(f"Icon to first card: {min(ours):.1f} s, {ratio:.2f} of bare Pyodide with NumPy (at most 1.4)")

        with context.new_page() as page:
            page.goto(f"{app.url}/#/new")
            page.get_by_text("Other games and choices").click()
            for choice in "Master", "Classic":
                page.get_by_role("radio", name=choice).first.check()
            page.click('[data-action="play"]')
            page.wait_for_selector(LEGAL)
            page.evaluate(WATCH_FRAMES)
            for _ in range(2):
                card = page.locator(LEGAL).first.element_handle()
                card.click()
                page.evaluate("document.querySelector('[data-action=confirm]')?.click()")
                card.wait_for_element_state("hidden")
                page.wait_for_selector(LEGAL)
            print(f"The page's longest stall while master thinks: {page.evaluate('longest'):.0f} ms")


def play(browser: Browser, site: Path, deals: int, games: list[str]) -> None:
    source = Path(__file__).with_name("app_worker.py").read_text(encoding="utf-8")
    print(f"\n{'':20}longest turn  samples, 1 to 4  review ÷ bot  worst  longest step  the server's cards")
    with python_in(browser, site) as run:
        run(source)
        for game in games:
            found = [json.loads(run(f"measure({game!r}, {seed})")) for seed in range(deals)]
            turns = [turn for deal in found for turn in deal["turns"]]
            ratios = [sum(deal["review"]) / sum(turn["seconds"] for turn in deal["turns"]) for deal in found]
            whole = sum(sum(deal["review"]) for deal in found) / sum(turn["seconds"] for turn in turns)
            searched = [
                [t["samples"] for t in turns if t["trick"] == n and t["samples"]] for n in range(1, 5)
            ]
            samples = "".join(f"{statistics.fmean(each or [0]):4.0f}" for each in searched)
            late = [turn for turn in turns if game.startswith("talon") and turn["trick"] > 4]
            same = sum(servers_card(turn["record"]) == turn["card"] for turn in late)
            print(
                f"{game:20}{max(turn['seconds'] for turn in turns) / MASTERS_PACE:8.2f} cap"
                f" {samples}{whole:14.1f}{max(ratios):7.1f}"
                f"{max(step for deal in found for step in deal['review']):12.1f} s"
                + (f"  {same} of {len(late)}" if late else ""),
                flush=True,
            )
    print("Samples: the mean of a choice in each of those tricks. A review may take 5 times the bot.")


def servers_card(record: str) -> str:
    match = loads(record)
    return str(make_bot("master", 1).choose(match.view(match.turn)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("site", type=Path)
    parser.add_argument("--runs", type=int, default=5, help="of each start; 0 leaves them out")
    parser.add_argument("--deals", type=int, default=10, help="of each game")
    parser.add_argument(
        "--games",
        nargs="*",
        default=["talon/race 5", "classic/race 5", "three/race 5", "talon/cards 5", "classic/cards 5"],
    )
    arguments = parser.parse_args()
    size(arguments.site)
    with sync_playwright() as playwright, launch(playwright) as browser:
        if arguments.runs:
            start(browser, arguments.site, arguments.runs)
        if arguments.games:
            play(browser, arguments.site, arguments.deals, arguments.games)


if __name__ == "__main__":
    main()
