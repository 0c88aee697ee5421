"""A seat's own record of the latest deal, as a file."""

from dataclasses import replace
from typing import Literal

from ...record.stand_ins import with_stand_ins
from ...record.writer import hand_record
from ...table.commands import require_seat
from ...table.refusal import RefusalError
from ...table.table import Table
from . import TEXT, File

#: What a downloaded record is of.
Extent = Literal["match", "hand"]


def hand_file(table: Table, person: str | None, title: str) -> File:
    """It is written from his view, and so holds no card that he has not seen."""
    seat, match = require_seat(table, person), table.match
    if (deal := match.latest_deal) is None:
        raise RefusalError("only a seat that has been dealt cards has a record from one hand", "not_now")
    heading = with_stand_ins(replace(match, deals=(deal,), current=None), table.stand_ins).heading
    text = hand_record(match.view(seat), heading)
    return File(text.encode(), TEXT, f"{title}-deal-{deal.number}.imp")
