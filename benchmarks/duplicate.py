"""Does the bot of a duplicate table play the same cards in the app as on a server?

    imperiale site build/site; python -m benchmarks.duplicate build/site

`master` plays every seat under CPython, and is then asked for each of those cards under Pyodide, in Chromium.
The cap on its time is lifted there, so that a busy machine changes no card, and the time is given against it.
"""

import argparse
import json
from pathlib import Path

from playwright.sync_api import sync_playwright

from imperiale import Card, Match, dumps
from imperiale.solver.loading import warm_up
from imperiale.table.due import LONGEST_THOUGHT, DuplicateTurn
from imperiale.table.duplicate import Duplicate, first_dealer
from tests.browser.offline import python_in
from tests.browser.visitor import launch

GAMES = ("talon", "deals 1"), ("talon", "race 5"), ("classic", "race 5"), ("three", "race 5")
IN_THE_APP = """
import json, time
from imperiale import loads
from imperiale.table import due
from imperiale.table.due import DuplicateTurn
from imperiale.table.duplicate import Duplicate

due.LONGEST_THOUGHT = 600

def asked(record, seed):
    turn, start = DuplicateTurn.at(loads(record), Duplicate("", seed, 0)), time.monotonic()
    return json.dumps([turn.play().card, time.monotonic() - start])
"""


def choices(rules: str, format: str, seed: str) -> list[tuple[str, str]]:
    """Of one deal: each record at which there is a choice, and the card chosen."""
    match, found = Match.new(rules, format), []
    given = Duplicate("", seed, first_dealer(seed, match.rules.players))
    match = match.seated(bots=["master"] * match.rules.players).deal_cards(given.next_layout(match))
    while match.current:
        card = DuplicateTurn.at(match, given).play().card
        if len(match.legal_cards) > 1:
            found.append((dumps(match), card))
        match = match.play(Card.parse(card))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path)
    parser.add_argument("--deals", type=int, default=4)
    options = parser.parse_args()
    warm_up()
    with sync_playwright() as running, launch(running) as browser, python_in(browser, options.site) as run:
        run(IN_THE_APP)
        for rules, format in GAMES:
            same, seconds = 0, []
            for seed in map(str, range(options.deals)):
                for record, card in choices(rules, format, seed):
                    theirs, took = json.loads(run(f"asked({record!r}, {seed!r})"))
                    same += theirs == card
                    seconds.append(took / LONGEST_THOUGHT)
            print(
                f"{rules}, {format}: {same} of {len(seconds)} cards are the same; against the cap,"
                f" the mean turn is {sum(seconds) / len(seconds):.2f}× and the longest {max(seconds):.2f}×",
                flush=True,
            )


if __name__ == "__main__":
    main()
