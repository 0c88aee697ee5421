"""Getting the kernel ready. A computer compiles it once, and a browser is given it as WebAssembly."""

import sys
from threading import Lock
from typing import Any

_loading = Lock()
_entries: Any = None


def kernel() -> Any:
    """The functions of `kernel/entries.py`. Any thread may ask, and waits for them the first time."""
    global _entries
    if _entries is None:
        with _loading:
            _entries = _entries or _load()
    return _entries


def warm_up() -> None:
    """Returns once a search can start at once."""
    kernel()


def is_loaded() -> bool:
    return _entries is not None


def is_compiled() -> bool:
    """If not, `warm_up` takes many seconds."""
    from .cache import is_whole

    return is_loaded() or is_whole()


def is_compiling() -> bool:
    """Is some thread at it now?"""
    return _loading.locked() and not is_compiled()


def _load() -> Any:
    if sys.platform == "emscripten":
        from .wasm import load_module

        return load_module()
    from .compiling import compiled_kernel

    return compiled_kernel()
