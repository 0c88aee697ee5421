"""Which cards a searching bot favours before it has looked.

A head start is counted in the noise of one guessed deal, and is shared out over all the deals searched. So it
decides among a few guesses, and fades among many.
"""

from ..game import Card, View
from ..game.marks import breaks, unshown_imperials
from .choices import cards_out
from .novice import is_top

NATURAL_CARD = 2.5
# For the first three leads with a talon, whose guesses are the dearest and the noisiest. They are rounded
# from a least-squares fit to the bot's own weighings.
TOP_OF_ITS_SUIT = 10.0
FOR_EACH_RANK = 0.6
RISKS_AN_HONOUR = -1.5
BREAKS_AN_IMPERIAL = -5.5


def head_starts(view: View, natural: Card, casual: bool) -> dict[Card, float]:
    if casual or view.trick or not view.rules.draw or view.talon_size <= 2:
        return {natural: NATURAL_CARD}
    return {card: _as_early_lead(view, card) for card in view.legal_cards}


def _as_early_lead(view: View, card: Card) -> float:
    assert view.trumps
    start = BREAKS_AN_IMPERIAL * len(breaks(view, card)) if unshown_imperials(view) else 0
    if is_top(card, cards_out(view)):
        return start + TOP_OF_ITS_SUIT
    return (
        start + FOR_EACH_RANK * (card.rank - 10) + RISKS_AN_HONOUR * (card in view.rules.honours(view.trumps))
    )
