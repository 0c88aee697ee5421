"""The rules in force, for someone who has never played."""

from collections.abc import Iterator
from typing import NamedTuple

from ..game import Card, Cards, Format, Rules, Suit
from ..game.cards import of_suit, pack
from .words import Words


class Paragraph(NamedTuple):
    text: str
    #: Cards that illustrate it. Hearts are trumps in all of them.
    cards: Cards = ()


class Section(NamedTuple):
    id: str
    title: str
    paragraphs: tuple[Paragraph, ...]


def explain(words: Words, rules: Rules, format: Format) -> list[Section]:
    parts = (
        ("aim", words.say("The aim"), _aim(words, format)),
        ("cards", words.say("The cards"), _cards(words, rules)),
        ("deal", words.say("The deal"), _deal(words, rules)),
        ("point", words.say("The announcement"), _point(words, rules)),
        ("tricks", words.say("Playing a trick"), _tricks(words, rules)),
        ("scoring", words.say("What scores"), _scoring(words, rules)),
        ("imperials", words.say("The imperials"), _imperials(words, rules)),
    )
    return [Section(id, title, tuple(paragraphs)) for id, title, paragraphs in parts]


def _example(text: str, cards: str = "") -> Paragraph:
    return Paragraph(text, tuple(map(Card.parse, cards.split())))


def _aim(words: Words, format: Format) -> Iterator[Paragraph]:
    yield Paragraph(
        words.say(
            "You score points for winning tricks and high trumps, and for holding certain sets of cards. "
            "Every 24 points become an imperial, which is yours for good."
        )
    )
    yield Paragraph(
        words.say(
            "Points short of 24 are loose. They carry over to the next deal, but whenever a player gains an "
            "imperial, everyone else's loose points are wiped."
        )
    )
    deals = words.plural("{n} deal", "{n} deals", format.length)
    if format.is_race:
        text = words.say(
            "The first to have {goal} wins at once, even in the middle of a deal.",
            goal=words.imperials(format.length),
        )
    elif not format.by_card_points:
        text = words.say(
            "The match lasts {deals}. The most imperials wins; if level, the most loose points, then the "
            "most card points.",
            deals=deals,
        )
    else:
        text = words.say(
            "The match lasts {deals}. The most card points wins; if level, the most imperials, then the "
            "most loose points.",
            deals=deals,
        )
    yield Paragraph(text)


def _cards(words: Words, rules: Rules) -> Iterator[Paragraph]:
    cards = pack(rules.players)
    order = words.say(
        "There are {count} cards. Each suit ranks like this, from high to low. Mind that the ace is below"
        " the jack.",
        count=len(cards),
    )
    yield Paragraph(order, of_suit(cards, Suit.SPADES))
    yield Paragraph(
        words.say(
            "Cards also have values: the ace 11; the king, queen and jack 10; the rest their number. "
            "The values in the tricks that you win are your card points, which are counted apart."
        )
    )


def _deal(words: Words, rules: Rules) -> Iterator[Paragraph]:
    yield Paragraph(
        words.say(
            "The first dealer is drawn by lot; then you take turns. Each player gets 12 cards. "
            "The player after the dealer is called elder."
        )
    )
    if rules.players == 3:
        text = words.say(
            "The dealer shows his last card, the turn-up, and keeps it. Its suit is trumps, which beat "
            "all other suits."
        )
    else:
        text = words.say(
            "The next card, the turn-up, is shown. Its suit is trumps, which beat all other suits. "
            "It lies under the seven cards left over; together they are the talon."
        )
    yield Paragraph(text)


def _point(words: Words, rules: Rules) -> Iterator[Paragraph]:
    yield _example(
        words.say("Your point is the highest total of values that you hold in one suit. This one is 40."),
        "KS JS AS 9S",
    )
    yield Paragraph(
        words.say(
            "Elder announces his point. Each other player answers “good” if his own is lower, “equal”, or"
            " “not good” "
            "and his own higher number. A tie goes to the earlier player. All this is done for you."
        )
    )
    if rules.first_lead == "point":
        yield Paragraph(words.say("The player with the best point leads to the first trick."))
    else:
        yield Paragraph(words.say("Elder leads to the first trick."))


def _tricks(words: Words, rules: Rules) -> Iterator[Paragraph]:
    yield Paragraph(
        words.say(
            "A trick is one card from each player. The leader plays any card. You must follow with the "
            "same suit; "
            "if you have none, you must play a trump; if you have neither, any card."
        )
    )
    if rules.trump_lead:
        yield Paragraph(words.say("The first lead of a deal must be a trump, if the leader has one."))
    if rules.head:
        yield Paragraph(
            words.say(
                "If one of the cards that you may play beats all those in the trick, you must play such a"
                " card."
            )
        )
    yield _example(
        words.say(
            "The highest trump takes the trick; with no trump, the highest card of the suit led. The "
            "winner leads next. "
            "If hearts are trumps, the eight wins here."
        ),
        "KS 8H",
    )
    if rules.draw:
        yield Paragraph(
            words.say(
                "After each of the first four tricks the winner draws from the talon, and then the loser. "
                "The turn-up is drawn last. So a deal has 16 tricks."
            )
        )


def _scoring(words: Words, rules: Rules) -> Iterator[Paragraph]:
    honours = words.say(
        "These trumps are the honours. Each scores 4 for whoever takes it in a trick, no matter who "
        "played it."
    )
    yield Paragraph(honours, rules.honours(Suit.HEARTS))
    yield Paragraph(
        words.say(
            "At the end of the deal, each of your tricks beyond {book} scores 4. The player with the most"
            " tricks scores first.",
            book=rules.book,
        )
    )
    if rules.capot:
        yield Paragraph(words.say("Taking every trick is a capot, and scores 48 instead."))
    if rules.turnup_scores:
        yield Paragraph(words.say("The dealer scores 4 if the turn-up is an honour."))
    if rules.point_scores:
        yield Paragraph(words.say("The best point scores 4."))


def _imperials(words: Words, rules: Rules) -> Iterator[Paragraph]:
    if rules.show == "trick":
        yield Paragraph(
            words.say(
                "These are worth 24 each: a whole imperial. Yours are shown for you when you win a trick, "
                "if their cards are still in your hand then. Each scores once in a deal."
            )
        )
    else:
        yield Paragraph(
            words.say(
                "These are worth 24 each: a whole imperial. Those in your hand are shown for you straight"
                " after the deal."
            )
        )
    yield _example(words.say("Sequence: the king, queen, jack and ace of one suit."), "KC QC JC AC")
    if rules.players == 3:
        yield _example(words.say("Set: four kings, queens, jacks, aces, sevens or sixes."), "QS QH QD QC")
    else:
        yield _example(words.say("Set: four kings, queens, jacks, aces or sevens."), "QS QH QD QC")
        if rules.turned_set:
            yield Paragraph(
                words.say(
                    "The dealer may count the turn-up, while it lies in the talon, "
                    "as the fourth card of a set."
                )
            )
        yield Paragraph(
            words.say(
                "Turned: the dealer holds three cards of the sequence in trumps, and the fourth is the "
                "turn-up, still in the talon."
            )
        )
    yield Paragraph(words.say("White: you were dealt no king, queen or jack."))
    yield _example(
        words.say(
            "Tombée: you hold or have played the king and queen of trumps, and have taken the jack and "
            "ace of trumps "
            "in your tricks. These four cards make only one imperial in a deal, in whichever way."
        ),
        "KH QH JH AH",
    )
