"""Sharing out the bots' time."""

import asyncio
import threading
from contextlib import closing
from types import SimpleNamespace

import pytest

from imperiale import Card, bots
from imperiale.server import bot_pool
from imperiale.server.bot_pool import BotPool
from imperiale.table.due import BotTurn
from tests.support import position


def caps_behind_a_search(monkeypatch, wishes, takes):
    """The searches that wait while one `takes` so long, in the order served. Each uses all of its cap."""
    clock, started, release, served = SimpleNamespace(now=0.0), threading.Event(), threading.Event(), []
    monkeypatch.setattr(bot_pool, "time", SimpleNamespace(monotonic=lambda: clock.now))

    def first(cap):
        started.set()
        release.wait(60)
        clock.now += takes

    def search(seconds):
        def run(cap):
            clock.now += cap
            served.append(SimpleNamespace(seconds=seconds, cap=cap, ended=clock.now))

        return run

    async def story():
        with closing(BotPool(1)) as pool:
            tasks = [asyncio.create_task(pool.think(first, takes))]
            await asyncio.to_thread(started.wait, 60)
            tasks += [asyncio.create_task(pool.think(search(seconds), seconds)) for seconds in wishes]
            await asyncio.sleep(0)
            release.set()
            await asyncio.gather(*tasks)

    asyncio.run(story())
    return served


@pytest.mark.parametrize(("crowd", "takes", "cap"), [(1, 0, 1.2), (200, 0.2, 0.005), (50, 2, 0)])
def test_the_time_that_is_left_is_shared_equally(monkeypatch, crowd, takes, cap):
    served = caps_behind_a_search(monkeypatch, [1.2] * crowd, takes)
    assert [each.cap for each in served] == pytest.approx([cap] * crowd)


def test_a_quicker_table_goes_first_and_none_is_late(monkeypatch):
    served = caps_behind_a_search(monkeypatch, [1.2, 0.6] * 10, 0.1)
    assert [each.seconds for each in served] == [0.6] * 10 + [1.2] * 10
    assert all(each.cap > 0 and each.ended <= each.seconds + 1e-9 for each in served)


def test_a_bot_waits_for_the_compiler_and_neither_gives_up_nor_loses_its_time(monkeypatch):
    compiled = threading.Event()
    monkeypatch.setattr(bot_pool, "warm_up", lambda: compiled.wait(60))
    monkeypatch.setattr(bot_pool, "GIVE_UP", 0.2)

    async def story():
        with closing(BotPool(1)) as pool:
            thinking = asyncio.create_task(pool.think(lambda cap: cap, 0.3))
            await asyncio.sleep(0.4)
            assert not thinking.done()
            compiled.set()
            return await thinking

    assert asyncio.run(story()) > 0


@pytest.mark.parametrize("legal", [1, 12])
def test_in_a_crowd_every_bot_plays_its_own_card(legal):
    match = position("KS QS JS AS 10S 9S", "8S", talon="7S")
    view = match.view(0) if legal == 12 else match.play(match.legal_cards[0]).view(1)
    assert len(view.legal_cards) == legal
    bots.warm_up()

    async def story():
        with closing(BotPool(1)) as pool:
            return await asyncio.gather(*(pool.play(BotTurn("club", view)) for _ in range(20)))

    for step in asyncio.run(story()):
        assert (Card.parse(step.card) in view.legal_cards, step.trouble) == (True, None)


def test_a_bot_that_hangs_is_stood_in_for(monkeypatch):
    view, release = position().view(0), threading.Event()
    monkeypatch.setattr(bot_pool, "GIVE_UP", 0.05)
    monkeypatch.setattr(BotTurn, "play", lambda *_, **__: release.wait(60))
    with closing(BotPool(1)) as pool:
        step = asyncio.run(pool.play(BotTurn("club", view)))
        release.set()
    assert (Card.parse(step.card) in view.legal_cards, step.trouble) == (True, "failed")
