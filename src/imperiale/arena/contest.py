"""Who plays whom, and one group of their matches: the same shuffles, with the seats rotated."""

import time
from dataclasses import dataclass
from typing import NamedTuple

from ..bots import Bot, make_bot, warm_up
from ..bots.asking import BotFault, ask
from ..bots.naming import effort_of
from ..bots.seeds import child_seed, shuffle_stream
from ..game import Card, Format, ImperialError, Match, Rules
from ..record import dumps
from ..version import VERSION


class BotError(ImperialError):
    """A bot raised, or did not play a legal card. `record` ends where it was to play."""

    def __init__(self, fault: BotFault, record: str) -> None:
        super().__init__(fault.template, **fault.details)
        self.record = record


@dataclass(frozen=True)
class Contest:
    """All that decides the matches. `bots` has a name for each seat; the first is the one measured."""

    bots: tuple[str, ...]
    rules: Rules
    format: Format
    seed: int
    #: Bots may choose otherwise in another release, so results of two releases must not be mixed.
    release: str = VERSION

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
    if contest.release != VERSION:
        raise ImperialError(
            "a worker has Imperiale {theirs}, not {ours}", theirs=VERSION, ours=contest.release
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
            card, seconds = _ask(bots[seat], names[seat], match, seat)
            group.moves[seating[seat]] += 1
            group.seconds[seating[seat]] += seconds
            match = match.play(card)
    return match


def _ask(bot: Bot, name: str, match: Match, seat: int) -> tuple[Card, float]:
    view, started = match.view(seat), time.process_time()
    try:
        card = ask(bot, name, view)
    except BotFault as fault:
        raise BotError(fault, dumps(match)) from fault
    return card, time.process_time() - started
