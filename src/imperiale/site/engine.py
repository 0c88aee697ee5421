"""The engine: Pyodide, the libraries and our own Python, cut down, compiled and packed."""

import gzip
import io
import json
import re
import shutil
import tarfile
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zipfile import ZipFile, ZipInfo

from ..words import LANGUAGES
from ..words.catalogue import read_source
from .downloads import PYODIDE, WHEELS, fetched, node_program, run
from .wasm import build_kernel

PACKAGE = Path(__file__).parent.parent
_UNUSED = re.compile(
    r"(.*/tests/|numpy/(f2py|fft|polynomial|testing|random|_core/include|_core/lib)/).*"
    r"|.*\.(pyi|pxd|a)|.*/RECORD|numpy/.*(lapack_lite|_tests|_simd)\..*\.so"
    rf"|babel/locale-data/(?!({'|'.join(['root', *LANGUAGES])})\.dat|LICENSE).*"
    r"|(_pyrepl|multiprocessing|unittest|xmlrpc|wsgiref)/.*|(pdb|pydoc|doctest|imaplib|mailbox|smtplib)\.py"
)


class Engine(NamedTuple):
    #: Pyodide's scripts, by their names in the site.
    scripts: dict[str, bytes]
    #: Compressed. They change at different rates, and an update fetches only those that have.
    parts: dict[str, bytes]
    #: What Pyodide must be told of itself.
    info: object


def build_engine() -> Engine:
    node = node_program("node")
    with TemporaryDirectory() as folder:
        stage = Path(folder)
        pyodide = unpack_pyodide(stage / "pyodide")
        with ZipFile(pyodide / "python_stdlib.zip") as stdlib:
            _extract(stdlib, stage / "stdlib")
        for pin in WHEELS:
            with ZipFile(fetched(pin)) as wheel:
                _extract(wheel, stage / "libraries")
        _copy_ours(stage / "imperiale")
        script = Path(__file__).with_name("precompile.py")
        run([node, str(script.with_suffix(".mjs")), str(script), *[pin.module for pin in WHEELS]], stage)
        parts = {
            "interpreter": (pyodide / "pyodide.asm.wasm").read_bytes(),
            "stdlib": _zipped(files_in(stage / "stdlib")),
            "libraries": _bundled(files_in(stage / "libraries")),
            "imperiale": _bundled(files_in(stage / "imperiale")),
        }
        return Engine(
            # Not every file host knows .mjs for a script.
            {f"{name}.js": (pyodide / f"{name}.mjs").read_bytes() for name in ("pyodide", "pyodide.asm")},
            {name: gzip.compress(content, 6, mtime=0) for name, content in parts.items()},
            json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"],
        )


def unpack_pyodide(folder: Path) -> Path:
    folder.mkdir()
    with tarfile.open(fetched(PYODIDE)) as archive:
        for member in archive:
            if content := archive.extractfile(member):
                (folder / PurePosixPath(member.name).name).write_bytes(content.read())
    return folder


def files_in(folder: Path) -> dict[str, bytes]:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _extract(archive: ZipFile, folder: Path) -> None:
    archive.extractall(folder, [name for name in archive.namelist() if not _UNUSED.fullmatch(name)])


def _copy_ours(folder: Path) -> None:
    """With the kernel and the catalogues compiled. What the device never imports is dropped later."""
    shutil.copytree(PACKAGE, folder / "imperiale", ignore=shutil.ignore_patterns("__pycache__"))
    for name, content in build_kernel().items():
        (folder / "imperiale" / "solver" / name).write_bytes(content)
    for source in (folder / "imperiale" / "words" / "locale").glob("*.po"):
        source.with_suffix(".json").write_text(json.dumps(read_source(source)), encoding="utf-8")
        source.unlink()


def _zipped(files: dict[str, bytes]) -> bytes:
    """With no compression of its own, which Python would have to undo at every import."""
    content = io.BytesIO()
    with ZipFile(content, "w") as archive:
        for name, file in files.items():
            archive.writestr(ZipInfo(name), file)
    return content.getvalue()


def _bundled(files: dict[str, bytes]) -> bytes:
    """A line that gives each file's size, and then the files. The worker mounts them without copying."""
    sizes = [(name, len(file)) for name, file in files.items()]
    return b"".join([json.dumps(sizes).encode(), b"\n", *files.values()])
