"""Getting the kernel ready: compiled once, in a process of its own, and from then on read from the cache."""

import os
import subprocess
import sys
from contextlib import suppress
from importlib import import_module
from importlib.util import find_spec
from threading import Event, Lock, Thread
from typing import Any

from .cache import cache_folder, drop_damaged, is_whole, seal

_HAS_NUMBA = find_spec("numba") is not None
_loading = Lock()
_loaded = Event()
_in_background = Event()


def kernel(module: str) -> Any:
    """A module of the kernel. It is interpreted without Numba, and while it compiles in the background."""
    if not _in_background.is_set():
        warm_up()
    return import_module(f"{__package__}.{'kernel' if is_ready() else 'interpreted'}.{module}")


def is_compiled() -> bool:
    """Is the kernel on disk? If not, `warm_up` takes many seconds."""
    return is_ready() or is_whole()


def is_ready() -> bool:
    """Can a compiled search start at once?"""
    return _loaded.is_set()


def warm_up() -> None:
    """Returns once the kernel is as fast as it can be here. Any thread may call it, any number of times."""
    if is_ready() or not _HAS_NUMBA:
        return
    with _loading:
        if cache_folder() and not is_compiled():
            _compile_apart()
        load()


def warm_up_in_background() -> None:
    """For those who cannot wait for the compiler. Until it is done, searches are slow, but start at once."""
    if _HAS_NUMBA and not (is_ready() or _in_background.is_set()):
        _in_background.set()
        Thread(target=warm_up, name="warm-up", daemon=True).start()


def load() -> None:
    """Reads the kernel from the cache, and compiles here whatever is not in it."""
    drop_damaged()
    for module in "two", "three", "batch":
        import_module(f"{__package__}.kernel.{module}")
    seal()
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
