"""What the command says of a match as it goes, and of its result."""

from collections.abc import Callable

from ...api.wire.position import SeatViewJson
from ...api.wire.table import StateJson
from ...game import ImperialError
from ...words import Words


class Commentary:
    """Tells each thing once, however often a new connection repeats it."""

    def __init__(self, words: Words, tell: Callable[[str], None], ended: Callable[[StateJson, int], None]):
        self._words, self._tell, self._ended = words, tell, ended
        self._is_cut_off = False
        self._told: set[tuple[str, object]] = set()

    def follow(self, known: StateJson, seed: int) -> None:
        table, words = known["table"], self._words

        def is_news(what: object) -> bool:
            new = (table["id"], what) not in self._told
            self._told.add((table["id"], what))
            return new

        if self._is_cut_off:
            self._is_cut_off = False
            self._tell(words.say("Connected again."))
        if table["you"] is not None and is_news("seated"):
            name, game = table["seats"][table["you"]]["name"], [table["game"], table["length"]]
            self._tell(words.say("{name} has a seat at {link}", name=name, link=table["link"]))
            self._tell(" · ".join([*game, *table["house_rules"]]))
            if table["phase"] == "waiting":
                self._tell(words.say("Waiting for players."))
        for notice in known["notices"]:
            self._tell(notice["text"])
        if (deal := known["deal"]) and is_news(deal["number"]):
            self._tell(
                words.say("After deal {number}: {scores}", number=deal["number"], scores=self._scores(known))
            )
        if known["result"] and is_news("result"):
            self._ended(known, seed)

    def heard(self, name: str, phrase: str) -> None:
        self._tell(self._words.say("{name}: “{speech}”", name=name, speech=phrase))

    def broken_off(self, trouble: ImperialError) -> None:
        if not self._is_cut_off:
            self._is_cut_off = True
            self._tell(self._words.say("Trying again: {trouble}", trouble=trouble))

    def seat_kept(self) -> None:
        self._tell(self._words.say("The seat is kept. To play on, join the same table again."))

    def _scores(self, known: StateJson) -> str:
        def score(seat: SeatViewJson) -> str:
            if known["view"]["goal"]["card_points"]:
                return self._words.points(seat["card_points"])
            return f"{self._words.imperials(seat['imperials'])}, {self._words.points(seat['points'])}"

        seats = zip(known["table"]["seats"], known["view"]["seats"], strict=True)
        return "; ".join(f"{player['name']} — {score(seat)}" for player, seat in seats)


def summary(known: StateJson, seed: int) -> dict[str, object]:
    table, seats, result = known["table"], known["view"]["seats"], known["result"]
    assert result
    return {
        "link": table["link"],
        "rules": table["rules"],
        "format": table["format"],
        "seat": table["you"],
        "seed": seed,
        "names": [player["name"] for player in table["seats"]],
        "winners": result["winners"],
        "resigned": result["resigned"],
        "imperials": [seat["imperials"] for seat in seats],
        "points": [seat["points"] for seat in seats],
        "card_points": [seat["card_points"] for seat in seats],
    }
