"""Who plays whom, and one group of their matches: the same shuffles, with the seats rotated."""

import time
import traceback
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from ..bots import Bot, make_bot, warm_up
from ..bots.naming import effort_of
from ..bots.seeds import child_seed, shuffle_stream
from ..game import Card, Format, ImperialError, Match, Rules
from ..game.errors import quoted
from ..record import dumps

RELEASE = version("imperiale")


class BotError(ImperialError):
    """A bot raised, or did not play a legal card. `record` ends where it was to play."""

    def __init__(self, template: str, match: Match, **details: object) -> None:
        super().__init__(template, **details)
        self.record = dumps(match)


@dataclass(frozen=True)
class Contest:
    """All that decides the matches. `bots` has a name for each seat; the first is the one measured."""

    bots: tuple[str, ...]
    rules: Rules
    format: Format
    seed: int
    #: Bots may choose otherwise in another release, so results of two releases must not be mixed.
    release: str = RELEASE

    def __post_init__(self) -> None:
        if len(self.bots) != self.rules.players:
            raise ImperialError(
                "these rules seat {players} players, not {bots}",
                players=self.rules.players,
                bots=len(self.bots),
            )

    @property
    def needs_solver(self) -> bool:
        return any(map(effort_of, self.bots))

    def seatings(self, group: int) -> list[list[int]]:
        """For each match of a group, the bot in each seat. Every other group goes round the other way."""
        seats, way = range(len(self.bots)), -1 if group % 2 else 1
        return [[way * (seat - turn) % len(seats) for seat in seats] for turn in seats]


class Group(NamedTuple):
    """For each bot: the matches won (a shared win in shares), the cards played, the CPU time taken."""

    wins: list[float]
    moves: list[int]
    seconds: list[float]
    records: list[str]


def play_group(contest: Contest, number: int, with_records: bool = False) -> Group:
    """Plays the group with this number. It depends on nothing else, so it may be played anywhere."""
    if contest.release != RELEASE:
        raise ImperialError(
            "a worker has Imperiale {theirs}, not {ours}", theirs=RELEASE, ours=contest.release
        )
    if contest.needs_solver:
        warm_up()  # Else the first move would be charged for it.
    players = len(contest.bots)
    group = Group([0.0] * players, [0] * players, [0.0] * players, [])
    for turn, seating in enumerate(contest.seatings(number)):
        match = _play_match(contest, number, turn, seating, group)
        for seat in match.winners:
            group.wins[seating[seat]] += 1 / len(match.winners)
        if with_records:
            group.records.append(dumps(match))
    return group


def _play_match(contest: Contest, number: int, turn: int, seating: list[int], group: Group) -> Match:
    names = [contest.bots[entrant] for entrant in seating]
    seeds = [child_seed(contest.seed, "bot", number, turn, entrant) for entrant in seating]
    bots = [make_bot(name, seed, threads=1) for name, seed in zip(names, seeds, strict=True)]
    note = f"arena seed {contest.seed}, match {number * len(bots) + turn + 1}, bots' seeds {seeds}"
    match = Match.new(contest.rules, contest.format, bots=names, notes=[note])
    shuffles = child_seed(contest.seed, "shuffles", number)
    while not match.over:
        if (seat := match.turn) is None:
            match = match.deal(shuffle_stream(shuffles, match))
        else:
            card, seconds = _ask(bots[seat], match, seat)
            group.moves[seating[seat]] += 1
            group.seconds[seating[seat]] += seconds
            match = match.play(card)
    return match


def _ask(bot: Bot, match: Match, seat: int) -> tuple[Card, float]:
    view, who = match.view(seat), {"name": match.heading.bots[seat], "seat": seat + 1}
    started = time.process_time()
    try:
        card = bot.choose(view)
    except (Exception, SystemExit) as error:
        raise BotError(
            "the bot {name} in seat {seat} raised {cause}", match, cause=_cause(error), **who
        ) from error
    seconds = time.process_time() - started
    if not isinstance(card, Card):
        answer = quoted(repr(card))
        raise BotError("the bot {name} in seat {seat} gave {answer}, not a Card", match, answer=answer, **who)
    if why := view.objection(card):
        raise BotError("the bot {name} in seat {seat} played an illegal card: {why}", match, why=why, **who)
    return card, seconds


def _cause(error: BaseException) -> str:
    where = traceback.extract_tb(error.__traceback__)[-1]
    return f"{quoted(f'{type(error).__name__}: {error}', 300)} ({Path(where.filename).name}:{where.lineno})"
