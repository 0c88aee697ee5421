"""Playing a puzzle out against the best defence."""

from dataclasses import dataclass
from typing import Literal

from ...game import Cards, ImperialError, Match
from .proof import Proof
from .puzzle import Puzzle

#: After a slip the goal can no longer be forced, and the player may play on to see why.
Status = Literal["open", "slipped", "solved", "failed"]


@dataclass(frozen=True, slots=True)
class Attempt:
    match: Match
    #: The cards of both seats since the puzzle began.
    line: Cards
    status: Status
    #: The cards that keep the goal in reach, while it is open.
    right: Cards = ()


def attempt(puzzle: Puzzle, line: Cards = ()) -> Attempt:
    """Plays `line`, and then defends until it is the player's turn or the goal is settled."""
    match, goal = puzzle.match, puzzle.goal
    proof, deal, played = Proof(goal), goal.start, 0
    while (reached := goal.reached(deal)) is None:
        if played == len(line):
            if match.turn == goal.seat:
                right = proof.right_cards(deal)
                return Attempt(match, line, "open" if right else "slipped", right)
            line += (proof.defence(deal),)
        match, deal = match.play(line[played]), deal.play(line[played])
        played += 1
    if played < len(line):
        raise ImperialError("{card} comes after the end of the puzzle", card=line[played])
    return Attempt(match, line, "solved" if reached else "failed")
