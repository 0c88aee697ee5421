"""Who may ask for a seat, who must agree, and who may take it back."""

from dataclasses import replace

import pytest

from imperiale.api.answers.listing import match_json
from imperiale.api.answers.state import Reporter
from imperiale.api.rows import Listed, digest_of
from imperiale.table import commands, seat_requests, steps, transitions
from imperiale.table.refusal import RefusalError
from imperiale.table.table import Presence, Table
from imperiale.words import Words
from tests.device.driver import as_stored
from tests.support import position

DAY = 24 * 60 * 60
TWO = Table("table0000000", position(), ("ann", "ben"))
THREE = Table("table0000000", position(rules="three"), ("ann", "ben", "cat"))


def then(table, *taken):
    for step in taken:
        table = transitions.apply(table, steps.decode(steps.encode(step)))
    return table


def do(table, person, type, connected=(), now=0, **details):
    step = seat_requests.handle(table, person, {"type": type, **details}, connected, now)
    return then(table, step) if step else table


def answer(table, person, agree=True, **details):
    return do(table, person, "answer_request", request=table.seat_request.number, agree=agree, **details)


def handed(table, person):
    return answer(do(table, person, "request_seat", seat=1), "ann")


def shown(table, person):
    return Reporter(person, Words("en"), "").whole(table, Presence())


def listed(table, person):
    return match_json(Listed(table.id, 0, as_stored(digest_of(table))), "table", person, Words("en"))


@pytest.mark.parametrize(
    ("table", "person", "seat", "connected", "cause"),
    [
        (TWO, "eve", 1, [1], "is connected"),
        (TWO, "ann", 1, [], "have had a seat"),
        (handed(TWO, "eve"), "ben", 0, [], "have had a seat"),
        (do(handed(TWO, "eve"), "ben", "reclaim"), "eve", 0, [], "have had a seat"),
        (TWO, None, 1, [], "cookies"),
        (TWO, "eve", -1, [], "cannot be asked for"),
        (replace(TWO, people=("ann", None)), "eve", 1, [], "cannot be asked for"),
        (replace(TWO, people=("ann", None)), "eve", 0, [], "no other player"),
        (replace(TWO, match=TWO.match.seated(bots=[None, "guest"])), "eve", 1, [], "cannot be asked for"),
        (then(TWO, steps.Leave(1)), "eve", 1, [], "cannot be asked for"),
        (then(TWO, steps.Leave(0)), "eve", 1, [], "no other player"),
        (then(TWO, steps.Resign(0)), "eve", 1, [], "while the match goes on"),
        (do(TWO, "dan", "request_seat", seat=0), "eve", 1, [], "another request"),
    ],
)
def test_a_request_is_refused_with_its_cause(table, person, seat, connected, cause):
    assert seat not in seat_requests.requestable(table, person, connected)
    with pytest.raises(RefusalError, match=cause):
        do(table, person, "request_seat", connected, seat=seat)


def test_all_the_others_must_agree_even_one_whose_seat_a_bot_holds():
    asked = do(then(THREE, steps.Hold(1), steps.Hold(2)), "eve", "request_seat", seat=1)
    half = answer(answer(answer(asked, "ann"), "ann"), "ben")
    assert half.people == THREE.people
    assert [listed(half, each).get("status", {}).get("code") for each in half.people] == [
        None,
        "seat_request",
        "seat_request",
    ]
    assert (
        shown(half, "eve")["table"]["seat_request"]["code"]
        == shown(half, "cat")["table"]["seat_request"]["code"]
    )
    assert shown(half, "dan")["table"]["seat_request"] is None
    assert answer(half, "cat").people == ("ann", "eve", "cat")
    for ended in (
        answer(half, "cat", agree=False),
        answer(half, "cat", connected=[1]),
        do(half, "eve", "withdraw_request"),
        then(half, steps.Leave(2)),
        then(half, steps.Resign(2)),
    ):
        assert (ended.people, ended.seat_request, ended.handovers) == (THREE.people, None, ())
        assert "did not get the seat" in shown(ended, "eve")["table"]["seat_note"]
    assert do(half, "dan", "withdraw_request") == half


def test_an_answer_does_not_land_on_a_later_request():
    first = do(TWO, "eve", "request_seat", seat=1)
    second = do(do(first, "eve", "withdraw_request"), "dan", "request_seat", seat=1)
    with pytest.raises(RefusalError, match="no longer open"):
        do(second, "ann", "answer_request", request=first.seat_request.number, agree=True)


def test_a_seat_that_has_changed_hands_twice_goes_back_only_towards_its_first_owner():
    table = handed(handed(TWO, "eve"), "dan")
    table = then(table, commands.rename(table, "dan", "Rude"))
    assert table.first_people == TWO.people
    assert do(do(table, "eve", "reclaim"), "ben", "reclaim").people == TWO.people
    back = do(then(table, steps.Resign(1), steps.AskRematch(1), steps.Leave(1)), "ben", "reclaim")
    assert (back.people, back.match.names, back.left) == (TWO.people, TWO.match.names, frozenset())
    assert "changed hands" in shown(back, "ben")["result"]["note"]
    for usurper in "eve", "dan":
        assert not listed(back, usurper)["status"]["yours"]
        with pytest.raises(RefusalError):
            do(back, usurper, "reclaim")


def test_the_others_result_has_his_name_again_once_he_takes_the_seat_back():
    table = handed(replace(TWO, match=TWO.match.seated(names=["Ann", "Ben"])), "eve")
    table = then(table, commands.rename(table, "eve", "Rude"), steps.Resign(1))
    reporter, step = Reporter("ann", Words("en"), ""), steps.Reclaim("ben")
    known = reporter.whole(table, Presence())
    known |= reporter.of_step(table, step, then(table, step), Presence())
    assert known["result"]["text"].startswith("Ben resigns")


def test_requests_cannot_be_used_to_pester():
    table = TWO
    for person in "eve", "dan":
        for _ in range(3):
            table = do(do(table, person, "request_seat", seat=1), person, "withdraw_request")
        with pytest.raises(RefusalError, match="too often"):
            do(table, person, "request_seat", seat=1)
    with pytest.raises(RefusalError, match="too often"):
        do(table, "fay", "request_seat", seat=1)
    assert do(table, "eve", "request_seat", now=DAY + 1, seat=1).seat_request


def test_a_slow_table_gives_a_held_seat_back_and_holds_only_one_that_is_left():
    slow = then(THREE, steps.Hold(1), steps.SetPace(0, True), steps.Leave(2))
    assert (slow.held, shown(slow, "ann")["can"]["hold"]) == (frozenset(), [2])
