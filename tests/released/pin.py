"""Pins the checked-out commit as a release: python -m tests.released.pin [FOLDER]"""

import json
import pkgutil
import re
import shutil
import subprocess
import sys
from inspect import isclass, signature
from pathlib import Path
from tempfile import TemporaryDirectory

import imperiale as library
from tests.released.releases import HERE, RELEASES, answer_to, cut_to, flags_in, help_of, read_json
from tests.servers import Person, Server, finish, play_until, wait_until
from tests.support import imperiale

#: The keys that are pinned. Texts and times are left out, as they may change.
SCORE = dict.fromkeys(["imperials", "points", "card_points"])
ME = dict.fromkeys(["name", "settings"])
MATCH = dict.fromkeys(["id", "phase", "rules", "format", "deals", "helped", "you", "winners"])
VIEW = dict.fromkeys(["seat", "turn", "played", "legal"]) | {
    "hand": [{"card": None}],
    "seats": [SCORE | {"tricks": None}],
}
PAD = {
    "version": 1,
    "rules": "classic",
    "format": "deals 2",
    "names": ["Ann", "Ben"],
    "dealer": 0,
    "entries": [{"seat": 0, "for": "set"}, {"tricks": [5, 7], "card_points": [100, 130]}],
}


def pin(folder):
    interface = names() | flags()
    with TemporaryDirectory() as scratch:
        home, release = Path(scratch) / "server", Path(scratch) / "release"
        (release / "home").mkdir(parents=True)
        with Server(home) as server:
            write_json(release / "stored.json", use_the_server(server.url))
            run("backup", release / "home" / "imperiale.sqlite3", IMPERIALE_HOME=str(home))
        use_the_terminal(release / "home")
        run("arena", "novice", "random", "--matches", 6, "--seed", 1, "--save", release / "arena.jsonl")
        write_json(release / "interface.json", interface)
        shutil.copytree(release, folder)


def names():
    """All that `imperiale` exports, and what earlier releases offered beside it, with their members."""
    earlier = {name for release in RELEASES for name in read_json(release / "interface.json")}
    roots = {name for name in earlier if " " not in name and name.rpartition(".")[0] not in earlier}
    found = {}
    for name in sorted(roots | {f"imperiale.{name}" for name in library.__all__}):
        thing = pkgutil.resolve_name(name)
        found[name] = arguments(thing)
        for member in sorted(vars(thing)) if isclass(thing) else ():
            if not member.startswith("_"):
                found[f"{name}.{member}"] = arguments(getattr(thing, member))
    return found


def arguments(thing):
    return [name for name in signature(thing).parameters if name != "self"] if callable(thing) else []


def flags():
    listed = help_of("imperiale --help").partition("\nCommands:\n")[2]
    commands = re.findall(r"^  (\w+)", listed, re.MULTILINE)
    calls = ["imperiale --help", *(f"imperiale {command} --help" for command in commands)]
    return {call: flags_in(help_of(call)) for call in calls}


def use_the_server(url):
    olena, ben = Person(url), Person(url)
    olena.request("PATCH", "/me", json={"name": "Олена", "settings": {"pace": "fast", "theme": "dark"}})
    tables = {
        "finished": olena.open_table(format="race 2", bots=["novice"]),
        "in play": olena.open_table(rules="classic capot=no", format="deals 3", bots=["club"]),
        "three": olena.open_table(rules="three", format="cards 1", bots=["novice", "random"]),
        "resigned": olena.open_table(bots=["novice"]),
        "friends": olena.open_table(),
    }
    at = {name: olena.connect(table) for name, table in tables.items()}
    finish(at["finished"])
    finish(at["three"])
    play_until(lambda known: known["view"]["deal_number"] == 2 and known["view"]["legal"], at["in play"])
    play_until(lambda known: known["can"]["undo"] and known["view"]["legal"], at["resigned"])
    at["resigned"].do("undo").do("resign")
    friend = ben.join(tables["friends"], name="Ben").until(lambda known: known["view"]["hand"])
    play_until(lambda known: len(known["view"]["played"]) == 11, at["friends"], friend)
    olena.post(f"/tables/{tables['finished']}/review").raise_for_status()
    wait_until(lambda: olena.get(f"/tables/{tables['finished']}/deals/1/review").is_success, seconds=600)
    seats = cut_to([{"name": None} | SCORE], olena.post("/scorepad", **PAD).json()["seats"])
    return {
        "tables": tables,
        "people": [answers_to(olena), answers_to(ben)],
        "scorepad": {"pad": PAD, "seats": seats},
    }


def answers_to(person):
    shapes = {"/me": ME, "/matches": {"matches": [MATCH]}}
    for match in answer_to(person, "/matches")["matches"]:
        shapes |= {f"/tables/{match['id']}": {"view": VIEW}, f"/tables/{match['id']}/record": None}
    answers = {path: cut_to(shape, answer_to(person, path)) for path, shape in shapes.items()}
    return {"cookie": person.token, "answers": answers}


def use_the_terminal(home):
    """One match is finished, and one left in play. Of all the cards typed, only the legal ones count."""
    every_card = "".join(f"{library.Card(rank, suit)}\n" for suit in library.Suit for rank in library.Rank)
    for typed in every_card * 100, every_card:
        call = "play", "--bot", "novice", "--format", "deals 2", "--seed", 1
        run(*call, input=typed, IMPERIALE_HOME=str(home))


def run(*args, **details):
    done = imperiale(*args, LANGUAGE="en", **details)
    assert done.returncode == 0, done.stderr


def write_json(path, value):
    path.write_text(json.dumps(value, ensure_ascii=False, indent=1) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    commit = subprocess.check_output(["git", "rev-parse", "--short=7", "HEAD"], cwd=HERE, text=True).strip()
    pin(Path(sys.argv[1]) if sys.argv[1:] else HERE / commit)
