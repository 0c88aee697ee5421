"""The work that goes on behind a room registry for as long as the server runs."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from .peers import Peers
from .registry import RoomRegistry
from .sweep import Sweep


@asynccontextmanager
async def running(registry: RoomRegistry) -> AsyncIterator[None]:
    peers = Peers(
        registry.rooms, registry.commits, lambda room, number: registry.spawn(room.catch_up(number))
    )
    sweep = Sweep(registry, peers)
    registry.spawn(registry.commits.run())
    registry.spawn(sweep.run())
    if registry.channel:
        registry.spawn(registry.channel.listen(peers.hear, sweep.after_a_gap))
    try:
        yield
    finally:
        await registry.stop()
