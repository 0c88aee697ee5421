"""What a new table can be, and the phrases that stand in for chat."""

from ...bots import naming
from ...game import Format, Rules
from ...game.variants import settings_of
from ...words import Words, gettext_noop
from ...words.choices import GAMES, HOUSE_RULES, LENGTHS, LEVELS, Label, format_label
from ..wire.about import ChoiceJson, ChoicesJson, HouseRuleJson

PHRASES = {
    "hello": gettext_noop("Hello!"),
    "luck": gettext_noop("Good luck!"),
    "well_played": gettext_noop("Well played!"),
    "oops": gettext_noop("Oops!"),
    "moment": gettext_noop("One moment, please."),
    "thanks": gettext_noop("Thanks for the game!"),
}


def choices_json(words: Words) -> ChoicesJson:
    games = [(_choice(text, label.said(words)), Rules.parse(text)) for text, label in GAMES.items()]
    return {
        "games": [{**game, "players": rules.players, "options": settings_of(rules)} for game, rules in games],
        "lengths": [_choice(text, format_label(words, Format.parse(text))) for text in LENGTHS],
        "levels": [_choice(level, LEVELS[level].said(words)) for level in naming.LEVELS],
        "options": [_switch(on, off, label.said(words)) for on, off, label in HOUSE_RULES],
        "phrases": [{"value": phrase, "text": words.say(text)} for phrase, text in PHRASES.items()],
    }


def _choice(value: str, label: Label) -> ChoiceJson:
    return {"value": value, "name": label.name, "about": label.about}


def _switch(on: str, off: str, label: Label) -> HouseRuleJson:
    key, _, value = on.partition("=")
    return {"key": key, "on": value, "off": off.partition("=")[2], "name": label.name, "about": label.about}
