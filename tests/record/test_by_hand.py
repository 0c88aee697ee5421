"""Records as players write them, in their own languages and habits."""

import itertools
import re
import unicodedata

import pytest

from imperiale import RecordError, RecordWarning, dumps, loads
from tests.support import VECTORS

pytestmark = pytest.mark.filterwarnings("error")


def by_hand(name):
    return (VECTORS / "by-hand" / f"{name}.imp").read_text(encoding="utf-8")


CLEAN = (VECTORS / "typed" / "clean.imp").read_text(encoding="utf-8")
UKRAINIAN, FRENCH = by_hand("ukrainian-keys"), by_hand("french-keys")
HAND = "KS JS 9S KH QH 7H AD 9D KC 10C 9C 7C"


def with_hand(text):
    return CLEAN.replace(HAND, text)


def with_tricks(pattern, key="Play:"):
    def rewritten(found):
        return key + "".join(pattern.format(*each) for each in enumerate(found[1].split(" / "), 1))

    return re.sub("Play: (.*)", rewritten, CLEAN)


def in_words(pattern, ranks, suits):
    names = dict(
        zip(["K", "Q", "J", "A", "10", "9", "8", "7", *"SHDC"], f"{ranks} {suits}".split(), strict=True)
    )
    return re.sub(
        r"\b(10|[KQJA7-9])([SHDC])\b", lambda card: pattern.format(*map(names.get, card.groups())), CLEAN
    )


@pytest.mark.parametrize(
    "typed",
    [
        UKRAINIAN.upper(),
        UKRAINIAN.replace("Козир", "відкрита карта").replace("deals 2", "2 здачі"),
        UKRAINIAN.replace("талон", "З талоном"),
        FRENCH.upper(),
        FRENCH.replace("Règles", "regles").replace(" :", "\u202f:").replace("deals 2", "2 donnes"),
        unicodedata.normalize("NFD", FRENCH),
        in_words("{} of {}", "king queen jack ace ten nine eight seven", "spades hearts diamonds clubs"),
        in_words("{} de {},", "roi dame valet as dix neuf huit sept", "pique cœur carreau trèfle"),
        in_words("{} {}", "R D V As 10 9 8 7", "pique coeur carreau trefle"),
        in_words("{} {}", "король дама валет туз десятка дев’ятка вісімка сімка", "пік чирв бубон треф"),
        in_words("{1}{0}", "К Д В Т 10 9 8 7", "п ч б т"),
        with_hand("♠ K J 9 ♥ K Q 7 ♦ A 9 ♣ K 10 9 7."),
        with_hand("\n♠️: K, J, 9\n♥️: K, Q, 7\n♦️: A, 9\n♣️: K, 10, 9, 7"),
        with_hand("KJ9♠ KQ7♥ A9♦ KT97♣"),
        with_hand("K J 9 of spades, K Q 7 of hearts, A 9 of diamonds, K 10 9 7 of clubs"),
        with_hand("S: KJ9 H: KQ7 D: A9 C: KT97"),
        with_hand("♠RV9 ♥RD7 ♦A9 ♣R1097"),
        with_hand("піка К В 9; чирва К Д 7; бубна Т 9; трефа К 10 9 7"),
        CLEAN.replace("Hand 1:", "Hand 1 (Ann):"),
        with_tricks("\n{}) {}"),
        with_tricks("\n{}: {}"),
        with_tricks("\n{} {}"),
        with_tricks(" {}.{}"),
        with_tricks("\nВзятка {}: {}"),
        with_tricks("\nLevée {} : {}"),
        with_tricks("\nTrick #{} - {}"),
        with_tricks("\nTrick {}\n{}", key=""),
        with_tricks(" {1}?! |"),
        CLEAN.replace("8H / KC 8C", "8H!! — KC–8C"),
        CLEAN.replace("JD 8D\n", "JD 8D (7S)\n"),
        CLEAN.replace("Talon: AH", "Talon: 7S AH"),
        CLEAN.replace("Dealer: 2", "=== Здача 1 ===\nDealer: 2.").replace(
            "Dealer: 1", "---\nDonne 2 :\nDealer: 1"
        ),
        CLEAN.replace("Dealer: 1", "Second deal\nDealer: 1"),
        f"```text\n{CLEAN}```",
        f"~~~\n{CLEAN}~~~",
        re.sub("(?m)^", "> ", CLEAN),
        re.sub("(?m)^(.*:)", r"**\1**", CLEAN),
        re.sub("(?m)^(.+)$", "\u202a\\1\u202c", CLEAN),
        "Olena, [26.12.2026 19:30]\n" + CLEAN,
        "Hand 1 (Ann): a strong one\n" + CLEAN,
        "Гра: у п'ятницю\nSalon: Paris\nDate: 3 May, 19:30\nПартія: перша\n" + CLEAN,
    ],
    ids=itertools.count(),
)
def test_the_like_of_the_vectors_is_the_same_match(typed):
    assert dumps(loads(typed)) == CLEAN


@pytest.mark.parametrize(
    "heading",
    [
        "Рахунок: 4+20 0+0\nГравець 2: Олена\nRules: classic capot=no\nФормат: до 6 імперіалів",
        "Правила: класична capot=no\nФормат: race 6\nгравець 2: Олена\nРАХУНОК: 4+20 : 0+0",
        "RÈGLES : classique capot=no\nFormat : En 6 impériales\nJoueur 2 : Олена\nScore : 4+20 0+0",
    ],
)
def test_a_heading_in_another_language_is_written_in_english(heading):
    assert (
        dumps(loads(heading)) == "Rules: classic capot=no\nFormat: race 6\nPlayer 2: Олена\nScore: 4+20 0+0\n"
    )


@pytest.mark.parametrize(
    "line",
    [
        "Length: deals 1",
        "race 3",
        "Тривалість: 3 здачі",
        "Start: 4+20 0+0",
        "Рахунок: 5:3",
        "Гравці: Олена і Бен",
        "Правила: як у дідуся",
        "Variant: classic",
        "*Format*: short",
        "capot=yes",
        "[19:30] Ann: Player 1: Ann",
    ],
)
def test_a_title_that_looks_like_a_setting_gets_a_warning(line):
    with pytest.warns(
        RecordWarning, match=re.escape(f"“{line.replace('*', '')}” looks like a setting")
    ) as caught:
        assert dumps(loads(f"Friday\n{line}\n{CLEAN}")) == CLEAN
    assert caught[0].message.line == 2


@pytest.mark.parametrize(
    ("text", "line", "says"),
    [
        (CLEAN + "\n" + CLEAN, 18, "a second match begins here"),
        (CLEAN + "Rematch: Friday\n" + UKRAINIAN, 18, "a second match begins here"),
        ("[26.12.26, 19:30:05] Олена: " + CLEAN, 1, "messenger"),
        (re.sub("(?m)^(?=.)", "26/12/2026, 19:30 - Ann: ", CLEAN), 1, "messenger"),
        (CLEAN.replace("Dealer: 1", "Ann: Dealer: 1"), 11, "messenger"),
        (CLEAN.replace("Dealer: 1", "Olena, [26.12.2026 19:30]\nDealer: 1"), 11, "messenger"),
        (in_words("{}{}", "R D V A 10 9 8 7", "P C K T"), 5, "RP is no card: French suit letters"),
        (CLEAN.replace("Play: KH 8H", "Play: KH 8"), 9, "8 is no card: its suit is missing"),
        (CLEAN.replace("Play: KH 8H", "Play: KH 8H (9H!)"), 9, "begin a comment with #"),
        (UKRAINIAN.replace("Козир: 7♠", "Козир: піка"), 7, "its rank is missing"),
        (UKRAINIAN.replace("Здавач: 2", "Здавачь: 2"), 4, "did you mean Здавач"),
        (UKRAINIAN.replace("талон", "пікет"), 1, "no rules called пікет"),
        (with_hand("♠K J X ♥K Q 7 ♦A 9 ♣K 10 9 7"), 5, "X is no card"),
        (with_hand("♠KJ ♥KQ7 ♦A9 ♣K1097"), 5, "11 cards here"),
        (CLEAN.replace("Talon: AH AS", "Talon: AH 7S AS"), 8, "8 cards here"),
        (CLEAN.replace("Dealer: 1", "Deal: 1"), 11, "did you mean Dealer"),
    ],
    ids=itertools.count(),
)
def test_what_is_ambiguous_or_wrong_is_told_by_its_cause(text, line, says):
    with pytest.raises(RecordError, match=says) as caught:
        loads(text)
    assert caught.value.line == line
