"""A person's finished matches as they count for his progress. The page adds them up, from both its homes."""

import hashlib
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial

from ...coach.mistakes import Try, is_due
from ...coach.progress import SeatTally, bot_losses
from ...coach.review import stored
from ...game import Format, Rules
from ...table.refusal import NoSuchTableError
from ...words.choices import game_name, names_or_levels
from ..caller import Caller
from ..errors import DamagedTableError
from ..rows import Digest
from ..store import StoreError
from ..tallies import NO_TALLY, Finished, Tally, tally_of, unaided
from ..wire.progress import CountedMatchJson, MistakeCountsJson, OpponentJson, Outcome, ProgressJson
from .mistakes import tries_by_table

#: Progress looks at so many of his latest finished matches.
REACH = 1000
#: Of the latest that wait, so many are tallied in one request, if their reviews have been made on request.
_TALLIED_AT_ONCE = 10


def progress(caller: Caller) -> ProgressJson:
    person, words, tries = caller.person, caller.words, tries_by_table(caller)
    finished = caller.store.finished(person, REACH)
    own = [each for each in finished if person in unaided(each.digest)]
    rules_of, name_of = cache(Rules.parse), cache(partial(game_name, words))
    matches: list[CountedMatchJson] = []
    for each in _with_tallies(caller, own):
        digest, rules = each.digest, rules_of(each.digest["rules"])
        seats = each.tally["seats"] if each.tally else None
        you = digest["people"].index(person)
        tally = seats[you] if seats else SeatTally(losses=[], errors=[])
        matches.append(
            {
                "id": each.id,
                "updated": each.updated,
                "rules": digest["rules"],
                "players": rules.players,
                "draws": rules.draw,
                "by_card_points": Format.parse(digest["format"]).by_card_points,
                "game": name_of(rules),
                "outcome": _outcome(digest, you),
                "opponents": _opponents(caller, digest, you),
                "waiting": each.needs_review,
                "losses": list(map(list, tally["losses"])),
                "mistakes": _mistakes(tally, tries.get(each.id, {})),
            }
        )
    return {"matches": matches, "bots": bot_losses()}


def _with_tallies(caller: Caller, matches: Sequence[Finished]) -> Iterator[Finished]:
    waiting = [each.id for each in matches if each.needs_review][:_TALLIED_AT_ONCE]
    reviewed = caller.store.summaries(waiting, stored.VERSION)
    for each in matches:
        with suppress(NoSuchTableError):
            ready = each.id in reviewed and len(reviewed[each.id]) == each.digest["deals"]
            yield replace(each, tally=_new_tally(caller, each.id)) if ready else each


def _new_tally(caller: Caller, table_id: str) -> Tally:
    store, tally = caller.store, NO_TALLY
    with suppress(DamagedTableError):
        deals = store.table(table_id).match.deals
        tally = tally_of(deals, (store.review(table_id, deal.number, stored.VERSION) for deal in deals))
    with suppress(StoreError):  # It can be made again.
        store.save_tally(table_id, tally)
    return tally


def _outcome(digest: Digest, you: int) -> Outcome | None:
    """A stand-in's cards are no friend's."""
    if digest["shared"]:
        return None
    return "won" if digest["winners"] == [you] else "shared" if you in digest["winners"] else "lost"


def _opponents(caller: Caller, digest: Digest, you: int) -> list[OpponentJson]:
    """A friend's id is his alone for this caller, and leads back to no person's."""
    names = names_or_levels(caller.words, digest["names"], digest["bots"])
    found: dict[str, OpponentJson] = {}
    for seat, (person, bot) in enumerate(zip(digest["people"], digest["bots"], strict=True)):
        key = hashlib.sha256(f"{caller.person} {person}".encode()).hexdigest()[:16] if person else bot
        if key and seat != you:
            found[key] = {"id": key, "name": names[seat] or caller.words.say("A friend"), "bot": bot}
    return list(found.values())


def _mistakes(tally: SeatTally, tries: Mapping[tuple[int, int], Try]) -> MistakeCountsJson:
    due = [(deal, step) for deal, step in tally["errors"] if is_due(tries.get((deal, step)), time.time())]
    solved = sum(tries[deal, step].solved for deal, step in tally["errors"] if (deal, step) in tries)
    first = min(due, key=lambda place: place not in tries, default=None)
    return {
        "due": len(due),
        "resting": len(tally["errors"]) - len(due) - solved,
        "solved": solved,
        "next": {"deal": first[0], "step": first[1], "again": first in tries} if first else None,
    }
