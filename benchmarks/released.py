"""The `master` of the latest release, beside today's: its CPU for the same choices, and as an opponent.

    python -m benchmarks.released --deals 60
    imperiale arena master benchmarks.released:master --rules classic --matches 400 --seed 1

It is taken from git's history into `build/`, under another name, and shares today's `game/`.
"""

import argparse
import io
import subprocess
import sys
import time
from collections import Counter
from functools import cache
from importlib import import_module
from pathlib import Path
from random import Random
from zipfile import ZipFile

from benchmarks.bots import random_start
from imperiale.bots import make_bot

RELEASE = "c11152c"
ROOT = Path(__file__).parent.parent


@cache
def released_bots():
    folder = ROOT / "build" / RELEASE / "released_imperiale"
    if not folder.exists():
        command = "git", "archive", "--format=zip", f"{RELEASE}:src/imperiale"
        ZipFile(io.BytesIO(subprocess.check_output(command, cwd=ROOT))).extractall(folder)
    sys.path.append(str(folder.parent))
    for name in [name for name in sys.modules if name.startswith("imperiale.game")]:
        sys.modules[f"released_{name}"] = sys.modules[name]
    bots = import_module("released_imperiale.bots")
    bots.warm_up()
    return bots


def master(seed):
    return released_bots().make_bot("master", seed, threads=1)


def compare(rules, deals, effort):
    """Each makes every choice of the same deals, and they take turns to go first."""
    bots = {"today": make_bot(f"master@{effort}", 1, threads=1)}
    bots["then"] = released_bots().make_bot(f"master@{effort}", 1, threads=1)
    seconds, rng = Counter(), Random(1)
    for deal in range(-1, deals):  # The first only warms them.
        match = random_start(rules, "race 5", rng)
        while match.turn is not None:
            for name in sorted(bots, reverse=deal % 2):
                view, began = match.view(match.turn), time.process_time()
                card = bots[name].choose(view)
                seconds[name] += (deal >= 0) * (time.process_time() - began) / deals / match.rules.players
            match = match.play(card)
    today, then = seconds["today"], seconds["then"]
    print(f"{rules}: {today:.3f} s a deal and seat, against {then:.3f} s: {today / then:.2f}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--rules", nargs="+", default=["talon", "classic", "three"])
    parser.add_argument("--deals", type=int, default=60)
    parser.add_argument("--effort", type=int, default=300)
    arguments = parser.parse_args()
    for rules in arguments.rules:
        compare(rules, arguments.deals, arguments.effort)


if __name__ == "__main__":
    main()
