"""What one suit is sure to bring its holder, for each of the 6,561 ways in which it can lie.

These are plain Python functions of two holdings, of eight bits each. Compiled code that calls one gets a
look-up in a table, which is filled while it compiles.
"""

from collections.abc import Iterator
from functools import cache

from .bits import JACK_ACE
from .jit import tabulated

#: The cases of `sure_honours` are sums of these.
ON_LEAD, ACE_HONOUR, HEAD, MAKING_TOMBEE, STOPPING_TOMBEE = 1, 2, 4, 8, 16
#: Added to the honours when the tombée is sure to be made, or stopped.
TOMBEE_SETTLED = 8


@cache
def _cards(holding: int) -> list[int]:
    return [1 << rank for rank in range(8) if holding >> rank & 1]


def _tops(mine: int, theirs: int) -> list[int]:
    return [card for card in _cards(mine) if card > theirs]


@tabulated(cases=1)
def shape(mine: int, theirs: int, _: int) -> int:
    """Who holds each card, from the top down, behind a leading 1. Suits of one shape play alike."""
    return int("1" + "".join("1" if card & mine else "0" for card in reversed(_cards(mine | theirs))), 2)


@tabulated(cases=2)
def cashed(mine: int, theirs: int, trumps_drawn: int) -> int:
    """The tricks that I can take by leading this suit from the top."""
    tops, length = len(_tops(mine, theirs)), theirs.bit_count()
    if tops < length:
        return tops
    return mine.bit_count() if trumps_drawn else length


@tabulated(cases=1)
def sure_trumps(mine: int, theirs: int, _: int) -> int:
    """The tricks that my trumps win however anyone plays: each of his can beat only one of mine."""
    won = higher = 0
    for card in reversed(_cards(mine | theirs)):
        if card & theirs:
            higher += 1
        elif higher:
            higher -= 1
        else:
            won += 1
    return won


@tabulated(cases=24)
@cache
def sure_honours(mine: int, theirs: int, case: int) -> int:
    """The honours that I can be sure of, even if my opponent decides who leads trumps or ruffs, and when."""
    if case >= MAKING_TOMBEE and not (mine | theirs) & JACK_ACE:
        made = case & MAKING_TOMBEE
        return TOMBEE_SETTLED + sure_honours(mine, theirs, case - MAKING_TOMBEE) if made else 0
    if case & ON_LEAD:
        leads = [_after_lead(mine, theirs, card, case) for card in _tops(mine, theirs)]
        return max([sure_honours(mine, theirs, case - ON_LEAD), *leads])
    return min(_turns_of_play(mine, theirs, case), default=0)


def _turns_of_play(mine: int, theirs: int, case: int) -> Iterator[int]:
    """What I get by my best card, in each thing that can happen next in trumps."""
    own = _cards(mine)
    for his in _cards(theirs):
        yield _after_trick(mine, theirs, 0, his, case)
        if own:
            legal = [card for card in own if card > his or not case & HEAD] or own
            yield max([_after_trick(mine, theirs, card, his, case) for card in legal])
    if own:
        yield max([_after_trick(mine, theirs, card, 0, case) for card in own])
        yield max([_after_lead(mine, theirs, card, case) for card in own])


def _after_lead(mine: int, theirs: int, card: int, case: int) -> int:
    return min([_after_trick(mine, theirs, card, his, case) for his in _cards(theirs) or [0]])


def _after_trick(mine: int, theirs: int, card: int, his: int, case: int) -> int:
    trick, won = card | his, card > his
    taken = (trick & (0xF1 if case & ACE_HONOUR else 0xE1)).bit_count() if won else 0
    if trick & JACK_ACE and case & MAKING_TOMBEE and not won:
        return 0
    if trick & JACK_ACE and case & STOPPING_TOMBEE and won:
        taken, case = taken + TOMBEE_SETTLED, case - STOPPING_TOMBEE
    return taken + sure_honours(mine - card, theirs - his, case)
