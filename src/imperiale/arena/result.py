"""What the groups played so far add up to."""

from collections import Counter
from dataclasses import dataclass, replace
from operator import add

from . import statistics
from .contest import Contest, Group


@dataclass(frozen=True)
class Result:
    contest: Contest
    #: Whether the run may stop as soon as there is a verdict.
    sequential: bool
    #: The first bot's.
    scores: statistics.Scores
    #: For each bot.
    wins: tuple[float, ...]
    moves: tuple[int, ...]
    seconds: tuple[float, ...]

    @staticmethod
    def empty(contest: Contest, sequential: bool) -> "Result":
        zeros = (0,) * len(contest.bots)
        return Result(contest, sequential, Counter(), zeros, zeros, zeros)

    def plus(self, group: Group) -> "Result":
        return replace(
            self,
            scores=self.scores + Counter([round(group.wins[0] / len(group.wins), 9)]),
            wins=tuple(map(add, self.wins, group.wins)),
            moves=tuple(map(add, self.moves, group.moves)),
            seconds=tuple(map(add, self.seconds, group.seconds)),
        )

    @property
    def groups(self) -> int:
        return self.scores.total()

    @property
    def matches(self) -> int:
        return self.groups * len(self.wins)

    @property
    def win_rate(self) -> float | None:
        """The first bot's; None before any group has ended."""
        return self.wins[0] / self.matches if self.matches else None

    @property
    def interval(self) -> tuple[float, float]:
        return (statistics.sequential_interval if self.sequential else statistics.interval)(self.scores)

    @property
    def verdict(self) -> statistics.Verdict | None:
        return statistics.verdict(self.scores, 1 / len(self.wins)) if self.sequential else None

    @property
    def seconds_a_move(self) -> list[float]:
        """Each bot's CPU time: the one part of a result that a seed does not repeat."""
        return [seconds / max(moves, 1) for seconds, moves in zip(self.seconds, self.moves, strict=True)]
