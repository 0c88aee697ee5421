"""Of cards that are as good against perfect play, those that give a person most room to go wrong."""

from ..game import Cards, Deal
from .open_cards import open_chances


def most_testing(deal: Deal, cards: Cards) -> Cards:
    """For the mover of a deal for two in which nothing is hidden."""
    assert deal.position.turn is not None
    slips = {card: round(_expected_slip(deal.play(card), deal.position.turn), 12) for card in cards}
    return tuple(card for card in cards if slips[card] == max(slips.values()))


def _expected_slip(deal: Deal, seat: int) -> float:
    """The chance that the opponent of `seat` gives away at his next turn, if he plays any of his cards."""
    if deal.over or (deal.position.turn != seat and len(deal.position.legal_cards) == 1):
        return 0
    chances = open_chances(deal)
    best = max(chances.values())
    if deal.position.turn == seat:
        return max(_expected_slip(deal.play(card), seat) for card in chances if chances[card] == best)
    return sum(best - chance for chance in chances.values()) / len(chances)
