"""The cards of a deal in play, all in sight. It knows what they earn, but not the score."""

from typing import NamedTuple, TypeVar

from .cards import Card, Cards, Suit, in_order, without
from .claims import COUNTER, IMPERIAL, Claim, in_turn, trick_claims
from .events import Dealt, Drew, Event, Played, Reason, Showed, Took
from .illegal import NotDealt
from .imperials import SEQUENCES, WHITE, Imperial, is_white, showable, tombee_lacks
from .layout import Layout
from .point import announce
from .rules import Rules
from .tricks import best_card, broken_rule, playable

T = TypeVar("T")

#: What a step brings about, in order. Each step below adds to the list that it is given.
Happenings = list[Event | Claim]


class Position(NamedTuple):
    rules: Rules
    dealer: int
    turnup: Card
    hands: tuple[Cards, ...]
    #: What still lies there, top first. The turn-up is its last card.
    talon: Cards
    #: None once the hands are empty.
    turn: int | None
    trick: Cards
    #: For each seat, the cards that it has played, and those in the tricks that it has won.
    played: tuple[Cards, ...]
    won: tuple[Cards, ...]
    #: The seats with a white imperial yet to score.
    white: frozenset[int]
    #: The four cards of each imperial that has scored.
    spent: frozenset[Cards]

    @staticmethod
    def start(rules: Rules, layout: Layout) -> tuple["Position", Happenings]:
        """All that comes before the first lead (rules 3)."""
        dealer, turnup, hands = layout.dealer, layout.turnup, layout.hands
        seats = in_turn(dealer, rules.players)
        best_point, said = announce(hands, seats)
        position = Position(
            rules,
            dealer,
            turnup,
            hands,
            talon=(*layout.talon, turnup) if layout.talon else (),
            turn=best_point if rules.first_lead == "point" else seats[0],
            trick=(),
            played=((),) * rules.players,
            won=((),) * rules.players,
            white=frozenset(seat for seat in seats if is_white(hands[seat])),
            spent=frozenset(),
        )
        log: Happenings = [Dealt(dealer, turnup)]
        if rules.turnup_scores and turnup in rules.honours(turnup.suit):
            log.append(Claim(dealer, Reason.TURNUP, COUNTER, (turnup,)))
        if rules.show == "deal":
            for seat in seats:
                position = position._show(seat, log)
        log += said
        if rules.point_scores:
            log.append(Claim(best_point, Reason.POINT, COUNTER))
        return position, log

    @property
    def trumps(self) -> Suit:
        return self.turnup.suit

    @property
    def tricks(self) -> tuple[int, ...]:
        """How many tricks each seat has won."""
        return tuple(len(cards) // len(self.won) for cards in self.won)

    @property
    def legal_cards(self) -> Cards:
        if self.turn is None:
            return ()
        return playable(self.rules, self.hands[self.turn], self.trick, self.turnup.suit, not any(self.won))

    def play(self, card: Card) -> tuple["Position", Happenings]:
        # Built field by field: `_replace` would make every card a fifth slower.
        rules, dealer, turnup, hands, talon, seat, trick, played, won, white, spent = self
        if seat is None:
            raise NotDealt(card)
        if card not in self.legal_cards:
            raise broken_rule(card, hands[seat], trick, turnup.suit)(card, seat)
        log: Happenings = [Played(seat, card)]
        hands = with_seat(hands, seat, without(hands[seat], card))
        played = with_seat(played, seat, (*played[seat], card))
        trick, turn = (*trick, card), (seat + 1) % rules.players
        if len(trick) < rules.players:
            return Position(rules, dealer, turnup, hands, talon, turn, trick, played, won, white, spent), log
        winner = (turn + trick.index(best_card(trick, turnup.suit))) % rules.players
        won, leader = with_seat(won, winner, won[winner] + trick), winner if hands[winner] else None
        position = Position(rules, dealer, turnup, hands, talon, leader, (), played, won, white, spent)
        return position._after_trick(winner, trick, log), log

    def _after_trick(self, winner: int, trick: Cards, log: Happenings) -> "Position":
        """Honours, drawing, imperials, the tombée (rules 4.5); after the last, the tricks (rules 6)."""
        position, rules = self, self.rules
        log.append(Took(winner, trick))
        if honours := [card for card in rules.honours(self.turnup.suit) if card in trick]:
            log.append(Claim(winner, Reason.HONOURS, COUNTER * len(honours), tuple(honours)))
        if rules.draw and self.talon:
            position = position._draw(winner, log)._draw(1 - winner, log)
        if rules.show == "trick":
            position = position._show(winner, log)
        position = position._score_tombee(winner, log)
        if self.turn is None:
            log += trick_claims(rules, self.dealer, self.tricks)
        return position

    def _draw(self, seat: int, log: Happenings) -> "Position":
        card = self.talon[0]
        log.append(Drew(seat, card))
        hand = in_order((*self.hands[seat], card))
        return self._replace(hands=with_seat(self.hands, seat, hand), talon=self.talon[1:])

    def _show(self, seat: int, log: Happenings) -> "Position":
        turned = self.turnup if seat == self.dealer and self.talon else None
        position, white = self, seat in self.white
        for imperial in showable(self.hands[seat], turned, white, self.spent, self.rules.turned_set):
            position = position._score(seat, imperial, log)
        return position

    def _score_tombee(self, seat: int, log: Happenings) -> "Position":
        trumps, won = self.turnup.suit, self.won[seat]
        cards = SEQUENCES[trumps]
        if cards[-1] not in won or cards in self.spent:  # The ace settles it quickly for most tricks.
            return self
        if tombee_lacks(trumps, self.hands[seat] + self.played[seat], won):
            return self
        return self._score(seat, Imperial(Reason.TOMBEE, cards), log)

    def _score(self, seat: int, imperial: Imperial, log: Happenings) -> "Position":
        log += Showed(seat, *imperial), Claim(seat, imperial.kind, IMPERIAL, imperial.cards)
        if imperial == WHITE:
            return self._replace(white=self.white - {seat})
        return self._replace(spent=self.spent | {imperial.cards})


def with_seat(items: tuple[T, ...], seat: int, item: T) -> tuple[T, ...]:
    """One item for each seat, with this seat's changed."""
    changed = list(items)
    changed[seat] = item
    return tuple(changed)
