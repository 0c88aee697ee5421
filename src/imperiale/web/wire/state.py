"""The state messages for one reader at one table. Of a deal in play they use his view and nothing else."""

from ...game import Match, Rules
from ...tables import steps
from ...tables.bot_turn import NOTICES
from ...tables.room import Company
from ...tables.table import Table
from ...words import Narrator, Words, gettext_noop
from ...words.choices import GAMES, HOUSE_RULES, format_label, game_name
from ..addresses import reaches_only_this_machine
from . import Json
from .choices import settings_of
from .finished import deal_json, result_json
from .position import events_json, narrator_for, view_json

_TROUBLES = {
    "busy": gettext_noop("The server is busy, so a simpler bot plays this card."),
} | {str(trouble): text for trouble, text in NOTICES.items()}
_NEWS = {
    steps.Sit: ("joined", gettext_noop("{name} sits down.")),
    steps.Undo: ("undone", gettext_noop("{name} takes a card back.")),
    steps.DeclineUndo: ("declined", gettext_noop("{name} wants the card to stay.")),
    steps.Resign: ("resigned", gettext_noop("{name} resigns.")),
    steps.Hold: ("held", gettext_noop("{name} is away, and a bot holds the seat.")),
    steps.Return: ("returned", gettext_noop("{name} is back.")),
}


class Reporter:
    """`whole` comes first. The other messages hold what has changed since."""

    __slots__ = ("link", "narrator", "person", "words")
    narrator: Narrator

    def __init__(self, person: str | None, words: Words, link: str) -> None:
        self.person = person
        self.words = words
        self.link = link

    def whole(self, table: Table, company: Company) -> Json:
        self._meet(table)
        return (
            self.of_company(table, company)
            | self._cards(table.match, 0)
            | self._ending(table)
            | {"whole": True}
        )

    def of_company(self, table: Table, company: Company) -> Json:
        return self._message(table, company) | {"table": self._table(table, company)}

    def of_step(self, before: Table, step: steps.Step, table: Table, company: Company) -> Json:
        if type(step) is steps.Play and table.match.current and not before.undoing:
            message = self._message(table, company) | self._cards(table.match, _told(before, step))
        elif type(step) is steps.Undo or table.seat_of(self.person) != self.narrator.you:
            message = self.whole(table, company)
        else:
            self._meet(table)
            message = self.of_company(table, company)
            if table.moved != before.moved:
                message |= self._cards(table.match, _told(before, step)) | self._ending(table)
        renamed = type(step) is steps.Sit and step.seat not in before.free_seats
        message["notices"] = [] if renamed else self._notices(step)
        return message

    def _meet(self, table: Table) -> None:
        heading = table.match.heading
        self.narrator = narrator_for(self.words, heading.names, heading.bots, table.seat_of(self.person))

    def _message(self, table: Table, company: Company) -> Json:
        can = _can(table, self.narrator.you, company)
        return {
            "type": "state",
            "state": table.number,
            "whole": False,
            "events": [],
            "notices": [],
            "can": can,
        }

    def _cards(self, match: Match, first_event: int) -> Json:
        view = match.view(self.narrator.you)
        return {
            "events": events_json(view, self.narrator, first_event),
            "view": view_json(view, self.narrator),
        }

    def _ending(self, table: Table) -> Json:
        match = table.match
        deal = deal_json(match.deals[-1], self.words) if match.deals and not match.current else None
        return {"deal": deal, "result": result_json(match.board, self.narrator)}

    def _table(self, table: Table, company: Company) -> Json:
        match, words = table.match, self.words
        return {
            "id": table.id,
            "link": self.link,
            "link_note": _link_note(self.link, words),
            "phase": table.phase,
            "you": self.narrator.you,
            "helped": match.heading.helped,
            "watchers": company.watchers,
            "rules": str(match.rules),
            "format": str(match.format),
            "game": game_name(words, match.rules),
            "length": format_label(words, match.format).name,
            "house_rules": _house_rules(match.rules, words),
            "seats": [self._seat(table, seat, company) for seat in range(match.rules.players)],
            "undo": self._undo(table.undoing) if table.undoing else None,
            "rematch": {"asked": sorted(table.rematch_asked), "table": table.rematch},
        }

    def _seat(self, table: Table, seat: int, company: Company) -> Json:
        bot = table.match.heading.bots[seat]
        return {
            "name": self.narrator.name(seat),
            "taken": seat not in table.free_seats,
            "bot": bot,
            "connected": seat in company.seats or bot is not None,
            "held": seat in table.held,
            "ready": seat in table.ready,
        }

    def _undo(self, agreed: tuple[int, ...]) -> Json:
        if agreed[0] == self.narrator.you:
            text = self.words.say("You ask to take your card back.")
        else:
            text = self.words.say("{name} asks to take a card back.", name=self.narrator.name(agreed[0]))
        return {"seat": agreed[0], "agreed": agreed, "text": text}

    def _notices(self, step: steps.Step) -> list[Json]:
        if type(step) is steps.Play:
            return (
                [{"code": "simpler_bot", "text": self.words.say(_TROUBLES[step.trouble])}]
                if step.trouble
                else []
            )
        seat = getattr(step, "seat", None)
        if type(step) not in _NEWS or seat is None or seat == self.narrator.you:
            return []
        code, text = _NEWS[type(step)]
        return [{"code": code, "text": self.words.say(text, name=self.narrator.name(seat))}]


def _told(before: Table, step: steps.Step) -> int:
    """How many events of the latest deal the reader had before this step."""
    deal = before.match.latest_deal
    return len(deal.events) if deal and type(step) is not steps.DealCards else 0


def _can(table: Table, seat: int | None, company: Company) -> Json:
    seated = seat is not None
    absent = table.seats_of_people - company.seats - {seat} if seated else ()
    return {
        "join": not seated and bool(table.free_seats),
        "bot": seat is not None and table.may_add_bot(seat),
        "next": seat is not None and table.may_go_on(seat),
        "undo": seat is not None and table.may_undo(seat, company.seats),
        "consent": seat is not None and table.may_consent(seat),
        "hint": seat is not None and table.may_hint(seat),
        "resign": seated and table.may_resign(),
        "rematch": seat is not None and table.may_rematch(seat),
        "say": seated and len(table.seats_of_people) > 1,
        "hold": sorted(filter(table.may_hold, absent)),
    }


def _link_note(link: str, words: Words) -> str | None:
    if not reaches_only_this_machine(link):
        return None
    return words.say("This link works only on this computer. For phones at home, start with: imperiale --lan")


def _house_rules(rules: Rules, words: Words) -> list[str]:
    """Rules that are no ready game's, told as the switches that are on."""
    if any(Rules.parse(game) == rules for game in GAMES):
        return []
    chosen = {f"{key}={value}" for key, value in settings_of(rules).items()}
    return [words.say(label.name) for on, _, label in HOUSE_RULES if on in chosen]
