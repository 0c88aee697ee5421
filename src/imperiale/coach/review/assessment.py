"""The one thing to say of a seat's play, and of its luck. Each finding is a test of the figures."""

from collections.abc import Sequence
from statistics import fmean

from ...game.scoreboard import Scoreboard
from ...words.assessment import Finding, Luck
from .summary import Summary

#: A smaller change in the chance of winning is not worth a word.
LITTLE = 0.05
#: Nor is a gap between two losses of under this share of the greater.
NEARLY = 0.2
#: Half of the way from an even match to its end.
DECISIVE = 0.25


def finding(own: Summary, others: Sequence[Summary], won: bool | None = None) -> Finding:
    """`others` is empty where their cards could not be graded."""
    if not own.decisions:
        return Finding.NO_CHOICE
    if not own.mistakes:
        return Finding.FAULTLESS
    if own.loss < LITTLE:
        return Finding.SMALL_MISTAKES
    if not others:
        return Finding.COSTLY_MISTAKES
    theirs = fmean(other.loss for other in others)
    behind = own.loss - theirs
    if abs(behind) < max(LITTLE, NEARLY * max(own.loss, theirs)):
        return Finding.LEVEL
    if behind < 0:
        return Finding.OTHERS_WORSE
    if won and own.by_luck >= behind:
        return Finding.SAVED_BY_LUCK
    if won is False and behind >= max(DECISIVE, -own.by_luck):
        return Finding.THREW_IT_AWAY
    return Finding.OUTPLAYED


def has_won(board: Scoreboard, seat: int) -> bool | None:
    """None unless the cards have settled it: in play, after a resignation, and for a shared win."""
    if not board.over or board.resigned is not None:
        return None
    return board.winners == (seat,) or (None if seat in board.winners else False)


def luck(own: Summary) -> Luck | None:
    """None where it was about even."""
    if abs(own.by_luck) < LITTLE:
        return None
    return Luck(own.by_luck > 0, abs(own.by_luck) / (abs(own.by_luck) + abs(own.by_play)))
