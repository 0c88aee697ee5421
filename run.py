#!/usr/bin/env python3
"""Runs Imperiale from this checkout, in a virtual environment of its own. It needs only Python.

python3 run.py [ARGUMENTS]   as the `imperiale` command
python3 run.py test [...]    the tests; further arguments go to pytest
python3 run.py check         the linters and the type checkers
"""

# So that an old Python gets as far as being told so.
from __future__ import annotations

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
TOOLS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(TOOLS / "python")
OPTIONAL = ("postgres", "openspiel", "pettingzoo", "cluster")
#: Three workers fill two cores, as many tests wait. Files go in order, so that a folder can share a browser.
ALL_TESTS = ("-n", "3", "--dist", "loadfile", "--no-loadscope-reorder")


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def succeeds(*command: str) -> bool:
    return subprocess.run(command, cwd=ROOT, stdout=sys.stderr).returncode == 0


def stamp(name: str, source: str) -> Path:
    """A file whose presence says that `name` is installed, as `source` asks now and for this very folder."""
    digest = hashlib.sha256((ROOT / source).read_bytes() + bytes(ROOT)).hexdigest()[:16]
    return VENV / f"installed-{name}-{digest}"


def make_environment() -> None:
    if shutil.which("pip", path=TOOLS) and shutil.which("python", path=TOOLS):
        return
    if not succeeds(sys.executable, "-m", "venv", "--clear", str(VENV)):
        sys.exit("The virtual environment cannot be made. On Debian or Ubuntu: apt install python3-venv")


def install(*extras: str) -> bool:
    stamps = [stamp(name, "pyproject.toml") for name in ("imperiale", *extras)]
    if all(path.exists() for path in stamps):
        return True
    say("Setting up in .venv. This takes a minute or two, and only once.")
    target = f".[{','.join(extras)}]" if extras else "."
    if not succeeds(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", target):
        return False
    for path in stamps:
        path.touch()
    return True


def require(*extras: str) -> None:
    make_environment()
    if not install(*extras):
        sys.exit("Installing failed, as told above. Check the network, and run this again.")


def require_developer_tools() -> str | None:
    """Installs all that the checks use, and returns the path of npm if there is one."""
    make_environment()
    if not install("test", *OPTIONAL):
        say("An optional library cannot be installed here. Its tests will be skipped.")
        require("test")
    npm, done = shutil.which("npm"), stamp("node", "package-lock.json")
    if npm and not (done.exists() and (ROOT / "node_modules").exists()) and succeeds(npm, "ci", "--silent"):
        done.touch()
    return npm


def check() -> int:
    npm = require_developer_tools()
    commands = [
        (PYTHON, "-m", "ruff", "check"),
        (PYTHON, "-m", "ruff", "format", "--check"),
        (PYTHON, "-m", "mypy"),
        (str(TOOLS / "lint-imports"),),
    ]
    if npm:
        commands += [(npm, "run", "--silent", "lint"), (npm, "run", "--silent", "types")]
    else:
        say("There is no npm, so the page's scripts go unchecked.")
    failed = [command for command in commands if not succeeds(*command)]
    for command in failed:
        say("Failed: " + " ".join(command))
    return 1 if failed else 0


def hand_over(*arguments: str) -> int:
    if os.name != "nt":
        os.execv(PYTHON, [PYTHON, *arguments])
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is the child's to answer.
    return subprocess.call([PYTHON, *arguments])


def main(arguments: list[str]) -> int:
    if arguments[:1] == ["check"]:
        return check()
    if arguments[:1] == ["test"]:
        require_developer_tools()
        os.chdir(ROOT)
        # Containers often set this, and each of the tests' many processes would compile the source anew.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        return hand_over("-m", "pytest", *(arguments[1:] or ALL_TESTS))
    require()
    return hand_over("-m", "imperiale", *arguments)


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Imperiale needs Python 3.11 or later.")
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
