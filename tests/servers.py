"""Real server processes on loopback, and people who talk to them."""

import json
import os
import re
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import httpx
from websockets.sync.client import connect

PATIENCE = 60


def wait_until(condition, seconds=PATIENCE):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.05)
    return result


class Server:
    """`imperiale serve` with its data in `home`, or with `local` the plain `imperiale`. It keeps its port."""

    def __init__(self, home, *options, local=False, env=None, python=("-m", "imperiale")):
        self.home = Path(home)
        self.home.mkdir(parents=True, exist_ok=True)
        self.port = 0
        self.process = None
        self.command = [sys.executable, *python, "--no-browser" if local else "serve", *map(str, options)]
        own = {"IMPERIALE_HOME": str(home), "LANGUAGE": "en", "IMPERIALE_REVIEW_SHARE": "0"}
        self._env = own | (env or {})
        self._log = self.home / f"server-{id(self)}.log"
        self._log.write_bytes(b"")

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()

    @property
    def log(self):
        """All that it has printed, in all its lives."""
        return self._log.read_text(encoding="utf-8")

    def start(self):
        known = len(self.log)
        with self._log.open("ab") as log:
            command = [*self.command, "--port", str(self.port)]
            self.process = subprocess.Popen(command, stdout=log, stderr=log, env=os.environ | self._env)

        def address():
            assert self.process.poll() is None, self.log
            return re.search(r"http://[\d.]+:(\d+)(\S*)/\n", self.log[known:])

        try:
            found = wait_until(address)
        except BaseException:
            self.kill()
            raise
        self.port = int(found[1])
        self.url = f"http://127.0.0.1:{self.port}{found[2]}"
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        """SIGTERM; gives the exit status."""
        self.process.terminate()
        return self.process.wait(PATIENCE)


class Person:
    """Someone with a cookie. `get`, `post` and the like take paths under /api/v1."""

    def __init__(self, url, token=None, **headers):
        self.url = url
        self.headers = {name.replace("_", "-"): value for name, value in headers.items()}
        self.token = token or self.get("/me").cookies["imperiale"]
        self.headers["Cookie"] = f"imperiale={self.token}"

    def at(self, url):
        """The same person, at another server of the same database."""
        return Person(url, self.token)

    def request(self, method, path, headers=None, **details):
        address, headers = f"{self.url}/api/v1{path}", self.headers | (headers or {})
        # No TLS is used, and loading its certificates for each request is slow.
        return httpx.request(
            method, address, headers=headers, timeout=PATIENCE, verify=False, trust_env=False, **details
        )

    def get(self, path, **details):
        return self.request("GET", path, **details)

    def post(self, path, **body):
        return self.request("POST", path, json=body)

    def open_table(self, **body):
        return self.post("/tables", **body).raise_for_status().json()["id"]

    def open_record(self, text):
        return self.request("POST", "/records", content=text).raise_for_status().json()["id"]

    def socket(self, table, lang="en", **options):
        address = f"ws{self.url[4:]}/api/v1/tables/{table}/socket?lang={lang}"
        return connect(address, additional_headers=self.headers, open_timeout=PATIENCE, proxy=None, **options)

    def connect(self, table, lang="en"):
        return Player(self.socket(table, lang))

    def join(self, table, **body):
        self.post(f"/tables/{table}/join", **body).raise_for_status()
        return self.connect(table)


class Player:
    """A socket at a table. `player["view"]` is what it has been told so far, and `texts` every byte."""

    def __init__(self, socket):
        self.socket = socket.__enter__()
        self.known = {}
        self.texts = []
        self.receive()

    def __getitem__(self, key):
        return self.known[key]

    def close(self):
        with suppress(OSError):
            self.socket.close()

    def receive(self):
        self.texts.append(self.socket.recv(PATIENCE))
        message = json.loads(self.texts[-1])
        if message["type"] == "state":
            self.known |= message
        return message

    def send(self, type, **fields):
        self.socket.send(json.dumps({"type": type, "state": self["state"]} | fields))

    def until(self, condition):
        while not condition(self.known):
            message = self.receive()
            assert message["type"] != "error" or message["code"] == "stale", message
        return self

    def next_of(self, type):
        while (message := self.receive())["type"] != type:
            pass
        return message

    def refusal(self, type, **fields):
        """The code of the error that a command gets."""
        self.send(type, **fields)
        return self.next_of("error")["code"]

    def do(self, type, **fields):
        """Sends a command, and waits for the step that it makes."""
        state = self["state"]
        self.send(type, **fields)
        return self.until(lambda known: known["state"] > state)

    def move(self):
        """Plays the first legal card, or asks for the next deal, if either is up to him."""
        if self["view"]["legal"]:
            return self.do("play", card=self["view"]["legal"][0])
        return self.do("next") if self["can"]["next"] else None


def level(*players):
    """Waits until all have been told of the latest state that any knows."""
    latest = max(player["state"] for player in players)
    for player in players:
        player.until(lambda known: known["state"] >= latest)


def play_until(condition, *players):
    """The players move in turn, and wait for the bots, until the first one's state meets the condition."""
    level(*players)
    while not condition(players[0].known):
        if not any(player.move() for player in players):
            players[0].receive()
        level(*players)


def finish(*players):
    play_until(lambda known: known["result"], *players)


def compiling_until(done):
    """For `Server`'s `python`: a first run, whose compiler is at work until that file exists."""
    script = f"""
import os, runpy, time
from imperiale.solver import cache, loading
load, is_whole = loading._load, cache.is_whole
def slow_load():
    while not os.path.exists({str(done)!r}):
        time.sleep(0.05)
    return load()
loading._load, cache.is_whole = slow_load, lambda: os.path.exists({str(done)!r}) and is_whole()
runpy.run_module("imperiale", run_name="__main__")
"""
    return "-c", script
