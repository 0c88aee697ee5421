"""What a release's app left in a browser, and the links that it made, open whole."""

import pytest

from imperiale import loads
from imperiale.record.reader import read_any
from tests.device.driver import Tab
from tests.released.releases import HERE, read_json


@pytest.fixture(params=sorted(HERE.glob("*/app.json")), ids=lambda path: path.parent.name)
def release(request):
    return request.param.parent


def test_the_match_in_play_and_the_days_result_are_there_and_in_a_backup(release):
    app = read_json(release / "app.json")
    kept, restored = Tab({row["key"]: row["text"] for row in app["rows"] if row["text"]}), Tab()
    restored.ask("POST", "/backup", kept.request("GET", "/backup").body)
    for tab in kept, restored:
        hand = tab.ask("GET", f"/tables/{app['in_play']['table']}")["view"]["hand"]
        assert [each["card"] for each in hand] == app["in_play"]["hand"]
        [day] = tab.ask("GET", "/standings")["standings"]
        standing = tab.ask("GET", f"/standings/{day['board']}")
        match = loads(tab.request("GET", f"/tables/{standing['table']}/record").body)
        [own] = standing["results"]
        assert [(each["imperials"], each["points"]) for each in own["scores"]] == list(match.scores)
        assert standing["run"] == 1


def test_a_challenge_has_the_result_that_it_had(release):
    stored, tab = read_json(release / "stored.json"), Tab()
    opened = tab.ask("POST", "/challenges", {"code": stored["challenge"], "own": True})
    pinned = stored["people"][1]["answers"][f"/standings/{opened['board']}"]["results"][1]
    assert [each["scores"] for each in opened["results"]] == [pinned["scores"]]


def test_a_record_from_one_hand_is_read(release):
    record, warning = read_any((release / "one-hand.imp").read_bytes())
    view = record.account.view
    assert (warning, view.tricks, list(map(str, view.trick))) == (None, (0, 5), ["QH"])
