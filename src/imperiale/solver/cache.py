"""Where the compiled kernel is kept between runs."""

import os
import sys
from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

from platformdirs import user_cache_path

_SEAL = "checksum"


@cache
def cache_folder() -> Path | None:
    """A folder for this very kernel, outside the install. None where nothing can be written.

    Numba notices a change only in the file of the function that it caches, not in the files of those that
    it calls. So the folder is named after them all.
    """
    root = Path(os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("imperiale", appauthor=False))
    folder = root / f"kernel-{fingerprint(Path(__file__).parent / 'kernel')}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        return None
    return folder if os.access(folder, os.W_OK) else None


def is_whole() -> bool:
    """Is the kernel in the cache, just as it was compiled?"""
    with suppress(OSError):
        return (folder := cache_folder()) is not None and (folder / _SEAL).read_bytes() == _checksum(folder)
    return False


def seal() -> None:
    if (folder := cache_folder()) and not is_whole():
        with suppress(OSError):
            (folder / _SEAL).write_bytes(_checksum(folder))


def drop_damaged() -> None:
    """Numba trusts its files: one that a crash or a full disk has emptied would stop every run."""
    if (folder := cache_folder()) and not is_whole():
        for file in folder.rglob("*.nb[ic]"):
            with suppress(OSError):
                file.unlink()


def _checksum(folder: Path) -> bytes:
    files = sorted(folder.glob("kernel_*/*.nb[ic]"))
    return sha256(b"".join(file.name.encode() + file.read_bytes() for file in files)).digest()


def fingerprint(sources: Path) -> str:
    """Changes with anything that would make Numba compile again."""
    digest = sha256(f"{sys.version} {version('numba')}".encode())
    for file in sorted(sources.glob("*.py")):
        digest.update(f"{file} {file.stat().st_mtime_ns}".encode() + file.read_bytes())
    return digest.hexdigest()[:16]
