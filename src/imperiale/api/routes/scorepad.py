"""The scorepad. The client keeps what was entered and sends all of it; the score is worked out afresh."""

from ...coach.scorepad import Count, Scorepad, Tap
from ...game import ImperialError
from ...game.heading import clean_name
from ...words import Narrator
from ..answers.scorepad import standing_json
from ..caller import Caller
from ..errors import refused_as
from ..wire.scorepad import PadEntryJson, PadJson, StandingJson
from .about import game_of


def score(caller: Caller, body: PadJson) -> StandingJson:
    entries = body.get("entries", [])
    rules, format = game_of(body.get("rules"), body.get("format"))
    with refused_as("name"):
        if len(body["names"]) != rules.players:
            raise ImperialError(
                "give a name, or None, for each of the {players} seats", players=rules.players
            )
        narrator = Narrator(caller.words, [clean_name(name) for name in body["names"]])
    return standing_json(Scorepad.new(rules, format, body.get("dealer", 0)), map(_entered, entries), narrator)


def _entered(entry: PadEntryJson) -> Tap | Count:
    if "for" in entry:
        return Tap(entry["seat"], entry["for"])
    return Count(entry["tricks"], entry.get("card_points"))
