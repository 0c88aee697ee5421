"""The kernel in a browser: the WebAssembly that `site/wasm.py` has built, called as Numba's functions are."""

import json
from collections.abc import Callable
from ctypes import CDLL
from pathlib import Path
from struct import pack
from types import SimpleNamespace
from typing import Any

import numpy as np

#: The build puts these beside this file. The second has, for each entry, what it takes.
MODULE, SIGNATURES = "kernel.so", "kernel.json"
#: An array's kind of item and its dimensions. None stands for a whole number or a truth value.
Argument = tuple[str, int] | None
#: What a function of Numba's returns when all is well.
_SUCCESS = 0, -2


def load_module() -> SimpleNamespace:
    module = CDLL(str(Path(__file__).with_name(MODULE)))
    signatures = json.loads(Path(__file__).with_name(SIGNATURES).read_bytes())
    return SimpleNamespace(**{name: checked(module[name], name, kinds) for name, kinds in signatures.items()})


def checked(function: Callable[[bytes], int], name: str, kinds: list[Argument]) -> Callable[..., None]:
    """An argument that did not fit would stop the whole interpreter, so each is checked first."""

    def call(*arguments: Any) -> None:
        words: list[int] = []
        for place, (given, kind) in enumerate(zip(arguments, kinds, strict=True)):
            if kind is None and isinstance(given, int | np.integer):
                words.append(int(given))
            elif kind and _is_array(given, *kind):
                # Numba's own fields. The first two would name the array's owners.
                words += 0, 0, given.size, given.itemsize, given.ctypes.data, *given.shape, *given.strides
            else:
                raise TypeError(f"argument {place} of {name} is not what the kernel was compiled for")
        if function(pack(f"<{len(words)}q", *words)) not in _SUCCESS:
            raise RuntimeError(f"{name} failed in the kernel")

    return call


def _is_array(given: object, item: str, dimensions: int) -> bool:
    return (
        isinstance(given, np.ndarray)
        and (given.dtype.str, given.ndim) == (item, dimensions)
        and given.flags.c_contiguous
    )
