"""From the fields of one deal to the match after it."""

from itertools import islice

from ..game import Card, IllegalCard, Layout, Match, Rank
from ..game.layout import HIDDEN_IN_TALON, LayoutError
from ..game.scoreboard import require_seat
from .errors import RecordError, at_line
from .fields import Field, is_unknown
from .read_heading import read_seat
from .written_cards import MOST_CARDS, Written, written_cards, written_hand


def read_deal(match: Match, given: dict[str, Field]) -> Match:
    players, first_line = match.rules.players, given["Dealer"].line
    dealer = read_seat(given["Dealer"], players)
    # An unfinished deal is the fault of no one line: a card may be missing anywhere in it.
    with at_line(None if match.current else first_line):
        match.require_between_deals()
        match.require_dealer(dealer)
    for field in given.values():
        if field.seat is not None:
            with at_line(field.line):
                require_seat(field.seat, players, first=1)
    match = _deal(match, dealer, given)
    for written in written_cards(given["Play"]) if "Play" in given else ():
        try:
            match = match.play(written.card)
        except IllegalCard as error:
            if twin_card(written) in match.legal_cards and error.reason == "not-in-hand":
                raise mixed_up(error, written.line) from error
            raise RecordError(error.template, written.line, **error.details) from error
    return match


def _deal(match: Match, dealer: int, given: dict[str, Field]) -> Match:
    players = match.rules.players
    names: dict[int | str, str] = {seat: f"Hand {seat + 1}" for seat in range(players)}
    names["turnup"] = "Turn-up"
    if players == 2 or "Talon" in given:
        names["talon"] = "Talon"
    parts = {part: cards_of(given, name) for part, name in names.items()}
    turnup = turnup_of(given).card
    if len(talon := parts.get("talon", [])) == HIDDEN_IN_TALON + 1:  # The turn-up is of the talon too.
        parts["talon"] = talon[:-1] if talon[-1].card is turnup else talon[talon[0].card is turnup :]
    cards = {part: tuple(written.card for written in found) for part, found in parts.items()}
    hands = tuple(cards[seat] for seat in range(players))
    try:
        return match.deal_cards(Layout(dealer, hands, turnup, cards.get("talon", ())))
    except LayoutError as error:
        lines = [written.line for written in parts[error.part] if written.card is error.card]
        line = lines[-1] if lines else given[names[error.part]].line
        dealt = [written for found in parts.values() for written in found]
        twins = {twin_card(written) for written in dealt if written.card is error.card} - {None}
        if twins.difference(written.card for written in dealt):
            raise mixed_up(error, line) from error
        raise RecordError(error.template, line, **error.details) from error


def cards_of(given: dict[str, Field], name: str) -> list[Written]:
    if name not in given:
        raise RecordError("this deal has no {key} line", given["Dealer"].line, key=name)
    field = given[name]
    if field.key == "Hand" and is_unknown(field):
        raise RecordError("a record from one hand has one deal", field.line)
    cards = written_hand(field) if field.key == "Hand" else list(islice(written_cards(field), MOST_CARDS))
    if len(cards) >= MOST_CARDS:
        raise RecordError("there are far too many cards here", field.line)
    return cards


def turnup_of(given: dict[str, Field]) -> Written:
    if len(cards := cards_of(given, "Turn-up")) != 1:
        raise RecordError("the turn-up is one card", given["Turn-up"].line)
    return cards[0]


def twin_card(written: Written) -> Card | None:
    """The card that was meant, if a T in its spelling was taken from the wrong alphabet."""
    spelling = written.spelling.upper().replace(" ", "")
    for letter, read_as, rank in ("T", Rank.TEN, Rank.ACE), ("Т", Rank.ACE, Rank.TEN):
        if written.card.rank is read_as and letter in spelling and len(spelling) == 2:
            return Card(rank, written.card.suit)
    return None


def mixed_up(error: Exception, line: int | None) -> RecordError:
    return RecordError("{fault}; mind that Cyrillic Т is the ace and Latin T is the ten", line, fault=error)
