"""Many tables of two people, each playing a card every two seconds, beside a server with no game in it.

python -m benchmarks.server_load [--tables 1000] [--seconds 30] [--slow-disk] [--servers NAME ...]
"""

import argparse
import asyncio
import gc
import random
import resource
import statistics
import tempfile
import time

import psutil

from benchmarks.server_clients import Seat, at_rest, cpu_seconds, megabytes
from tests.servers import Person, Server

# Runs a module as `python -m` does, with every commit made slower while it holds the write lock.
LAUNCH = """
import runpy, sqlalchemy, time
if {delay}:
    sqlalchemy.event.listen(sqlalchemy.Engine, "commit", lambda _: time.sleep({delay}))
runpy.run_module("{module}", run_name="__main__")
"""
SERVERS = {
    "imperiale": ("imperiale", "--max-tables", 100_000),
    "bare": ("benchmarks.server_bare",),
    "batching": ("benchmarks.server_bare", "--batch"),
}


class BareTable:
    @classmethod
    async def open(cls, server, number, people):
        table = cls()
        table.seats = [await Seat.at(f"{server.url}/{number}") for _ in range(2)]
        return table

    async def play(self):
        """Gives the seconds from the card being sent to the opponent being told."""
        mover, other = self.seats = self.seats[::-1]
        sent = time.perf_counter()
        await mover.send("play", card="KS")
        await other.receive()
        told = time.perf_counter()
        await mover.receive()
        return told - sent


class RealTable:
    @classmethod
    async def open(cls, server, number, people):
        table = cls()
        table_id = people[0].open_table(format="deals 1000")
        people[1].post(f"/tables/{table_id}/join")
        table.seats = [await Seat.of(person, table_id) for person in people]
        for seat in table.seats:
            await seat.until(lambda known: known["view"]["hand"])
        return table

    async def play(self):
        mover, other = self.seats if self.seats[0].known["view"]["legal"] else self.seats[::-1]
        card = random.choice(mover.known["view"]["legal"])
        sent = time.perf_counter()
        await mover.send("play", card=card)
        await other.until(lambda known: card in known["view"]["played"])
        told = time.perf_counter()
        await mover.until(lambda known: card in known["view"]["played"])
        if mover.known["deal"]:
            for seat in self.seats:
                await seat.send("next")
            for seat in self.seats:
                await seat.until(lambda known: not known["deal"])
        return told - sent


async def spread_over_a_deal(tables):
    """So that any two seconds of the run hold every stage of a deal, and its end."""

    async def advance(table, cards):
        for _ in range(cards):
            await table.play()

    for start in range(0, len(tables), 32):
        await asyncio.gather(*map(advance, tables[start : start + 32], range(32)))


async def keep_playing(table, start, options):
    """Gives each card's delay. One that is sent late, since the last was, has that counted in."""
    delays = []
    for turn in range(round(options.seconds / options.every)):
        due = start + turn * options.every
        behind = max(0, time.perf_counter() - due)
        await asyncio.sleep(due - time.perf_counter())
        delays.append(behind + await table.play())
    return delays


async def measure(name, server, options):
    await at_rest(server)
    empty = megabytes(server)
    kind, people = (
        (RealTable, [Person(server.url) for _ in range(2)]) if name == "imperiale" else (BareTable, [])
    )
    tables = [await kind.open(server, number, people) for number in range(options.tables)]
    await spread_over_a_deal(tables)
    gc.collect()
    gc.freeze()  # Pauses of the clients' own would count against the server.

    cpu, start, others = cpu_seconds(server), time.perf_counter(), psutil.cpu_times()
    playing = [keep_playing(table, start + random.uniform(0, options.every), options) for table in tables]
    by_table = await asyncio.wait_for(asyncio.gather(*playing), 10 * options.seconds + 60)
    cpu, elapsed = cpu_seconds(server) - cpu, time.perf_counter() - start
    idle = (psutil.cpu_times().idle - others.idle) / elapsed

    delays = [1000 * delay for delays in by_table for delay in delays]
    first, last = (1000 * statistics.median(delays[turn] for delays in by_table) for turn in (0, -1))
    print(
        f"{name:10} {len(delays):6} {len(delays) / elapsed:7.0f} {1e6 * cpu / len(delays):8.0f}"
        f" {statistics.median(delays):7.1f} {statistics.quantiles(delays, n=100)[98]:7.1f}"
        f" {first:7.1f} {last:7.1f}"
        f" {1024 * (megabytes(server) - empty) / len(tables):9.0f} {idle:10.1f}",
        flush=True,
    )
    for table in tables:
        for seat in table.seats:
            seat.socket.transport.abort()
    return cpu / len(delays)


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--seconds", type=float, default=30)
    parser.add_argument("--every", type=float, default=2, help="seconds between a table's cards")
    parser.add_argument("--slow-disk", action="store_true", help="make each commit 3 ms slower")
    parser.add_argument("--servers", nargs="+", choices=SERVERS, default=list(SERVERS))
    options = parser.parse_args()
    resource.setrlimit(
        resource.RLIMIT_NOFILE, (2 * options.tables + 100, resource.getrlimit(resource.RLIMIT_NOFILE)[1])
    )

    print("Delays are in ms, from card sent to opponent told. A backlog shows as `last` well above `first`.")
    print("server      cards cards/s µs a card median     p99   first    last KB a table idle cores")
    costs = {}
    for name in options.servers:
        module, *arguments = SERVERS[name]
        launch = LAUNCH.format(module=module, delay=0.003 if options.slow_disk else 0)
        with tempfile.TemporaryDirectory() as home, Server(home, *arguments, python=("-c", launch)) as server:
            costs[name] = asyncio.run(measure(name, server, options))
    for name in [name for name in costs if name != "imperiale" and "imperiale" in costs]:
        print(f"A card costs {costs['imperiale'] / costs[name]:.2f} times the CPU of the {name} server.")


if __name__ == "__main__":
    main()
