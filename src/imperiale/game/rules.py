"""The options that make the presets and house rules (rules 9)."""

import re
from dataclasses import dataclass, fields, replace
from typing import Any, Literal

from .cards import Card, Cards, Rank, Suit
from .errors import ImperialError, nearest, quoted

HAND_SIZE = 12
#: With two players: the turn-up, and the cards that lie on it.
TALON_SIZE = 8

Choice = bool | int | str


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Rules:
    """The rules in force. Those with the same options are equal, whichever preset they began from."""

    players: int = 2
    draw: bool = True
    show: Literal["trick", "deal"] = "trick"
    first_lead: Literal["point", "elder"] = "point"
    head: bool = False
    trump_lead: bool = False
    ace_honour: bool = False
    six_honour: bool = False
    turnup_scores: bool = False
    point_scores: bool = False
    capot: bool = False
    turned_set: bool = False

    def __post_init__(self) -> None:
        for option, choices in CHOICES.items():
            value = getattr(self, option)
            if not any(value == choice and type(value) is type(choice) for choice in choices.values()):
                raise _bad_value(option, value)
        if self.players == 3 and self.draw:
            raise ImperialError("three players have no talon, so they cannot draw")

    @staticmethod
    def preset(name: str = "talon", **options: Choice) -> "Rules":
        """`talon`, `classic` or `three`, with any options changed."""
        if name not in PRESETS:
            raise ImperialError(
                "there are no rules called {name}; the presets are {presets}",
                name=quoted(name),
                presets=", ".join(PRESETS),
            )
        changes: dict[str, Any] = {option: _choice(option, value) for option, value in options.items()}
        if changes.get("players") == 3:
            changes.setdefault("draw", False)
        return replace(PRESETS[name], **changes)

    @staticmethod
    def parse(text: str) -> "Rules":
        """Reads a preset and its options, as in `classic capot=no`."""
        words = " ".join(re.split(r"[\s,;]+", text.lower())).replace(" =", "=").replace("= ", "=").split()
        if not words:
            raise ImperialError("name the rules: one of {presets}", presets=", ".join(PRESETS))
        name, *settings = words
        options: dict[str, str] = {}
        for setting in settings:
            option, _, value = setting.partition("=")
            _choice(option, value)
            if option in options:
                raise ImperialError("{name} is given twice", name=option)
            options[option] = value
        return Rules.preset(name, **options)

    @property
    def tricks(self) -> int:
        """How many tricks a deal has."""
        return HAND_SIZE + TALON_SIZE // self.players if self.draw else HAND_SIZE

    @property
    def book(self) -> int:
        """The tricks that score nothing (rules 6.1)."""
        return HAND_SIZE // self.players

    def honours(self, trumps: Suit) -> Cards:
        """The trumps that score for whoever wins them (rules 1.5)."""
        low = Rank.SIX if self.six_honour and self.players == 3 else Rank.SEVEN
        return _HONOURS[trumps, self.ace_honour, low]

    def __str__(self) -> str:
        """The nearest preset and what differs from it: `parse` reads it back."""
        spellings = [[name, *self._changes_from(base)] for name, base in PRESETS.items()]
        shortest = min(spellings, key=len)
        return " ".join(shortest)

    def __repr__(self) -> str:
        return f"Rules.parse('{self}')"

    def _changes_from(self, base: "Rules") -> list[str]:
        if self.players == 3:
            base = replace(base, draw=False)
        return [
            f"{option}={word}"
            for option, choices in CHOICES.items()
            for word, choice in choices.items()
            if getattr(self, option) == choice != getattr(base, option)
        ]


#: Each option's values, under the words that a record has for them.
CHOICES: dict[str, dict[str, Choice]] = {field.name: {"yes": True, "no": False} for field in fields(Rules)}
CHOICES["players"] = {"2": 2, "3": 3}
CHOICES["show"] = {"trick": "trick", "deal": "deal"}
CHOICES["first_lead"] = {"point": "point", "elder": "elder"}

_CLASSIC = Rules(
    draw=False,
    show="deal",
    first_lead="elder",
    head=True,
    ace_honour=True,
    turnup_scores=True,
    point_scores=True,
    capot=True,
)
PRESETS = {
    "talon": Rules(),
    "classic": _CLASSIC,
    "three": replace(_CLASSIC, players=3, trump_lead=True, six_honour=True),
}

_HONOURS = {
    (suit, ace, low): tuple(
        Card(rank, suit) for rank in (Rank.KING, Rank.QUEEN, Rank.JACK, *[Rank.ACE] * ace, low)
    )
    for suit in Suit
    for ace in (False, True)
    for low in (Rank.SEVEN, Rank.SIX)
}


def _choice(option: str, value: Choice) -> Choice:
    """An option's value, given as Python has it or as a record spells it."""
    if option not in CHOICES:
        likely = nearest(option, CHOICES, likeness=0)
        raise ImperialError("{name} is no option; did you mean {likely}?", name=quoted(option), likely=likely)
    if not isinstance(value, str):
        return value
    if value not in CHOICES[option]:
        raise _bad_value(option, value)
    return CHOICES[option][value]


def _bad_value(option: str, value: object) -> ImperialError:
    first, second = CHOICES[option]
    return ImperialError(
        "write {option}={first} or {option}={second}, not {option}={value}",
        option=option,
        first=first,
        second=second,
        value=quoted(value),
    )
