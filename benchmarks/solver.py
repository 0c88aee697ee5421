"""Times `solve` beside the baseline in C, on the same opening positions, one thread each.

    python benchmarks/solver.py [--positions N]

It needs a C compiler (`cc`, or `CC`). Both sides begin each preset with an empty table, and their values are
checked. The node count signs the search: it changes only when the search does.
"""

import argparse
import json
import os
import subprocess
import tempfile
import time
from pathlib import Path

import psutil

import imperiale
from imperiale.game.claims import COUNTER
from imperiale.solver.loading import warm_up
from imperiale.solver.payoff import POINTS
from imperiale.solver.search import Searcher

HERE = Path(__file__).parent


def build_baseline(folder):
    program = Path(folder) / "baseline"
    source = HERE / "solver_baseline.c"
    subprocess.run([os.environ.get("CC", "cc"), "-O3", "-march=native", source, "-o", program], check=True)
    return program


def time_baseline(program, positions):
    lines = "".join(position["input"] + "\n" for position in positions)
    output = subprocess.run([program], input=lines, capture_output=True, text=True, check=True).stdout
    seconds = 0.0
    for line, position in zip(output.splitlines(), positions, strict=True):
        took, *pairs = line.split()
        seconds += float(took)
        check(sorted(map(int, pairs[1::2])), sorted(position["values"].values()))
    return seconds


def time_ours(positions):
    """What `solve` does, on a searcher of its own. The time includes going from and to Python."""
    matches = [imperiale.loads(position["record"]) for position in positions]
    searcher, start = Searcher(), time.process_time()
    found = [
        searcher.values(match.current.position, match.board, POINTS, match.legal_cards) for match in matches
    ]
    seconds = time.process_time() - start
    for match, values, position in zip(matches, found, positions, strict=True):
        check([COUNTER * value for value in values], [position["values"][str(c)] for c in match.legal_cards])
    return seconds, searcher


def check(found, expected):
    if found != expected:
        raise SystemExit(f"wrong values: {found}, not {expected}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--positions", type=int, help="only the first so many of each preset")
    arguments = parser.parse_args()
    warm_up()
    print("preset   positions  baseline ms  ours ms  times as fast    nodes  MB a thread")
    with tempfile.TemporaryDirectory() as folder:
        program, searchers = build_baseline(folder), []
        for preset in "talon", "classic":
            lines = (HERE / "positions" / f"{preset}.jsonl").read_text(encoding="utf-8").splitlines()
            positions = [json.loads(line) for line in lines[: arguments.positions]]
            theirs, before = time_baseline(program, positions), psutil.Process().memory_info().rss
            ours, searcher = time_ours(positions)
            searchers.append(searcher)  # Kept, so that the next one's memory is its own.
            memory, each = (psutil.Process().memory_info().rss - before) / 1e6, 1000 / len(positions)
            print(
                f"{preset:8} {len(positions):9} {theirs * each:12.2f} {ours * each:8.2f}"
                f" {theirs / ours:14.1f} {searcher.nodes:8} {memory:12.0f}"
            )
    print(f"The whole process holds {psutil.Process().memory_info().rss / 1e6:.0f} MB.")


if __name__ == "__main__":
    main()
