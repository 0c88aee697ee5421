"""Deleting a match from one's list, and all that follows from it."""

from contextlib import suppress
from functools import partial

from ...table import commands, seating
from ...table.refusal import NoSuchTableError
from ...table.table import HOST, Table
from ..caller import Caller
from .records import saved_as


def delete(caller: Caller, table: Table) -> None:
    """Before the deal its host cancels a table. Otherwise those who keep it are told that he has gone."""
    store, person = caller.store, caller.person
    if commands.require_seat(table, person) == HOST:
        store.cancel_invitation(table.id)
    # First, so that a failure leaves the match listed, to be deleted again.
    for saved in saved_as(caller, table.id):
        saved.delete()
    if store.existing([table.id]):
        with suppress(NoSuchTableError):
            store.submit(table.id, partial(commands.leave, person=person))
    store.unlist(table.id, person)
    if table.phase != "waiting" and not store.existing([table.id]):
        _forget_as_rematch(caller, table)


def _forget_as_rematch(caller: Caller, gone: Table) -> None:
    """If it was a rematch, the table that led to it offers a new one."""
    kept = {each.id for person in filter(None, gone.people) for each in caller.tables_of(person)}
    for table_id in kept:
        if gone.id in seating.spellings(seating.rematch_id(table_id, gone.people)):
            with suppress(NoSuchTableError):
                caller.store.submit(table_id, commands.forget_rematch)
