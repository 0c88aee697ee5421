"""Running the real command, with the bots of `entrants.py` at hand."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from tests.support import imperiale

HERE = Path(__file__).parent
SHORT = ("--format", "deals 1", "--seed", "1")


def arena(*args):
    return imperiale("arena", *args, cwd=HERE)


def result_of(*args):
    run = arena(*args, "--json")
    assert run.returncode == 0, run.stderr
    return json.loads(run.stdout)


@contextmanager
def started(module, *args, **env):
    command = [sys.executable, "-m", module, *map(str, args)]
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True, "start_new_session": True}
    if sys.platform != "win32":  # Tests run in a shell's background would hand down its deafness to Ctrl-C.
        options["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, cwd=HERE, env=os.environ | env, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def groups_in(journal):
    return journal.read_text().count("\n") - 1 if journal.exists() else 0
