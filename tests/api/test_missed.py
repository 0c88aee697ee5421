"""What a player who comes back is told that he has missed."""

import json
from dataclasses import replace

from imperiale.api.answers.missed import Moment, missed_json
from imperiale.api.answers.position import narrator_at
from imperiale.table import steps, transitions
from imperiale.table.due import what_is_due
from imperiale.table.table import Table
from imperiale.words import Words
from tests.support import position

UNKNOWN = Moment(0, 0)


def course(table):
    """The table after each step, into its second deal."""
    while len(table.match.deals) < 1 or len(table.match.all_deals[-1].plays) < 9 or not table.match.current:
        cards = table.match.legal_cards
        table = transitions.apply(table, steps.Play(str(cards[0])) if cards else what_is_due(table, seed=1))
        yield table


def missed(table, person, seen=UNKNOWN):
    return missed_json(table, narrator_at(table, person, Words("en")), seen)


def cards_in(told):
    return [each["card"] for deal in told["deals"] for each in deal["events"] if each["type"] == "played"]


def test_he_is_told_the_cards_since_his_own_and_the_sheet_and_nothing_hidden():
    since, sheets = [], 0
    table = Table("table0000000", position(format="deals 3"), ("ann", "ben"), made_slow=True)
    for after in course(table):
        turn, table = table.match.turn, after
        deal = table.match.latest_deal
        since = [] if turn == 1 else since if turn is None else [*since, str(deal.plays[-1])]
        told = missed(table, "ben")
        assert (cards_in(told) if told else []) == since
        assert missed(table, "ben", Moment(deal.number, len(deal.plays))) is None
        assert missed(table, "eve") is None
        if told and table.match.current:
            hidden = set(table.match.view(0).hand) - set(table.match.view(1).hand) - {deal.layout.turnup}
            shown = told["deals"][-1]["view"]["seats"][0]["known"]
            text = json.dumps(told["deals"][-1])
            assert not [card for card in map(str, hidden) if f'"{card}"' in text and card not in shown]
        if turn is None:
            assert [each["deal"] and each["deal"]["number"] for each in told["deals"]] == [1, None]
            assert missed(replace(table, made_slow=False), "ben") is None, "there he has pressed Next"
            sheets += 1
    assert sheets == 1


def test_a_bots_cards_in_his_seat_are_news_to_him_but_an_old_result_is_not():
    held = transitions.apply(Table("table0000000", position(), ("ann", "ben")), steps.Hold(1))
    table = next(each for each in course(held) if len(each.match.current.plays) == 6)
    plays = list(map(str, table.match.current.plays))
    assert cards_in(missed(table, "ben")) == plays
    over = transitions.apply(table, steps.Resign(0))
    assert (missed(over, "ben"), cards_in(missed(over, "ben", Moment(1, 2)))) == (None, plays[2:])
