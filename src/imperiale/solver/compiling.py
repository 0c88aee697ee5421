"""The kernel on a computer: compiled once, in a process of its own, and from then on read from the cache."""

import os
import subprocess
import sys
from contextlib import suppress
from importlib import import_module
from types import ModuleType

from .cache import cache_folder, drop_damaged, is_whole, seal


def compiled_kernel() -> ModuleType:
    if (folder := cache_folder()) and not is_whole():
        from filelock import FileLock

        # A second compiler would take the first one's files for damaged.
        with FileLock(folder / "lock"):
            if not is_whole():
                _compile_apart()
    return load()


def load() -> ModuleType:
    """Reads the kernel from the cache, and compiles here whatever is not in it."""
    drop_damaged()
    entries = import_module(f"{__package__}.kernel.entries")
    seal()
    return entries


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
