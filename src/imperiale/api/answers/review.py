"""A finished deal, step by step."""

from ...coach.review.deal import positions
from ...game import Deal
from ...words import Narrator
from ..wire.review import StepJson
from .open_view import open_view_json
from .position import events_json, spelt, view_json


def steps_json(deal: Deal, seat: int, open_cards: bool, narrator: Narrator) -> list[StepJson]:
    """The table as dealt and after each card, with the events that led to it."""
    steps: list[StepJson] = []
    told = 0
    for match in positions(deal):
        view, now = match.view(seat), match.latest_deal
        assert now
        steps.append(
            {
                "view": open_view_json(match, seat, narrator) if open_cards else view_json(view, narrator),
                # The hand shows a drawn card, which the narrator could word only for its owner.
                "events": [event for event in events_json(view, narrator, told) if event["type"] != "drew"],
                "talon": spelt(now.position.talon) if open_cards else [],
            }
        )
        told = len(view.events)
    return steps
