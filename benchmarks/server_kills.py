"""SIGKILLs at random moments under load. No card that anyone was told of may be lost or doubled.

python -m benchmarks.server_kills sqlite|postgresql [--kills 100] [--tables 40]

On PostgreSQL two processes serve the tables, with the two players of a table on different ones.
"""

import argparse
import asyncio
import random
import sys
import tempfile
from contextlib import ExitStack, suppress

from websockets.exceptions import WebSocketException

from benchmarks.server_clients import Seat, machine
from imperiale import Played, loads
from tests.servers import Person, Server
from tests.services import Postgres


class Player:
    """Plays at random. After a break he first repeats his last card, as a page does that got no answer."""

    def __init__(self, person, table, against_bot=False):
        self.person, self.table, self.against_bot = person, table, against_bot
        #: Each as (deal, place in the deal, card).
        self.told, self.sent = set(), set()
        self.repeats = 0
        self._last = None

    async def run(self):
        while True:
            with suppress(OSError, WebSocketException):
                seat = await Seat.of(self.person, self.table)
                async with seat.socket:
                    await self._play(seat)
            await asyncio.sleep(0.1)

    async def _play(self, seat):
        if self._last:
            self.repeats += 1
            await seat.send("play", **self._last)
        while True:
            known = seat.known
            view = known["view"]
            self.told.update((view["deal_number"], *play) for play in enumerate(view["played"]))
            if view["legal"]:
                await asyncio.sleep(random.uniform(0, 0.2))
                self._last = {"card": random.choice(view["legal"]), "state": known["state"]}
                self.sent.add((view["deal_number"], len(view["played"]), self._last["card"]))
                await seat.send("play", **self._last)
            elif known["can"]["next"]:
                await seat.send("next")
            while "view" not in await seat.receive():
                pass

    async def resign(self):
        seat = await Seat.of(self.person, self.table)
        async with seat.socket:
            if not seat.known["result"]:
                await seat.send("resign")
                await seat.until(lambda known: known["result"])
        return seat.known["table"]["you"]

    async def faults(self):
        """Cards that he was told of but the record lacks, and his cards there that he did not send."""
        seat = await self.resign()
        match = loads(self.person.get(f"/tables/{self.table}/record").content)
        stored = {
            (deal.number, place, str(play.card)): play.seat
            for deal in match.deals
            for place, play in enumerate(event for event in deal.events if isinstance(event, Played))
        }
        his = {play for play, player in stored.items() if player == seat}
        return len(self.told - set(stored)), len(his - self.sent)


def seat_players(servers, tables):
    """Half of the tables have two people, and half a person and a bot."""
    players = []
    for number in range(tables):
        host, friend = (Person(servers[(number // 2 + side) % len(servers)].url) for side in range(2))
        table = host.open_table(format="deals 1000", bots=["novice"] * (number % 2))
        players.append(Player(host, table, against_bot=bool(number % 2)))
        if number % 2 == 0:
            friend.post(f"/tables/{table}/join")
            players.append(Player(friend, table))
    return players


async def stalled(players):
    """Waits until all have seen two more cards, and gives how many have not within a minute."""
    goals = {player: len(player.told) + 2 for player in players}
    for _ in range(600):
        if not (behind := sum(len(player.told) < goal for player, goal in goals.items())):
            break
        await asyncio.sleep(0.1)
    return behind


async def torment(servers, options):
    players = seat_players(servers, options.tables)
    playing = [asyncio.create_task(player.run()) for player in players]
    stuck = await stalled(players)
    for kill in range(options.kills):
        await asyncio.sleep(random.uniform(0, 0.5))
        victim = random.choice(servers)
        victim.kill()
        await asyncio.to_thread(victim.start)
        # So that the next kill comes under load too. A bot's turn may still be waiting for the sweep.
        stuck += await stalled([player for player in players if not player.against_bot])
        print(f"{kill + 1} kills", end="\r", file=sys.stderr)
    stuck += await stalled(players)
    for task in playing:
        task.cancel()
    lost, doubled = map(sum, zip(*[await player.faults() for player in players], strict=True))
    cards = len({(player.table, *play) for player in players for play in player.told})
    print(f"{options.database}: {options.kills} kills, {options.tables} tables, {machine()}")
    print(f"{cards} cards acknowledged, {sum(player.repeats for player in players)} sent again after a break")
    print(f"{lost} lost, {doubled} doubled, {stuck} times that a table did not go on")
    return bool(lost or doubled or stuck)


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("database", choices=["sqlite", "postgresql"])
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--tables", type=int, default=40)
    options = parser.parse_args()
    with ExitStack() as stack:
        home = stack.enter_context(tempfile.TemporaryDirectory())
        settings = [[]]
        if options.database == "postgresql":
            settings = [["--database", stack.enter_context(Postgres()).new_database()]] * 2
        servers = [stack.enter_context(Server(home, *each)) for each in settings]
        return asyncio.run(torment(servers, options))


if __name__ == "__main__":
    sys.exit(main())
