"""What the server's benchmarks share: many light clients in one process, and a look at the server's."""

import asyncio
import os
import time

import psutil
from pydantic_core import from_json, to_json
from websockets.asyncio.client import connect


class Seat:
    """One socket. `known` is all that it has been told."""

    def __init__(self, socket):
        self.socket = socket
        self.known = {}

    @classmethod
    async def at(cls, url, headers=None):
        options = {"compression": None, "ping_interval": None, "proxy": None, "max_queue": None}
        return cls(await connect(url.replace("http", "ws", 1), additional_headers=headers, **options))

    @classmethod
    async def of(cls, person, table):
        seat = await cls.at(f"{person.url}/api/v1/tables/{table}/socket", person.headers)
        await seat.receive()
        return seat

    async def receive(self):
        message = from_json(await self.socket.recv(decode=False))
        if message["type"] == "state":
            self.known |= message
        return message

    async def send(self, type, **fields):
        await self.socket.send(to_json({"type": type, "state": self.known.get("state")} | fields), text=True)

    async def until(self, condition):
        while not condition(self.known):
            message = await self.receive()
            assert message["type"] != "error", message


def cpu_seconds(server):
    return sum(psutil.Process(server.process.pid).cpu_times()[:2])


def megabytes(server):
    return psutil.Process(server.process.pid).memory_info().rss / 2**20


def is_reviewing(server):
    """Its other child, which tracks semaphores, stays for good."""
    return len(psutil.Process(server.process.pid).children()) > 1


async def at_rest(server, seconds=1):
    """Waits until the server has loaded the solver, or finished whatever else it was doing."""
    deadline = time.monotonic() + 120
    while time.monotonic() < deadline:
        before = cpu_seconds(server)
        await asyncio.sleep(seconds)
        if cpu_seconds(server) - before < 0.05 * seconds and not is_reviewing(server):
            return


def machine():
    return f"{os.cpu_count()} cores, load {psutil.getloadavg()[0]:.1f}"
