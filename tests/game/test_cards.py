"""Rules 1, and how cards are spelt."""

import copy
import pickle
from collections import defaultdict
from itertools import product

import pytest

from imperiale import Card, ImperialError, Rank, Rules, Suit
from imperiale.game.cards import of_suit, pack
from imperiale.game.spelling import RANKS, SUITS, clean_spelling
from tests.support import cards


def test_1_1_two_players_use_32_cards_with_the_ace_below_the_jack():
    assert len(set(pack(2))) == 32
    by_rank = sorted(of_suit(pack(2), Suit.SPADES), key=lambda card: -card.rank)
    assert tuple(by_rank) == cards("KS QS JS AS 10S 9S 8S 7S")


def test_1_2_three_players_add_the_sixes_below_the_sevens():
    assert set(pack(3)) - set(pack(2)) == set(cards("6S 6H 6D 6C"))
    assert Rank.SIX < Rank.SEVEN


def test_1_3_card_values():
    assert [card.value for card in cards("KS QS JS AS 10S 9S 8S 7S 6S")] == [10, 10, 10, 11, 10, 9, 8, 7, 6]
    assert sum(card.value for card in pack(2)) == 300


@pytest.mark.parametrize(
    ("rules", "honours"),
    [
        ("talon", "KH QH JH 7H"),
        ("talon ace_honour=yes", "KH QH JH AH 7H"),
        ("talon six_honour=yes", "KH QH JH 7H"),
        ("talon players=3", "KH QH JH 7H"),
        ("three", "KH QH JH AH 6H"),
    ],
)
def test_1_5_honours(rules, honours):
    assert Rules.parse(rules).honours(Suit.HEARTS) == cards(honours)


@pytest.mark.parametrize(
    ("spellings", "clean"),
    [
        ("10H th Th H10 hT 10♥ 10♡ ♥10 10♥️ 10❤️ １０Ｈ", "10H"),
        ("QS qs SQ Д♠ д♤ ДS D♠ d♠️", "QS"),
        ("AD Т♦ т♦ A♦ А♦ DA", "AD"),
        ("KC К♣ R♣ КС", "KC"),
        ("JD В♦ V♦ DJ", "JD"),
    ],
)
def test_every_spelling_is_the_same_card(spellings, clean):
    assert {str(Card.parse(spelling)) for spelling in spellings.split()} == {clean}


@pytest.mark.parametrize(
    ("spellings", "clean"),
    [
        ("тч, ТЧ, туз чирва, Туз чирв, чирвовий туз, т чирва", "AH"),
        ("ace of hearts, as de cœur, AS DE COEUR", "AH"),
        ("тт, туз треф, as de trèfle, a clubs, as ♣", "AC"),
        ("дп, пікова дама, дама пік, Queen of Spades, dame de pique, D pique", "QS"),
        ("9б, дев'ятка бубна, дев’ятка бубон, nine diamonds, neuf de carreau", "9D"),
        ("as, a spades, as de pique", "AS"),
    ],
)
def test_a_card_can_be_named_as_people_say_it(spellings, clean):
    assert {str(Card.parse(spelling)) for spelling in spellings.split(",")} == {clean}


def test_no_spelling_can_be_read_as_two_cards():
    meanings = defaultdict(set)
    for (rank, clean_rank), (suit, clean_suit) in product(RANKS.items(), SUITS.items()):
        for spelling in rank + suit, suit + rank:
            if clean_spelling(spelling):
                meanings[spelling].add(clean_rank + clean_suit)
    # D before a letter is diamonds: the French queen needs a sign or a word.
    assert {spelling for spelling, found in meanings.items() if len(found) > 1} == {"dт", "тd"}
    assert clean_spelling("dт") == clean_spelling("тd") == "AD"


@pytest.mark.parametrize(
    "text", ["", "K", "1H", "5S", "11H", "KX", "RS", "DD", "KSS", "♠♠", "піка", "трефа", "туз"]
)
def test_what_is_no_card(text):
    with pytest.raises(ImperialError, match="is no card"):
        Card.parse(text)


def test_a_card_is_a_frozen_value():
    card = Card.parse("KS")
    assert card == Card(Rank.KING, Suit.SPADES) == pickle.loads(pickle.dumps(card)) == copy.deepcopy(card)
    with pytest.raises(AttributeError):
        card.rank = Rank.SEVEN
