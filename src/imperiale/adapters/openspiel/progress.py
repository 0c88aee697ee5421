"""A match with its shuffles taken apart into chance moves.

First the lot names the first dealer. Then each deal takes one move a card: the turn-up, the rest of
each hand in the order of the seats, and the talon from the top.
"""

from typing import NamedTuple

import pyspiel

from ...game import Layout, Match
from ...game.cards import pack
from ...game.rules import HAND_SIZE
from ..encoding import CARDS, action_of, card_of

CHANCE = int(pyspiel.PlayerId.CHANCE)
TERMINAL = int(pyspiel.PlayerId.TERMINAL)

Actions = tuple[int, ...]

_PACKS = {players: tuple(map(action_of, pack(players))) for players in (2, 3)}


class Progress(NamedTuple):
    match: Match
    player: int
    legal: Actions
    #: While chance moves: the dealer, once he is known, and the cards dealt so far.
    dealer: int | None = None
    dealt: Actions = ()

    @staticmethod
    def at(match: Match) -> "Progress":
        if (turn := match.turn) is not None:
            return Progress(match, turn, tuple([card.index for card in match.legal_cards]))
        if match.over:
            return Progress(match, TERMINAL, ())
        players, dealer = match.rules.players, match.next_dealer
        return Progress(match, CHANCE, tuple(range(players)) if dealer is None else _PACKS[players], dealer)

    def after(self, action: int) -> "Progress":
        match, player, legal, dealer, dealt = self
        if player != CHANCE:
            return Progress.at(match.play(card_of(action)))
        if action not in legal:
            raise ValueError(f"{action} is not among the chance outcomes {legal}")
        if dealer is None:
            return Progress(match, CHANCE, _PACKS[match.rules.players], action)
        if len(legal) == 1:
            return Progress.at(match.deal_cards(_layout(match.rules.players, dealer, (*dealt, action))))
        place = legal.index(action)
        return Progress(match, CHANCE, legal[:place] + legal[place + 1 :], dealer, (*dealt, action))

    def __deepcopy__(self, memo: object) -> "Progress":
        """OpenSpiel clones a state by copying deeply, which a frozen value does not need."""
        return self


def chance_moves(layout: Layout) -> list[int]:
    """The moves that deal `layout`, once its dealer is known."""
    held = [card for hand in layout.hands for card in hand if card is not layout.turnup]
    return [action_of(card) for card in (layout.turnup, *held, *layout.talon)]


def _layout(players: int, dealer: int, dealt: Actions) -> Layout:
    turnup, *cards = [CARDS[action] for action in dealt]
    if players == 3:
        cards.insert(dealer * HAND_SIZE, turnup)
    hands = tuple([tuple(cards[seat * HAND_SIZE : (seat + 1) * HAND_SIZE]) for seat in range(players)])
    return Layout(dealer, hands, turnup, tuple(cards[players * HAND_SIZE :]))
