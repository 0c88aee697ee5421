"""Many people, each against a bot of his own, on a server with one bot thread.

python -m benchmarks.server_bots [--people 400] [--seconds 60] [--every 4] [--level master] [--rules talon]
"""

import argparse
import asyncio
import random
import statistics
import tempfile
import time
from collections import Counter
from pathlib import Path

from benchmarks.server_clients import Seat, at_rest, cpu_seconds, machine
from imperiale import Rules
from imperiale.table.due import BotTurn
from tests.servers import Person, Server

# The real command, which also notes the time cap of each bot that it makes.
LAUNCH = """
import runpy
from imperiale import bots
make_bot, caps = bots.make_bot, open({path!r}, "a", buffering=1)
def noted(*arguments, seconds, **options):
    caps.write(f"{{seconds}}\\n")
    return make_bot(*arguments, seconds=seconds, **options)
bots.make_bot = noted
runpy.run_module("imperiale", run_name="__main__")
"""


class Player:
    def __init__(self, seat):
        self.seat = seat
        #: For each of the bot's cards, the seconds from the message that made it due.
        self.waits = []
        self.notices = Counter()

    async def wait_for_his_turn(self):
        known, since = self.seat.known, None
        while not known["view"]["legal"]:
            if known["can"]["next"]:
                await self.seat.send("next")
            message = await self.seat.receive()
            assert message["type"] == "state", message
            if since and any(event["type"] == "played" for event in message["events"]):
                self.waits.append(time.perf_counter() - since)
            self.notices.update(notice["code"] for notice in message["notices"])
            since = (
                time.perf_counter() if known["view"]["turn"] not in (None, known["view"]["seat"]) else None
            )

    async def play(self, start, options):
        for turn in range(round(options.seconds / options.every)):
            await asyncio.sleep(start + turn * options.every - time.perf_counter())
            await self.seat.send("play", card=random.choice(self.seat.known["view"]["legal"]))
            self.seat.known["view"]["legal"] = []
            await self.wait_for_his_turn()


async def measure(server, caps, options):
    await at_rest(server)
    person, players = Person(server.url), []
    bots = [options.level] * (Rules.parse(options.rules).players - 1)
    for _ in range(options.people):
        table = person.open_table(rules=options.rules, format="deals 1000", bots=bots)
        players.append(Player(await Seat.of(person, table)))
    await asyncio.gather(*(player.wait_for_his_turn() for player in players))
    players, made = [Player(player.seat) for player in players], len(caps.read_text().split())

    cpu, start = cpu_seconds(server), time.perf_counter()
    playing = [player.play(start + random.uniform(0, options.every), options) for player in players]
    await asyncio.wait_for(asyncio.gather(*playing), 10 * options.seconds + 60)
    busy = (cpu_seconds(server) - cpu) / (time.perf_counter() - start)

    pace = BotTurn(options.level, None).pace
    waits = [wait / pace for player in players for wait in player.waits]
    given = [float(cap) for cap in caps.read_text().split()[made:]]
    print(f"{options.people} people against {options.level}; {machine()}; the server used {busy:.2f} cores.")
    print(f"The bots played {len(waits)} cards, and novice {sum(p.notices['simpler_bot'] for p in players)}.")
    print(
        f"Waits, as multiples of the pace of {pace} s: median {statistics.median(waits):.2f},"
        f" 99th percentile {statistics.quantiles(waits, n=100, method='inclusive')[98]:.2f},"
        f" longest {max(waits):.2f}."
    )
    print(f"Time caps: mean {1000 * statistics.mean(given):.0f} ms; {given.count(0)} of {len(given)} were 0.")
    for player in players:
        player.seat.socket.transport.abort()


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--people", type=int, default=400)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--every", type=float, default=4, help="seconds between a person's cards")
    parser.add_argument("--level", choices=("club", "master"), default="master")
    parser.add_argument("--rules", default="talon")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        caps = Path(home, "caps.txt")
        with Server(home, "--bot-threads", 1, python=("-c", LAUNCH.format(path=str(caps)))) as server:
            asyncio.run(measure(server, caps, options))


if __name__ == "__main__":
    main()
