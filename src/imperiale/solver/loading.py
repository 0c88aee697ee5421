"""Getting the kernel ready: compiled once, in a process of its own, and from then on read from the cache."""

import os
import subprocess
import sys
from contextlib import suppress
from importlib import import_module
from threading import Event, Lock

from .cache import cache_folder

_STAMP = "compiled"
_loading = Lock()
_loaded = Event()


def is_compiled() -> bool:
    """Is the kernel on disk? If not, `warm_up` takes many seconds."""
    folder = cache_folder()
    return is_ready() or (folder is not None and (folder / _STAMP).exists())


def is_ready() -> bool:
    """Can a search start at once?"""
    return _loaded.is_set()


def warm_up() -> None:
    """Returns once a search can start at once. Any thread may call it, any number of times."""
    if is_ready():
        return
    with _loading:
        if cache_folder() and not is_compiled():
            _compile_apart()
        load()


def load() -> None:
    """Reads the kernel from the cache, and compiles here whatever is not in it."""
    for module in "two", "three":
        import_module(f"{__package__}.kernel.{module}")
    if folder := cache_folder():
        with suppress(OSError):
            (folder / _STAMP).touch()
    _loaded.set()


def _compile_apart() -> None:
    """Compiling holds the GIL and leaves much memory in use. If this fails, `load` will say why."""
    with suppress(OSError):
        subprocess.run(
            [sys.executable, "-P", "-c", f"from {__name__} import load; load()"],
            env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            check=False,
        )
