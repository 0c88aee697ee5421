"""The review's cost beside `master`'s, whether it ranks the bots, and what a live table feels of it.

python -m benchmarks.review cost | ranking | live
"""

import argparse
import itertools
import tempfile
import time
from statistics import mean, median, quantiles, stdev

from imperiale import Match, dumps
from imperiale.bots import make_bot, warm_up
from imperiale.bots.seeds import child_seed, stream
from imperiale.coach.review.deal import DealReview, grade_deal, positions, with_hindsight
from imperiale.coach.review.summary import Summary, summarise, totals

RANKED = "random", "novice", "master"


def played(rules: str, format: str, names: tuple[str, ...], seed: int) -> Match:
    match, rng = Match.new(rules, format), stream(seed, "shuffle")
    bots = [make_bot(name, child_seed(seed, seat), threads=1) for seat, name in enumerate(names)]
    while not match.over:
        turn = match.turn
        match = match.deal(rng) if turn is None else match.play(bots[turn].choose(match.view(turn)))
    return match


def reviewed(match: Match) -> list[DealReview]:
    return [with_hindsight(grade_deal(deal, threads=1), deal) for deal in match.deals]


def cost(matches: int = 2) -> None:
    """CPU time. Weak players are the dear case, since each mistake needs its lines."""
    master = make_bot("master", seed=1, threads=1)
    for rules, names in ("talon", RANKED[:2]), ("classic", RANKED[:2]), ("three", (*RANKED[:2], "novice")):
        playing = reviewing = 0.0
        for seed in range(matches):
            match = played(rules, "race 5", names, seed)
            turns = [each for deal in match.deals for each in positions(deal)[:-1]]
            views = [each.view(each.turn) for each in turns]
            start = time.process_time()
            reviewed(match)
            between = time.process_time()
            for view in views:
                master.choose(view)
            reviewing, playing = reviewing + between - start, playing + time.process_time() - between
        print(f"{rules:8} {reviewing / matches:5.1f} s a match, {reviewing / playing:.2f}x master's time")


def ranking(matches: int = 20) -> None:
    """Each bot plays so many matches, half against each of the others."""
    found: dict[str, list[Summary]] = {name: [] for name in RANKED}
    pairs = itertools.cycle(itertools.permutations(RANKED, 2))
    for seed, names in zip(range(matches * 3 // 2), pairs, strict=False):
        reviews = reviewed(played("talon", "race 3", names, seed))
        for name, summary in zip(names, totals([summarise(each, 2) for each in reviews], 2), strict=True):
            found[name].append(summary)
    for name, summaries in found.items():
        losses = [each.loss_a_decision for each in summaries]
        mistakes = sum(each.mistakes for each in summaries) / sum(each.decisions for each in summaries)
        error = stdev(losses) / len(losses) ** 0.5
        print(f"{name:7} loss per decision {mean(losses):.3%} ± {error:.3%}, mistakes {mistakes:.1%}")


def live(rounds: int = 5, cards: int = 150) -> None:
    """The wait for a card's answer at a table of two people, by turns with and without a review under way."""
    from tests.servers import Person, Server, level, wait_until

    waits: dict[str, list[float]] = {"idle": [], "reviewing": []}
    with tempfile.TemporaryDirectory() as home, Server(home) as server:
        ann, ben = Person(server.url), Person(server.url)

        def play(into: list[float]) -> None:
            until = len(into) + cards
            while len(into) < until:
                table = ann.open_table(format="deals 1")
                players = ben.join(table), ann.connect(table)
                for _ in range(32):
                    level(*players)
                    time.sleep(0.01)
                    start = time.perf_counter()
                    next(player for player in players if player["view"]["legal"]).move()
                    into.append(time.perf_counter() - start)
                for player in players:
                    player.close()

        for seed in range(rounds):
            play(waits["idle"])
            table = ann.open_record(dumps(played("talon", "deals 10", RANKED[:2], seed)))
            review = f"/tables/{table}/review"
            wait_until(lambda review=review: ann.post(review).json()["progress"])
            play(waits["reviewing"])
            assert ann.get(review).json()["progress"] < 1, "the review ended too soon"
            # The work for a deleted table stops with the deal under way.
            ann.request("DELETE", f"/tables/{table}")
            time.sleep(10)
    for name, taken in waits.items():
        slow = quantiles(taken, n=20)[-1]
        print(f"{name:9} median {1000 * median(taken):.1f} ms, 95% within {1000 * slow:.1f} ms")


if __name__ == "__main__":
    parts = {"cost": cost, "ranking": ranking, "live": live}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    part = parts[parser.parse_args().part]
    warm_up()
    part()
