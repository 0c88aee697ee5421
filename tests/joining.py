"""`imperiale join` in a process of its own, with bots that a test can watch and hold up."""

import os
import pickle
import signal
import subprocess
import sys

from tests.servers import PATIENCE, wait_until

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


class Joined:
    def __init__(self, folder, *arguments):
        (folder / "spies.py").write_text(BOTS)
        self._log = folder / f"join-{id(self)}.log"
        with self._log.open("wb") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "imperiale", "join", *map(str, arguments)],
                cwd=folder,
                env=os.environ | {"PYTHONIOENCODING": "utf-8"},
                stdout=subprocess.PIPE,
                stderr=log,
                encoding="utf-8",
                # A shell that starts the tests in the background has them ignore Ctrl-C.
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()
        assert "Traceback" not in self.told, self.told

    @property
    def told(self):
        return self._log.read_text(encoding="utf-8")

    def says(self, text):
        wait_until(lambda: text in self.told or self.process.poll() is not None)
        assert text in self.told, self.told
        return self

    def ends_with(self, status):
        """Gives its standard output."""
        assert self.process.wait(PATIENCE) == status, self.told
        return self.process.stdout.read()

    def interrupt(self):
        self.process.send_signal(signal.SIGINT)
        return self.ends_with(130)


def asked(folder):
    """The seed and the view of each time that a spy was asked for a card."""
    found = []
    with (folder / "asked").open("a+b") as log:
        log.seek(0)
        while log.peek():
            found.append(pickle.load(log))
    return found
