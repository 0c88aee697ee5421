"""Computes the match-equity tables, src/imperiale/bots/equity.npz. It takes a few minutes.

Each preset's deals are played for points with open cards, and who scored what is noted, in order. A deal
drawn from those is then a step from any score to another, and the chances follow by dynamic programming.
"""

import argparse
import random
from collections import Counter
from pathlib import Path

import numpy as np

from imperiale.bots.equity import CERTAIN, all_totals, level_with_top
from imperiale.game import Deal, Format, Layout, Rules, Scored
from imperiale.game.claims import COUNTER
from imperiale.game.scoreboard import Scoreboard
from imperiale.solver.kernel.state import IMPERIAL_COUNTERS, THREE_TOTALS
from imperiale.solver.payoff import POINTS
from imperiale.solver.search import best_line
from imperiale.solver.three import Aims, ThreeSearcher

OUTPUT = Path(__file__).parent.parent / "src" / "imperiale" / "bots" / "equity.npz"
#: By the number of players: how many imperials a table spans, and for how many last deals there is one.
SPAN = {2: 10, 3: 5}
LAST_DEALS = {2: 4, 3: 2}


def play_deal(rules, rng):
    """Seat 0 deals."""
    board = Scoreboard.new(Format("deals", 2), rules.players)
    deal = Deal.start(rules, Layout.shuffled(rng, rules.players, dealer=0), board)
    for card in best_line(deal, POINTS) if rules.players == 2 else line_for_three(deal):
        deal = deal.play(card)
    return deal


def line_for_three(deal):
    totals = all_totals(3, THREE_TOTALS)
    leads = totals - totals.mean(axis=-1, keepdims=True)
    searcher = ThreeSearcher(deal.position, deal.board, Aims(leads.astype(np.float32)), level=1)
    cards = deal.position.legal_cards
    ends = searcher.results(searcher.starts(), cards)[0]["totals"]
    best = np.argmax(ends[:, deal.position.turn] - ends.mean(axis=-1))
    return searcher.line(cards[best])


def scoring(deal):
    return tuple((event.seat, event.points // COUNTER) for event in deal.events if isinstance(event, Scored))


def after(totals, scores, finish=np.inf):
    """Where each row of `totals` stands after a deal's `scores` (rules 7, 8)."""
    totals = totals.copy()
    for seat, counters in scores:
        going = totals.max(axis=-1) < finish
        own = totals[:, seat] + counters * going
        wiping = own // IMPERIAL_COUNTERS > totals[:, seat] // IMPERIAL_COUNTERS
        totals[wiping] -= totals[wiping] % IMPERIAL_COUNTERS
        totals[:, seat] = own
    return totals


def place_in_next_deal(totals, size):
    """Seat 1 deals next, and a table counts from the dealer."""
    return np.ravel_multi_index(np.roll(totals, -1, axis=-1).T, (size,) * totals.shape[1])


def one_deal_earlier(chances, steps):
    total = sum(times * chances.take(places, axis=0) for places, times in steps)
    return np.roll(total / sum(times for _, times in steps), 1, axis=-1)


def race_table(scorings, players):
    size = SPAN[players] * IMPERIAL_COUNTERS
    starts, steps = all_totals(players, size).reshape(-1, players), []
    for scores, times in scorings.items():
        ends = after(starts, scores, finish=size)
        places = place_in_next_deal(np.minimum(ends, size - 1), size)
        won = len(starts) + (ends.argmax(axis=-1) - 1) % players
        steps.append((np.where(ends.max(axis=-1) >= size, won, places).astype(np.uint16), times))
    chances, change = np.full(starts.shape, 1 / players, np.float32), 1
    while change > 1 / CERTAIN:
        earlier = one_deal_earlier(np.vstack([chances, np.eye(players, dtype=np.float32)]), steps)
        chances, change = earlier, np.abs(earlier - chances).max()
    return chances.reshape((size,) * players + (players,))


def deals_tables(scorings, players):
    size = SPAN[players] * IMPERIAL_COUNTERS
    starts = all_totals(players, size).reshape(-1, players)
    steps = [
        (place_in_next_deal(level_with_top(after(starts, scores), size), size).astype(np.uint16), times)
        for scores, times in scorings.items()
    ]
    best = starts == starts.max(axis=-1, keepdims=True)
    tables = [(best / best.sum(axis=-1, keepdims=True)).astype(np.float32)]
    for _ in range(LAST_DEALS[players]):
        tables.append(one_deal_earlier(tables[-1], steps))
    tables = np.array(tables[1:])
    # Only scores with the leader in the last imperial are looked up; the rest would double the file.
    tables[:, starts.max(axis=-1) < size - IMPERIAL_COUNTERS] = 0
    return tables.reshape((-1,) + (size,) * players + (players,))


def long_run(deals, players):
    """A deal's mean gain in imperials, and the swing of a lead, with loose points carried on."""
    totals = np.zeros((1, players), int)
    gains = []
    for number, deal in enumerate(deals):
        ended = after(totals, [((seat + number) % players, counters) for seat, counters in scoring(deal)])
        gains.append((ended - totals)[0] / IMPERIAL_COUNTERS)
        totals = ended
    # Whole rounds of deals cancel the dealer's edge.
    rounds = np.array(gains[: len(gains) - len(gains) % players]).reshape(-1, players, players).sum(axis=1)
    points = np.array([deal.card_points for deal in deals])
    return {"pace": np.mean(gains), "swing": swing(rounds) / players**0.5, "card_swing": swing(points)}


def swing(gains):
    return np.sqrt((gains - np.roll(gains, 1, axis=-1)).var(axis=0).mean())


def loose_worth(race, players):
    """What each number of loose counters does for a seat at the start of the race, against an imperial."""
    leads = np.arange(IMPERIAL_COUNTERS + 1)
    gains = sum(
        race[(*[leads * (other == seat) for other in range(players)], seat)] for seat in range(players)
    )
    return ((gains - gains[0]) / (gains[-1] - gains[0]))[:-1]


def model(rules, count, rng):
    deals = [play_deal(rules, rng) for _ in range(count)]
    scorings = Counter(map(scoring, deals))
    race = race_table(scorings, rules.players)
    tables = {"race": race, "deals": deals_tables(scorings, rules.players)}
    parts = {name: np.rint(table * CERTAIN).astype(np.uint16) for name, table in tables.items()}
    return parts | long_run(deals, rules.players) | {"loose_worth": loose_worth(race, rules.players)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=4000, help="deals played for each preset")
    parser.add_argument("--output", type=Path, default=OUTPUT)
    arguments = parser.parse_args()
    arrays = {}
    for preset in "talon", "classic", "three":
        parts = model(Rules.preset(preset), arguments.deals, random.Random(preset))
        arrays |= {f"{preset} {name}": part for name, part in parts.items()}
        print(preset, *(f"{name} {np.round(part, 2)}" for name, part in parts.items() if np.ndim(part) < 2))
    np.savez_compressed(arguments.output, **arrays)


if __name__ == "__main__":
    main()
