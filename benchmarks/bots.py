"""What a bot gives away, and how long it thinks: a far quieter measure than matches won.

    python benchmarks/bots.py novice club master --rules classic --deals 200

The bot plays every seat of each deal, which begins at a random score. Each card is then set against the best
one with all cards in sight, in points (for two players) and in the chance of winning the match.
"""

import argparse
import random
import sys
import time
from pathlib import Path

import numpy as np

from imperiale import Match
from imperiale.bots import make_bot, warm_up
from imperiale.bots.choices import equals
from imperiale.bots.open_cards import open_chances
from imperiale.solver import solve


def play_deal(bot, match, times):
    """The points and the chance given away, for each seat. `times` gets each real choice's CPU seconds."""
    choices = []
    while match.turn is not None:
        view, start = match.view(match.turn), time.process_time()
        card = bot.choose(view)
        took = time.process_time() - start
        if len(set(equals(view).values())) > 1:
            times.append(took)
            choices.append((match, card))
        match = match.play(card)
    # Only now, lest the bot find the true deal in the solver's table.
    return sum((given_away(*choice) for choice in choices), np.zeros(2)) / match.rules.players


def given_away(match, card):
    points = solve(match) if match.rules.players == 2 else {card: np.nan}
    return np.array([max(values.values()) - values[card] for values in (points, open_chances(match.current))])


def random_start(rules, format, rng):
    level = Match.new(rules, format)
    most = level.format.length if level.format.kind == "race" else 3
    score = [(rng.randrange(most), 4 * rng.randrange(6)) for _ in level.scores]
    return Match.new(rules, format, score=score).deal(rng)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("bots", nargs="+")
    parser.add_argument("--rules", default="talon")
    parser.add_argument("--format", default="race 5")
    parser.add_argument("--deals", type=int, default=100)
    arguments = parser.parse_args()
    sys.path.append(str(Path(__file__).parent.parent))  # For benchmarks.plain_sampling.
    warm_up()
    print("points a deal  % of the match a deal  CPU s a choice: mean  99th percentile  bot")
    for name in arguments.bots:
        bot, rng, times = make_bot(name, seed=1), random.Random(1), []
        starts = [random_start(arguments.rules, arguments.format, rng) for _ in range(arguments.deals)]
        losses = np.array([play_deal(bot, match, times) for match in starts]) * [1, 100]
        mean, error = losses.mean(axis=0), 1.96 * losses.std(axis=0) / len(losses) ** 0.5
        print(
            f"{mean[0]:7.1f} ± {error[0]:3.1f} {mean[1]:16.1f} ± {error[1]:3.1f}"
            f" {np.mean(times):21.3f} {np.percentile(times, 99):16.3f}  {name}",
            flush=True,
        )


if __name__ == "__main__":
    main()
