"""What sets a card apart from a better one while two players draw. It needs the view alone, and no search."""

from collections.abc import Iterator

from ...bots.choices import cards_out
from ...bots.novice import is_top
from ...game import Card, Showed, View
from ...game.cards import of_suit
from ...game.imperials import IN_HAND
from ...game.marks import breaks, card_to_beat, known_cards
from ...game.tricks import beats
from ...words.review import Effect, Harm

MOST_CONTRASTS = 2


def contrast(view: View, card: Card, best: Card) -> tuple[Effect, ...]:
    """The weightiest facts that hold of `card` and not of `best`."""
    spared = list(_facts(view, best))
    own = [fact for fact in _facts(view, card) if fact not in spared]
    return tuple(own[:MOST_CONTRASTS] or _beside(view, card, best))


def _facts(view: View, card: Card) -> Iterator[Effect]:
    assert view.trumps and view.turnup
    broken = dict.fromkeys(imperial.cards for imperial in breaks(view, card))
    yield from (Effect(Harm.GIVES_UP, cards) for cards in broken)
    yield from (hope for hope in _hopes(view) if card in hope.cards and hope.cards not in broken)
    honour = card in view.rules.honours(view.trumps)
    if (led := card_to_beat(view)) is None:
        top = is_top(card, tuple(out for out in cards_out(view) if out is not view.turnup))
        if honour and not top:
            yield Effect(Harm.RISKS_HONOUR)
        yield Effect(Harm.SPENDS_TOP if top else Harm.CAN_BE_BEATEN)
    elif not beats(card, led, view.trumps):
        yield Effect(Harm.DUCKS)
        if honour:
            yield Effect(Harm.LOSES_HONOUR)
    elif view.talon_size == view.rules.players:
        yield Effect(Harm.LEAVES_TURNUP, (view.turnup,))
    else:
        yield Effect(Harm.TAKES)
    if card.suit is view.trumps:
        yield Effect(Harm.SPENDS_TRUMP)


def _hopes(view: View) -> Iterator[Effect]:
    """The imperials that one drawn card would complete."""
    assert view.seat is not None
    drawable = set(cards_out(view)).difference(known_cards(view, 1 - view.seat))
    shown = [event.cards for event in view.events if isinstance(event, Showed)]
    for _, cards in IN_HAND:
        lacking = set(cards).difference(view.hand)
        if len(lacking) == 1 and lacking <= drawable and cards not in shown:
            yield Effect(Harm.ENDS_HOPE, cards)


def _beside(view: View, card: Card, best: Card) -> Iterator[Effect]:
    """For two cards that do the same to the trick."""
    assert view.trumps
    longer = len(of_suit(view.hand, card.suit)) - len(of_suit(view.hand, best.suit))
    if best in view.rules.honours(view.trumps) and card not in view.rules.honours(view.trumps):
        yield Effect(Harm.HOLDS_HONOUR, (best,))
    elif best.suit is view.trumps is not card.suit:
        yield Effect(Harm.DRAWS_NO_TRUMP)
    elif card.rank > best.rank:
        yield Effect(Harm.SPENDS_HIGHER)
    elif longer:
        yield Effect(Harm.LONGER_SUIT if longer > 0 else Harm.SHORTER_SUIT)
