"""The cards that end a race on the spot. The network only feels for those, and can miss one."""

from ...game import Card, Drew, Match, Showed, View
from ..sampling import Sampler


def decided_at_once(view: View) -> dict[Card, float]:
    """His chance after each card that ends the match before any unseen card has a say."""
    if not (view.format.is_race and view.trick and _is_match_point(view)):
        return {}
    match, decided = Match.imagined(view, Sampler(view).layout(0)), {}
    for card in view.legal_cards:
        after = match.play(card)
        since = after.all_deals[-1].events[len(view.events) :]
        drawn = {event.card for event in since if isinstance(event, Drew)}
        shown = (event for event in since if isinstance(event, Showed))
        if after.over and all(each.seat == view.seat and drawn.isdisjoint(each.cards) for each in shown):
            decided[card] = float(view.seat in after.winners)
    return decided


def _is_match_point(view: View) -> bool:
    return any(score.imperials == view.format.length - 1 for score in view.scores)
