"""What a careful player keeps in mind, worked out from his view alone."""

from .cards import Card, Cards, in_order
from .events import Drew, Played, Reason, Showed, Took
from .imperials import SEQUENCES, Imperial, is_white, showable, tombee_lacks
from .tricks import beats, best_card
from .view import View


def played_cards(view: View, seat: int | None = None) -> Cards:
    """The cards played in this deal, in order: all, or one seat's."""
    return tuple([e.card for e in view.events if type(e) is Played and seat in (None, e.seat)])


def won_cards(view: View, seat: int | None = None) -> Cards:
    """The cards in finished tricks: all, or those that one seat has won."""
    return tuple([c for e in view.events if type(e) is Took and seat in (None, e.seat) for c in e.cards])


def last_trick(view: View) -> tuple[Played, ...]:
    plays = [event for event in view.events if isinstance(event, Played)]
    finished = len(plays) - len(view.trick)
    return tuple(plays[:finished][-view.rules.players :])


def card_to_beat(view: View) -> Card | None:
    """The best card of the trick so far."""
    return best_card(view.trick, view.trumps) if view.trick and view.trumps else None


def known_cards(view: View, seat: int) -> Cards:
    """The cards that everyone has seen in a seat's hand, and that are still there."""
    if (turnup := view.turnup) is None:
        return ()
    known = {turnup} if view.rules.players == 3 and seat == view.dealer else set()
    for event in view.events:
        if type(event) is Showed and event.seat == seat:
            known.update(card for card in event.cards if card is not turnup)  # It may lie in the talon.
        elif type(event) is Drew and event.seat == seat and event.card is turnup:
            known.add(turnup)
    return in_order(known.difference(played_cards(view))) if known else ()


def unshown_imperials(view: View) -> list[Imperial]:
    """The imperials that the seat holds, and will show if it wins a trick and still has their cards."""
    if view.rules.show != "trick" or view.turn is None or not view.dealt or view.seat is None:
        return []
    white = is_white(view.dealt.hand) and not view.tricks[view.seat]
    turned = view.turnup if view.seat == view.dealer and view.talon_size else None
    return showable(view.hand, turned, white, _spent(view), view.rules.turned_set)


def tombee_under_way(view: View) -> Cards:
    """The jack and ace of trumps that the seat has yet to win, if it has a tombée in the making."""
    trumps, seat = view.trumps, view.seat
    if trumps is None or seat is None or view.turn is None or SEQUENCES[trumps] in _spent(view):
        return ()
    lacking = tombee_lacks(trumps, view.hand + played_cards(view, seat), won_cards(view, seat))
    king, queen, _, _ = SEQUENCES[trumps]
    out_of_reach = {king, queen, *won_cards(view)}
    if view.talon_size and not view.rules.draw and view.turnup:
        out_of_reach.add(view.turnup)
    return () if out_of_reach.intersection(lacking) else lacking


def breaks(view: View, card: Card) -> list[Imperial]:
    """The imperials that playing `card` gives up, and that another legal card would keep."""
    legal = view.legal_cards
    lost = _given_up(view, card) if card in legal else []
    return [imperial for imperial in lost if any(imperial not in _given_up(view, other) for other in legal)]


def no_choice_left(view: View) -> bool:
    """Can it no longer matter in which order the seat plays its cards?

    So it is when they are of one suit and score alike, and no card still out ranks between them.
    """
    hand, trumps = view.hand, view.trumps
    if trumps is None or view.turn is None or not hand or (view.rules.draw and view.talon_size):
        return False
    if len(hand) == 1:
        return True
    if hand[0].suit is not hand[-1].suit or unshown_imperials(view):
        return False
    scoring = {*view.rules.honours(trumps), *SEQUENCES[trumps]}
    if scoring.intersection(hand) or (not view.format.is_race and len({card.value for card in hand}) > 1):
        return False
    gone = {card.index for card in hand + won_cards(view)}
    return gone.issuperset(range(hand[0].index, hand[-1].index))


def _given_up(view: View, card: Card) -> list[Imperial]:
    lost = [imperial for imperial in unshown_imperials(view) if card in imperial.cards]
    trumps, best = view.trumps, card_to_beat(view)
    beaten = trumps and best and not beats(card, best, trumps)
    if trumps and beaten and set(tombee_under_way(view)).intersection((*view.trick, card)):
        lost.append(Imperial(Reason.TOMBEE, SEQUENCES[trumps]))
    return lost


def _spent(view: View) -> list[Cards]:
    return [event.cards for event in view.events if type(event) is Showed and event.cards]
