"""Whole socket conversations with a real server. Run this module to record them anew."""

import json
import re
from tempfile import TemporaryDirectory

from tests.released.releases import HERE
from tests.servers import Person, Server

PLAYTHROUGHS = HERE / "playthroughs"
#: The real command, but for its shuffles, which follow from who deals.
STACKED_PACK = """
import random, runpy, imperiale
shuffled = imperiale.Layout.shuffled
imperiale.Layout.shuffled = staticmethod(
    lambda rng, players, dealer=None: shuffled(random.Random(f"{players}/{dealer}"), players, dealer)
)
runpy.run_module("imperiale", run_name="__main__")
"""
LEGEND = """\
# NAME > is sent, and NAME < is received. Of a key that the socket has had before, only the change is written:
# "=" for none, and {"~": {...}} for those keys or items that differ.
"""


def stacked_server(home):
    return Server(home, python=("-c", STACKED_PACK))


def change(old, new):
    """`new`, told as briefly as `old` allows, with nothing lost."""
    if json.dumps(old, sort_keys=True) == json.dumps(new, sort_keys=True):
        return "="
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        old, new = dict(enumerate(old)), dict(enumerate(new))
    if not (isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys()):
        return new
    return {"~": {key: told for key in new if (told := change(old[key], new[key])) != "="}}


class Conversation:
    """After each act, all sockets are read until the table is at rest, so timing cannot show."""

    def __init__(self, url, **opening):
        self.url = url
        self.people = {"Ann": Person(url)}
        self.sockets = {}
        self.lines = []
        self.tables = [self.people["Ann"].open_table(name="Ann", **opening)]
        self.connect("Ann")

    def __getitem__(self, name):
        return self.sockets[name]

    def connect(self, name, lang="en"):
        if name not in self.people:
            self.people[name] = Person(self.url)
        self.lines.append(f"\n{name} connects")
        self.sockets[name] = self.people[name].connect(self.tables[-1], lang)
        self._write(name, {}, self[name].known)
        self._rest()

    def leave(self, name):
        self.lines.append(f"\n{name} leaves")
        self.sockets.pop(name).close()
        self._rest()

    def join(self, name):
        self.lines.append(f"\n{name} takes a seat")
        self.people[name].post(f"/tables/{self.tables[-1]}/join", name=name).raise_for_status()
        self._read(name, lambda message: self[name]["table"]["you"] is not None)
        self._rest()

    def send(self, name, type, **fields):
        self.lines.append(f"\n{name} > {json.dumps({'type': type} | fields)}")
        self[name].send(type, **fields)
        answer = self._read(name, lambda message: True)
        if answer["type"] == "said":
            for other in self.sockets:
                if other != name:
                    self._read(other, lambda message: message["type"] == "said")
        self._rest()

    def mover(self):
        return next((name for name, socket in self.sockets.items() if socket["view"]["legal"]), None)

    def play(self, cards=None):
        """People play their first legal cards: so many, or to the end of the deal."""
        while cards != 0 and (name := self.mover()):
            self.send(name, "play", card=self[name]["view"]["legal"][0])
            cards = cards and cards - 1

    def go_to_the_rematch(self):
        self.tables.append(self["Ann"]["table"]["rematch"]["table"])
        self.close()
        self.connect("Ann")

    def close(self):
        """A ping shows whatever else has been sent."""
        for name, socket in self.sockets.items():
            socket.send("ping")
            self._read(name, lambda message: message["type"] == "pong")
        while self.sockets:
            self.sockets.popitem()[1].close()

    def text(self):
        self.close()
        text = LEGEND + "\n".join(self.lines).replace(self.url, "http://server") + "\n"
        return re.sub("|".join(self.tables), lambda found: f"TABLE{self.tables.index(found[0]) + 1}", text)

    def _rest(self):
        for name, socket in self.sockets.items():
            if not self._at_rest(socket):
                self._read(name, lambda message, socket=socket: self._at_rest(socket))

    def _at_rest(self, socket):
        """Has it heard of every step and of who is there, and is nothing due from the server?"""
        table, here = socket["table"], [each["table"]["you"] for each in self.sockets.values()]
        people = {seat: each for seat, each in enumerate(table["seats"]) if each["taken"] and not each["bot"]}
        if socket["state"] < max(each["state"] for each in self.sockets.values()):
            return False
        if table["watchers"] != here.count(None):
            return False
        if any(each["connected"] != (seat in here) for seat, each in people.items()):
            return False
        return {
            "waiting": not all(each["taken"] for each in table["seats"]),
            "playing": socket["view"]["turn"] in people,
            "between": not all(each["ready"] for each in people.values()),
            "over": table["rematch"]["table"] or len(table["rematch"]["asked"]) < len(people),
        }[table["phase"]]

    def _read(self, name, enough):
        while True:
            before = dict(self[name].known)
            message = self[name].receive()
            self._write(name, before, message)
            if enough(message):
                return message

    def _write(self, name, before, message):
        told = {
            key: change(before[key], value) if key in before and isinstance(value, dict) else value
            for key, value in message.items()
        }
        self.lines.append(f"{name} < {told.pop('type')} {told.pop('state', '')}".rstrip())
        self.lines += [
            f"  {key}: {json.dumps(told[key], ensure_ascii=False, sort_keys=True)}" for key in sorted(told)
        ]


def friends(url):
    talk = Conversation(url)
    talk.connect("Ben", "fr")
    talk.join("Ben")
    talk.send("Ben", "say", phrase="hello")
    first = talk.mover()
    other = "Ben" if first == "Ann" else "Ann"
    talk.send(other, "play", card=talk[other]["view"]["hand"][0]["card"])
    talk.play(1)
    talk.send(first, "undo")
    talk.send(other, "consent", agree=False)
    talk.send(first, "undo")
    talk.send(other, "consent", agree=True)
    talk.send(first, "play", card=talk[first]["view"]["legal"][0], state=0)
    talk.send(first, "hint")
    talk.play(4)
    talk.leave("Ben")
    talk.connect("Ben")
    talk.send("Ben", "resign")
    talk.send("Ben", "rematch")
    talk.send("Ann", "rematch")
    talk.go_to_the_rematch()
    return talk.text()


def watcher(url):
    talk = Conversation(url, rules="classic capot=no", format="deals 2", bots=["novice"])
    talk.play(1)
    talk.connect("Cat")
    talk.send("Cat", "resign")
    talk.play(2)
    talk.send("Cat", "lang", lang="uk")
    talk.send("Ann", "resign")
    talk.leave("Cat")
    return talk.text()


def against_novice(url):
    talk = Conversation(url, bots=["novice"])
    talk.play(2)
    talk.send("Ann", "undo")
    talk.send("Ann", "play", card="ZZ")
    talk.play()
    talk.send("Ann", "next")
    talk.play(1)
    return talk.text()


def three_players(url):
    talk = Conversation(url, rules="three", format="cards 1")
    talk.connect("Ben", "uk")
    talk.join("Ben")
    talk.send("Ann", "bot", level="novice")
    talk.play()
    return talk.text()


CONVERSATIONS = friends, watcher, against_novice, three_players


def playthrough(conversation):
    return PLAYTHROUGHS / f"{conversation.__name__}.txt"


if __name__ == "__main__":
    with TemporaryDirectory() as folder, stacked_server(folder) as server:
        for conversation in CONVERSATIONS:
            playthrough(conversation).write_text(conversation(server.url), encoding="utf-8", newline="\n")
