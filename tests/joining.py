"""`imperiale join` in a process of its own, with bots that a test can watch and hold up."""

import multiprocessing
import os
import pickle
import runpy
import signal
import sys

from tests.servers import PATIENCE, wait_until

#: Each process is forked from one that has made the imports, which are most of a start.
FORKS = multiprocessing.get_context("forkserver")
FORKS.set_forkserver_preload([__name__, "imperiale.cli.join", "imperiale.arena.joining.guest"])

BOTS = """
import pickle, time
from pathlib import Path

class Spy:
    def __init__(self, seed):
        self.seed = seed

    def choose(self, view):
        print("thinking aloud")
        with open("asked", "ab") as log:
            log.write(pickle.dumps((self.seed, view)))
        while Path("hold").exists():
            time.sleep(0.02)
        return view.legal_cards[-1]

class Crash(Spy):
    def choose(self, view):
        return super().choose(view) if len(view.hand) > 10 else 1 / 0

class Cheat(Spy):
    def choose(self, view):
        return view.turnup
"""


def _run(folder, environment, outputs, arguments):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    for stream, path in zip((sys.stdout, sys.stderr), outputs, strict=True):
        os.dup2(os.open(path, os.O_WRONLY), stream.fileno())
        stream.reconfigure(encoding="utf-8")
    # A shell that starts the tests in the background has them ignore Ctrl-C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    sys.argv = ["imperiale", "join", *map(str, arguments)]
    runpy.run_module("imperiale")


class Joined:
    def __init__(self, folder, *arguments):
        (folder / "spies.py").write_text(BOTS)
        self._out, self._log = outputs = [folder / f"join-{id(self)}.{each}" for each in ("out", "log")]
        for path in outputs:
            path.write_text("")
        self.process = FORKS.Process(target=_run, args=(folder, dict(os.environ), outputs, arguments))
        self.process.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.join()
        assert "Traceback" not in self.told, self.told

    @property
    def told(self):
        return self._log.read_text(encoding="utf-8")

    def says(self, text):
        wait_until(lambda: text in self.told or not self.process.is_alive())
        assert text in self.told, self.told
        return self

    def ends_with(self, status):
        """Gives its standard output."""
        self.process.join(PATIENCE)
        assert self.process.exitcode == status, self.told
        return self._out.read_text(encoding="utf-8")

    def interrupt(self):
        os.kill(self.process.pid, signal.SIGINT)
        return self.ends_with(130)


def asked(folder):
    """The seed and the view of each time that a spy was asked for a card."""
    found = []
    with (folder / "asked").open("a+b") as log:
        log.seek(0)
        while log.peek():
            found.append(pickle.load(log))
    return found
