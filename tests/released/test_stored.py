"""What people stored with a release opens whole."""

import json
import shutil

import pytest

from imperiale import dumps, loads
from tests.released.releases import RELEASES, answer_to, cut_to, read_json
from tests.servers import Person, Server, finish, play_until, wait_until
from tests.support import imperiale


@pytest.fixture(scope="module", params=RELEASES, ids=lambda release: release.name)
def release(request):
    return request.param


@pytest.fixture(scope="module")
def stored(release):
    return read_json(release / "stored.json")


@pytest.fixture
def home(release, home):
    return shutil.copytree(release / "home", home)


@pytest.fixture
def people(home, stored):
    with Server(home) as server:
        yield [Person(server.url, each["cookie"]) for each in stored["people"]]
        assert "Traceback" not in server.log, server.log


def test_the_database_and_the_scorepad_give_the_same_answers(stored, people):
    for person, pinned in zip(people, stored["people"], strict=True):
        for path, answer in pinned["answers"].items():
            assert cut_to(answer, answer_to(person, path)) == answer, path
    pad, seats = stored["scorepad"]["pad"], stored["scorepad"]["seats"]
    assert cut_to(seats, people[0].post("/scorepad", **pad).json()["seats"]) == seats
    # A review may have to be made anew, but an old one must not be in the way.
    finished = stored["tables"]["finished"]
    assert people[0].get(f"/tables/{finished}/review").status_code == 200
    people[0].post(f"/tables/{finished}/review").raise_for_status()
    wait_until(lambda: people[0].get(f"/tables/{finished}/deals/1/review").is_success)


def test_the_matches_in_play_go_on(stored, people):
    player = people[0].connect(stored["tables"]["in play"])
    before = player["view"]["played"]
    play_until(lambda known: len(known["view"]["played"]) >= len(before) + 2, player)
    assert player["view"]["played"][: len(before)] == before

    friends = [person.connect(stored["tables"]["friends"]) for person in people]
    before = friends[0]["view"]["played"]
    play_until(lambda known: known["deal"], *friends)
    friends[1].do("resign")
    finish(*friends)
    match = loads(answer_to(people[0], f"/tables/{stored['tables']['friends']}/record"))
    assert match.winners == (0,)
    assert [str(card) for card in match.deals[0].plays[: len(before)]] == before


def test_records_are_read_and_written_as_they_were(release, stored):
    saved = [path.read_bytes().decode() for path in release.glob("home/*/*.imp")]
    answers = [each for person in stored["people"] for each in person["answers"].items()]
    downloaded = [answer for path, answer in answers if path.endswith("/record")]
    assert saved and downloaded
    for record in saved + downloaded:
        assert dumps(loads(record)) == record


def test_the_terminals_matches_are_listed(home):
    records = {path.read_bytes().decode() for path in home.glob("matches/*.imp")}
    with Server(home, local=True) as server:
        person = Person(server.url)
        shelved = [each for each in answer_to(person, "/matches")["matches"] if each["source"] == "shelf"]
        assert len(shelved) == len(list(home.glob("*/*.imp")))
        assert records <= {answer_to(person, f"/shelf/{each['id']}/record") for each in shelved}


def test_the_terminals_match_goes_on(home):
    (path,) = home.glob("in-play/*.imp")
    before = loads(path.read_bytes())
    card = before.legal_cards[0]
    run = imperiale("play", input=f"y\n{card}\n")
    assert run.returncode == 0, run.stderr
    plays = (*before.current.plays, card)
    assert loads(path.read_bytes()).all_deals[len(before.deals)].plays[: len(plays)] == plays


def test_a_saved_arena_run_gives_its_result(release, tmp_path):
    path = shutil.copyfile(release / "arena.jsonl", tmp_path / "run.jsonl")
    heading, *groups = map(json.loads, (before := path.read_bytes()).splitlines())
    run = imperiale("arena", *heading["bots"], "--save", path, "--matches", 2 * len(groups), "--json")
    assert run.returncode == 0, run.stderr
    assert json.loads(run.stdout)["wins"] == [sum(group["wins"][bot] for group in groups) for bot in (0, 1)]
    assert path.read_bytes() == before


def test_a_mistake_that_was_put_right_stays_so_under_the_new_review(stored, people):
    if not (solved := stored.get("solved_mistake")):
        pytest.skip("this release had no My mistakes")

    def counted():
        matches = answer_to(people[0], "/me/progress")["matches"]
        return next(each for each in matches if each["id"] == solved["table"])

    assert counted()["waiting"]
    people[0].post(f"/tables/{solved['table']}/review").raise_for_status()
    wait_until(lambda: not counted()["waiting"])
    assert counted()["mistakes"]["solved"] == 1
