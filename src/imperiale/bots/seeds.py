"""Separate random streams from one seed."""

from random import Random, SystemRandom

from ..game import Match, Played, View


def fresh_seed() -> int:
    return SystemRandom().getrandbits(63)


def stream(seed: int, *purpose: object) -> Random:
    """The same seed and purpose give the same stream on any machine; another purpose, an unrelated one."""
    return Random("/".join(map(str, (seed, *purpose))))


def child_seed(seed: int, *purpose: object) -> int:
    return stream(seed, *purpose).getrandbits(63)


def shuffle_stream(seed: int | None, match: Match) -> Random:
    """What shuffles the match's next deal: without a seed, the system's secure generator."""
    return SystemRandom() if seed is None else stream(seed, "deal", match.board.deals_played)


def view_stream(seed: int, view: View, *purpose: object) -> Random:
    """A bot's stream for one choice, so that the choice does not depend on those that it made before."""
    played = [event.card.index for event in view.events if type(event) is Played]
    return stream(seed, view.deal_number, view.seat, [card.index for card in view.hand], played, *purpose)
