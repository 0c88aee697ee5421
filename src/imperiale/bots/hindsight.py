"""The evaluators at work on one deal, whose cards are all known."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from ..game import Card, Deal
from ..solver.batch import Batch
from ..solver.numbering import numbers
from ..solver.search import best_line
from .equity import equity_after
from .open_cards import open_chances, open_line
from .opening.features import situation
from .opening.network import trained
from .opening.rollout import DRAWING_PLIES, batch_of, card_chances, is_rolled_out, policy_step
from .stakes import stakes_in


class Outlook(NamedTuple):
    """Chances of winning the match, as the cards lie."""

    #: The mover's, after each of his cards.
    by_card: dict[Card, float]
    #: Each seat's, after the best of them.
    by_seat: tuple[float, ...]


def outlook(deal: Deal, hurried: bool = False) -> Outlook:
    if deal.over:
        return Outlook({}, equity_after(deal))
    chances = chances_as_dealt(deal, hurried)
    best = max(chances, key=chances.__getitem__)
    if deal.position.rules.players == 3:
        return Outlook(chances, equity_after(as_judged(deal, best)))
    own = chances[best]
    return Outlook(chances, (1 - own, own) if deal.position.turn else (own, 1 - own))


def chances_as_dealt(deal: Deal, hurried: bool = False) -> dict[Card, float]:
    """The mover's chance after each card. In a rollout, neither plays as if he saw the cards.

    There, one who is `hurried` tries only the policy's own card.
    """
    if not is_rolled_out(deal.position.rules, len(deal.position.talon)):
        return open_chances(deal, hurried)
    cards = (_policys_card(deal, batch_of(deal)),) if hurried else deal.position.legal_cards
    chances = card_chances(batch_of(deal), stakes_in(deal), len(deal.plays), deal.position.trumps, cards)
    return dict(zip(cards, chances[0].tolist(), strict=True))


def as_judged(deal: Deal, card: Card, hurried: bool = False) -> Deal:
    """The deal played to its end after `card`, as a bot's evaluator plays it: a rollout draws by seat."""
    if not is_rolled_out(deal.position.rules, len(deal.position.talon)):
        return played_out(deal, open_line(deal, card, hurried))
    batch, number = batch_of(deal), numbers(deal.position.trumps)
    batch.draw_by_seat()
    batch.step(number[card])
    line = [*deal.plays, card]
    while len(line) < DRAWING_PLIES and batch.legal()[0]:
        line.append(_policys_card(deal, batch))
    order = batch.deals["talon"][0].tolist()
    talon = tuple(sorted(deal.layout.talon, key=lambda hidden: order.index(1 << number[hidden])))
    opened = played_out(
        Deal.start(deal.position.rules, replace(deal.layout, talon=talon), deal.opening), line
    )
    return played_out(opened, best_line(opened, stakes_in(deal).quick.payoff))


def played_out(deal: Deal, line: Iterable[Card]) -> Deal:
    for card in line:
        if not deal.over:
            deal = deal.play(card)
    return deal


def _policys_card(deal: Deal, batch: Batch) -> Card:
    """It is played in the `batch`, which holds this one deal."""
    cards = {number: card for card, number in numbers(deal.position.trumps).items()}
    return cards[policy_step(trained(), batch, situation(stakes_in(deal)))[0]]
