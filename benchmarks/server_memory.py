"""The server's memory while matches against a bot are played to their end, ten at a time.

python -m benchmarks.server_memory [--matches 1000]
"""

import argparse
import asyncio
import random
import tempfile

from benchmarks.server_clients import Seat, at_rest, megabytes
from tests.servers import Person, Server

AT_ONCE = 10
STAGE = 200


async def play_matches(url, count):
    for _ in range(count):
        person = await asyncio.to_thread(Person, url)
        table = await asyncio.to_thread(person.open_table, format="race 3", bots=["novice"])
        seat = await Seat.of(person, table)
        async with seat.socket:
            while not seat.known["result"]:
                if legal := seat.known["view"]["legal"]:
                    await seat.send("play", card=random.choice(legal))
                elif seat.known["can"]["next"]:
                    await seat.send("next")
                message = await seat.receive()
                assert message["type"] != "error", message


async def measure(server, matches):
    """The first stage fills the caches, and is not counted."""
    sizes = []
    for played in range(0, matches + 1, STAGE):
        await asyncio.gather(*(play_matches(server.url, STAGE // AT_ONCE) for _ in range(AT_ONCE)))
        await at_rest(server)
        sizes.append(megabytes(server))
        print(f"{played:5} matches after the first {STAGE}: {sizes[-1]:.1f} MB", flush=True)
    print(f"Growth: {sizes[-1] - sizes[0]:+.1f} MB")


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--matches", type=int, default=1000)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home, Server(home) as server:
        asyncio.run(measure(server, options.matches))


if __name__ == "__main__":
    main()
