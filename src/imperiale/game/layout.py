"""How the cards of a deal lie before play: the shuffle, as a value (rules 2)."""

from dataclasses import dataclass
from random import Random

from .cards import Card, Cards, in_order, pack
from .errors import ImperialError
from .rules import HAND_SIZE, TALON_SIZE
from .scoreboard import require_seat

HIDDEN_IN_TALON = TALON_SIZE - 1


class LayoutError(ImperialError):
    """These cards are no deal. `part` is a hand's seat, "turnup" or "talon"; `card` is the one at fault."""

    def __init__(self, template: str, part: int | str, card: Card | None = None, **details: object) -> None:
        super().__init__(template, card=str(card), **details)
        self.part = part
        self.card = card


@dataclass(frozen=True, slots=True)
class Layout:
    """`talon` is the seven hidden cards, top first. With three players it is empty."""

    dealer: int
    hands: tuple[Cards, ...]
    turnup: Card
    talon: Cards = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "hands", tuple(map(in_order, self.hands)))
        object.__setattr__(self, "talon", tuple(self.talon))

    @staticmethod
    def shuffled(rng: Random, players: int, dealer: int | None = None) -> "Layout":
        """Shuffles and deals. With no `dealer` given, he is drawn by lot."""
        if dealer is None:
            dealer = rng.randrange(players)
        cards = list(pack(players))
        rng.shuffle(cards)
        return laid_out(tuple(cards), players, dealer)

    def check(self, players: int) -> None:
        """Raises unless this is the whole pack for so many players, each card in one place."""
        require_seat(self.dealer, players)
        if len(self.hands) != players:
            raise ImperialError("each of the {players} seats needs a hand", players=players)
        undealt = set(pack(players))
        for part, cards, size in self._parts():
            if len(cards) != size:
                raise LayoutError(
                    "there are {found} cards here, not {size}", part, found=len(cards), size=size
                )
            for card in cards:
                if card in undealt:
                    undealt.remove(card)
                elif card in pack(players):
                    raise LayoutError("{card} is dealt twice", part, card)
                else:
                    raise LayoutError("{card}: sixes belong to the game for three", part, card)
        if players == 3 and self.talon:
            raise LayoutError("three players have no talon", "talon")
        if players == 3 and self.turnup not in self.hands[self.dealer]:
            raise LayoutError(
                "the turn-up must be a card of the dealer's hand, and {card} is not", "turnup", self.turnup
            )

    def _parts(self) -> list[tuple[int | str, Cards, int]]:
        parts: list[tuple[int | str, Cards, int]] = [(*seated, HAND_SIZE) for seated in enumerate(self.hands)]
        if len(self.hands) == 2:
            parts += [("turnup", (self.turnup,), 1), ("talon", self.talon, HIDDEN_IN_TALON)]
        return parts


def laid_out(cards: Cards, players: int, dealer: int) -> Layout:
    """Deals a pack from its top: twelve cards to each seat from the first, the turn-up, and the talon."""
    hands = tuple(cards[seat * HAND_SIZE : (seat + 1) * HAND_SIZE] for seat in range(players))
    if rest := cards[players * HAND_SIZE :]:
        return Layout(dealer, hands, rest[0], rest[1:])
    return Layout(dealer, hands, hands[dealer][-1])
