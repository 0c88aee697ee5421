"""The app's figures, in Chromium: its size, its start, and its engine's cards and CPU beside a computer's.

    pip install ".[test]"; imperiale site build/site; python -m benchmarks.app build/site

A start is the fastest of its runs. It is timed by the clock, so run this on an idle machine.
"""

import argparse
import gzip
import json
import shutil
import tempfile
import time
from collections import Counter
from itertools import product
from pathlib import Path
from random import Random

import psutil
from playwright.sync_api import Browser, sync_playwright

from benchmarks import same_work
from benchmarks.bots import random_start
from imperiale import dumps
from imperiale.bots import make_bot
from imperiale.site.downloads import WHEELS, fetched
from imperiale.site.engine import unpack_pyodide
from tests.browser.offline import READY, python_in
from tests.browser.visitor import launch
from tests.sites import FileHost

PRESETS, FORMATS = ("talon", "classic", "three"), ("race 5", "deals 1", "deals 3", "cards 5")
BARE = """
import { loadPyodide } from "./pyodide.mjs";
const wheel = fetch("numpy.whl").then((response) => response.arrayBuffer());
const python = await loadPyodide();
python.unpackArchive(await wheel, "wheel", { extractDir: "/lib/python3.14/site-packages" });
python.runPython("import numpy");
postMessage(null);
"""
START_BARE = "new Promise((done) => (new Worker('bare.js', { type: 'module' }).onmessage = () => done()))"


def size(site: Path) -> None:
    sizes = [
        min(len(c := path.read_bytes()), len(gzip.compress(c))) for path in site.rglob("*") if path.is_file()
    ]
    print(f"Size, compressed: {sum(sizes) / 1e6:.2f} MB in {len(sizes)} files (at most 12)")


def start(browser: Browser, site: Path, runs: int, language: str) -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        browser.new_context(reduced_motion="reduce", locale=language) as context,
    ):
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
                    page.wait_for_function("() => document.querySelector('[data-card]')")  # At each frame.
                    ours.append(time.monotonic() - began)
        ratio = min(ours) / min(theirs)
        print(f"Icon to first card: {min(ours):.2f} s, {ratio:.2f} of bare Pyodide with NumPy (at most 0.7)")


def played_deal(rules: str, format: str, rng: Random) -> str:
    match, club = random_start(rules, format, rng), make_bot("club", 1)
    while match.turn is not None:
        match = match.play(club.choose(match.view(match.turn)))
    return dumps(match)


def browsers_cpu() -> float:
    """Of all its processes and threads, so the compiling of WebAssembly counts too."""
    return sum(sum(child.cpu_times()[:2]) for child in psutil.Process().children(recursive=True))


def engine(browser: Browser, site: Path, deals: int) -> None:
    rng, same, tried = Random(1), Counter(), Counter()
    seconds = {place: Counter() for place in ("here", "there")}

    def compare(work: str, record: str, rules: str | None) -> None:
        began = time.process_time()
        here = getattr(same_work, work)(record)
        between, before = time.process_time(), browsers_cpu()
        there = run(f"{work}({record!r})")
        for place, took in ("here", between - began), ("there", browsers_cpu() - before):
            seconds[place][work, rules] += took
        pairs = (
            zip(*map(json.loads, (here, there)), strict=True) if work == "masters_cards" else [(here, there)]
        )
        for one, other in pairs:
            same[work], tried[work] = same[work] + (one == other), tried[work] + 1

    with python_in(browser, site) as run:
        run(Path(same_work.__file__).read_text(encoding="utf-8"))
        for rules in PRESETS:  # Imports and tables are paid for once in the app's life.
            compare("review", played_deal(rules, "race 5", rng), None)
        for _, rules, format in product(range(deals), PRESETS, FORMATS):
            record = played_deal(rules, format, rng)
            for work in "masters_cards", "review", "hint_and_analysis", "values_and_nodes":
                if work != "values_and_nodes" or rules != "three":
                    compare(work, record, rules)
    print("The same in both:", ", ".join(f"{work} {same[work]} of {tried[work]}" for work in tried))
    for work in "masters_cards", "review":
        here, there = ([each[work, rules] for rules in PRESETS] for each in seconds.values())
        by_preset = ", ".join(
            f"{rules} {b / a:.2f} (of {a / deals / len(FORMATS):.2f} s a deal)"
            for rules, a, b in zip(PRESETS, here, there, strict=True)
        )
        print(f"Chromium's CPU over the native, for {work}: {sum(there) / sum(here):.2f}; {by_preset}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("site", type=Path)
    parser.add_argument("--runs", type=int, default=5, help="of each start; 0 leaves them out")
    parser.add_argument("--language", default="en", help="of the browser, for the starts")
    parser.add_argument("--deals", type=int, default=5, help="of each preset and format; 0 leaves them out")
    arguments = parser.parse_args()
    size(arguments.site)
    with sync_playwright() as playwright, launch(playwright) as browser:
        if arguments.runs:
            start(browser, arguments.site, arguments.runs, arguments.language)
        if arguments.deals:
            engine(browser, arguments.site, arguments.deals)


if __name__ == "__main__":
    main()
