"""A match that lasts a week: whose turn it is, slow tables, and a seat asked back."""

import sqlite3
from contextlib import closing

import pytest

from imperiale import loads
from imperiale.server.options import DATABASE_FILE
from tests.server.test_lists import as_released
from tests.servers import Person, Server, level, play_until, wait_until


def seated(ann, ben, **table):
    table = ann.open_table(**{"name": "Ann", "rules": "classic", "format": "deals 2"} | table)
    friend = ben.join(table, name="Ben").until(lambda known: known["view"]["hand"])
    return table, ann.connect(table), friend


def line(person, table):
    return next(each for each in person.get("/matches").json()["matches"] if each["id"] == table)


def call(person, table):
    """What waits for him, by both routes."""
    turns = {each["id"]: each.get("status") for each in person.get("/me/turns").json()["matches"]}
    status = line(person, table).get("status")
    assert status == turns.get(table)
    return status["code"] if status and status["yours"] else None


def sql(server, statement, *values):
    with closing(sqlite3.connect(server.home / DATABASE_FILE, timeout=60)) as database, database:
        return database.execute(statement, values).fetchone()


@pytest.mark.parametrize("kind", ["live", "slow", "released"])
def test_the_lists_say_whose_turn_it_is_and_who_offers_a_rematch(server, ann, ben, kind):
    table, host, friend = seated(ann, ben, slow=kind == "slow")

    def row():
        return sql(server, "SELECT summary, updated FROM tables WHERE id = ?", table)

    def calls():
        if kind == "released":
            sql(server, "UPDATE tables SET summary = ? WHERE id = ?", as_released(row()[0]), table)
        return [call(ann, table), call(ben, table)]

    for card in range(4):
        turn = host["view"]["turn"]
        assert calls() == ["turn" if seat == turn else None for seat in (0, 1)]
        before = row()
        (host, friend)[turn].move()
        level(host, friend)
        if card == 0:
            assert (row() == before) == (kind != "slow"), "a card at a live table costs one row"
    friend.do("resign").do("rematch")
    assert calls() == ["rematch", None]
    assert line(ben, table)["status"]["text"] == "You have offered a rematch."
    friend.do("no_rematch")
    assert calls() == [None, None]
    friend.do("rematch")
    level(host, friend)
    host.do("no_rematch")
    assert friend.next_of("state")["notices"][0]["text"] == "Ann declines a rematch."
    assert calls() == [None, None]


def test_a_slow_table_waits_for_no_sheet_and_takes_no_bot_and_so_does_its_rematch(ann, ben):
    table, host, friend = seated(ann, ben)
    friend.do("pace", slow=True)
    play_until(lambda known: known["view"]["deal_number"] == 2, host, friend)
    assert not any('"next":true' in text for text in host.texts)

    friend.close()
    host.until(lambda known: not known["table"]["seats"][1]["connected"])
    assert (host["can"]["hold"], host["can"]["pace"]) == ([], False)
    assert (host.refusal("hold", seat=1), host.refusal("pace", slow=False)) == ("not_now", "not_now")
    host.do("resign").do("rematch")
    again = ben.connect(table).do("rematch").until(lambda known: known["table"]["rematch"]["table"])
    assert ann.connect(again["table"]["rematch"]["table"])["table"]["slow"]


def test_an_opponent_who_approves_himself_is_noticed_and_thrown_out(home, address):
    with Server(home, "--database", address) as one, Server(home, "--database", address) as two:
        ann, ben, window = Person(one.url), Person(two.url), Person(one.url)
        table, host, friend = seated(ann, ben, slow=True)
        hand, thief = friend["view"]["hand"], window.connect(table)

        # Ben is at the other process. On SQLite only that one knows it, and it ends the request.
        if address.startswith("sqlite"):
            thief.do("request_seat", seat=1)
            assert (
                host.refusal("answer_request", request=thief["table"]["seat_request"]["number"], agree=True)
                == "not_now"
            )
            friend.until(lambda known: "It stays yours" in str(known["notices"]))
        else:
            thief.until(lambda known: known["table"]["seats"][1]["connected"])
            assert thief.refusal("request_seat", seat=1) == "not_now"
        assert window.get(f"/tables/{table}").json()["view"]["hand"] == []

        friend.close()
        wait_until(lambda: not ben.get(f"/tables/{table}").json()["table"]["seats"][1]["connected"])
        thief.until(lambda known: known["can"]["request_seat"] == [1])
        request = thief.do("request_seat", seat=1)["table"]["seat_request"]
        one.kill()
        one.start()
        assert call(ann, table) == call(ben, table) == "seat_request"
        host, thief = ann.connect(table), window.connect(table)
        host.do("answer_request", request=request["number"], agree=True)
        thief.until(lambda known: known["view"]["hand"] == hand)

        assert call(ben, table) == "lost"
        friend = ben.connect(table)
        assert (friend["view"]["hand"], friend["can"]["reclaim"]) == ([], True)
        assert friend.do("reclaim")["view"]["hand"] == hand
        thief.until(lambda known: known["table"]["you"] is None)
        assert (thief["view"]["hand"], thief.refusal("reclaim")) == ([], "not_now")
        assert window.request("DELETE", f"/tables/{table}").status_code == 204
        assert window.get("/matches").json()["matches"] == []

        mark = "Ben: this seat changed hands in deal 1."
        level(host, friend)
        assert (
            host.do("resign")["result"]["note"] == host["table"]["mark"] == line(ann, table)["note"] == mark
        )
        record = ann.get(f"/tables/{table}/record").text
        assert loads(record).heading.notes == ("Seat 2 changed hands in deal 1",)
        assert "changed hands" in line(window, window.open_record(record))["mark"]
        assert "Traceback" not in one.log + two.log
