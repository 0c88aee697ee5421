"""The evaluators at work on one deal, whose cards are all known."""

from ..game import Card, Cards, Deal
from ..solver.batch import Batch
from ..solver.numbering import numbers
from ..solver.search import best_line
from .open_cards import open_chances, open_line
from .opening.features import situation
from .opening.network import trained
from .opening.rollout import batch_of, card_chances, policy_step
from .stakes import stakes_in


def chances_as_dealt(deal: Deal, hurried: bool = False) -> dict[Card, float]:
    """The mover's chance after each card. While cards are drawn, neither plays as if he saw them.

    Of those, one who is `hurried` tries only the policy's own card.
    """
    if not _is_drawing(deal):
        return open_chances(deal, hurried)
    cards = (_policys_card(deal, batch_of(deal)),) if hurried else deal.position.legal_cards
    chances = card_chances(batch_of(deal), stakes_in(deal), len(deal.plays), deal.position.trumps, cards)
    return dict(zip(cards, chances[0].tolist(), strict=True))


def line_as_dealt(deal: Deal, card: Card, hurried: bool = False) -> Cards:
    """`card`, and the play to the end of the deal by which `chances_as_dealt` judges it."""
    if not _is_drawing(deal):
        return open_line(deal, card, hurried)
    stakes, start, deal = stakes_in(deal), len(deal.plays), deal.play(card)
    batch = batch_of(deal)
    while _is_drawing(deal) and not deal.over:
        deal = deal.play(_policys_card(deal, batch))
    return deal.plays[start:] + best_line(deal, stakes.quick.payoff)


def _policys_card(deal: Deal, batch: Batch) -> Card:
    """It is played in the `batch`, which holds this one deal."""
    cards = {number: card for card, number in numbers(deal.position.trumps).items()}
    return cards[policy_step(trained(), batch, situation(stakes_in(deal)))[0]]


def _is_drawing(deal: Deal) -> bool:
    return deal.position.rules.draw and bool(deal.position.talon)
