"""Where the compiled kernel is kept between runs."""

import os
import sys
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

from platformdirs import user_cache_path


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


def fingerprint(sources: Path) -> str:
    """Changes with anything that would make Numba compile again."""
    digest = sha256(f"{sys.version} {version('numba')}".encode())
    for file in sorted(sources.glob("*.py")):
        digest.update(f"{file} {file.stat().st_mtime_ns}".encode() + file.read_bytes())
    return digest.hexdigest()[:16]
