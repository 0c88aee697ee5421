"""The evaluators at work on one deal, whose cards are all known."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from ..game import Card, Deal
from ..solver.numbering import numbers
from ..solver.search import best_line
from .batches import batch_of
from .equity import equity_after
from .open_cards import open_chances, open_line
from .opening.features import situation
from .opening.network import trained
from .opening.rollout import DRAWING_PLIES, card_chances, is_rolled_out
from .stakes import stakes_in


class Outlook(NamedTuple):
    """Chances of winning the match, as the cards lie."""

    #: The mover's, after each of his cards.
    by_card: dict[Card, float]
    #: Each seat's, after the best of them.
    by_seat: tuple[float, ...]


def outlook(deal: Deal, known: dict[Card, float] | None = None) -> Outlook:
    """Where nothing is hidden, the mover's chances may be `known` already."""
    if deal.over:
        return Outlook({}, equity_after(deal))
    chances = known or chances_as_dealt(deal)
    best = max(chances, key=chances.__getitem__)
    if deal.position.rules.players == 3:
        return Outlook(chances, equity_after(as_judged(deal, best)))
    own = chances[best]
    return Outlook(chances, (1 - own, own) if deal.position.turn else (own, 1 - own))


def chances_as_dealt(deal: Deal) -> dict[Card, float]:
    """The mover's chance after each card. In a rollout, neither plays as if he saw the cards."""
    if not is_rolled_out(deal.position.rules, len(deal.position.talon)):
        return open_chances(deal)
    cards = deal.position.legal_cards
    chances = card_chances(batch_of(deal), stakes_in(deal), len(deal.plays), deal.position.trumps, cards)
    return dict(zip(cards, chances[0].tolist(), strict=True))


def as_judged(deal: Deal, card: Card) -> Deal:
    """The deal played to its end after `card`, as a bot's evaluator plays it: a rollout draws by seat."""
    if not is_rolled_out(deal.position.rules, len(deal.position.talon)):
        return played_out(deal, open_line(deal, card))
    batch, number = batch_of(deal), numbers(deal.position.trumps)
    batch.draw_by_seat()
    batch.step(number[card])
    cards = {each: card for card, each in number.items()}
    [rolled] = trained().play(batch, situation(stakes_in(deal)), DRAWING_PLIES - len(deal.plays) - 1).tolist()
    line = [*deal.plays, card, *(cards[each] for each in rolled if each in cards)]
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
