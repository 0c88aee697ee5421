"""A seat's view with every card face up: for a finished deal, or a puzzle."""

from ...game import Match
from ...words import Narrator
from ..wire.position import ViewJson
from .position import fanned, spelt, view_json


def open_view_json(match: Match, seat: int, narrator: Narrator) -> ViewJson:
    view, deal = view_json(match.view(seat), narrator), match.latest_deal
    assert deal
    for shown, hand in zip(view["seats"], deal.position.hands, strict=True):
        shown["known"] = spelt(fanned(hand, deal.position.trumps))
    return view
