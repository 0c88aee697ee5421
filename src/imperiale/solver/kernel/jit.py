"""How the kernel is compiled. `site/wasm.py` makes WebAssembly of the same code."""

from collections.abc import Callable
from functools import cache
from itertools import product
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import intrinsic, overload

from ..cache import cache_folder

F = TypeVar("F", bound=Callable[..., Any])

#: It allocates nothing and raises nothing, so it needs no runtime of Numba's, and a browser has none.
_OPTIONS = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True, "_nrt": False}
_TERNARY = np.array([int(f"{holding:b}", 3) for holding in range(256)], np.int16)

#: Numba compiles a function anew for each constant that it is given, unless that is cast by this.
int64: Callable[[int], int] = numba.int64


def compiled(function: F) -> F:
    """A part of the kernel, which only other parts call."""
    return cast(F, numba.njit(function, no_cpython_wrapper=True, **_OPTIONS))


def inlined(function: F) -> F:
    """A part of the kernel that is worth copying into its callers."""
    return cast(F, numba.njit(function, no_cpython_wrapper=True, forceinline=True, **_OPTIONS))


def tabulated(cases: int) -> Callable[[F], F]:
    """For a plain function of two holdings in a suit, and a case. Compiled callers get a look-up instead."""

    def decorate(function: F) -> F:
        @cache
        def fill() -> Any:
            table = np.zeros((cases, 3**8), np.int16)
            for mine, theirs in product(range(256), repeat=2):
                if not mine & theirs:
                    place = _TERNARY[mine] + 2 * _TERNARY[theirs]
                    table[:, place] = [function(mine, theirs, case) for case in range(cases)]
            return table

        def look_up(mine, theirs, case):  # type: ignore[no-untyped-def]  # Numba compares the signatures.
            table = fill()
            return lambda mine, theirs, case: np.int64(
                table[np.uint8(case), np.uint16(_TERNARY[mine & 255] + 2 * _TERNARY[theirs & 255])]
            )

        overload(function, jit_options={"forceinline": True})(look_up)
        return function

    return decorate


def array(dtype: Any, dimensions: int = 1) -> Any:
    """The type of an argument of `entry`, as are `int` and `bool`."""
    return numba.types.Array(numba.from_dtype(np.dtype(dtype)), dimensions, "C")


def entry(*types: Any) -> Callable[[F], F]:
    """A function that Python calls. It is read from the cache, or compiled with all that it calls."""

    def decorate(function: F) -> F:
        folder, theirs = cache_folder(), numba.config.CACHE_DIR
        # Numba reads this setting here and now, so other users of it in the process keep their own.
        numba.config.CACHE_DIR = str(folder)
        try:
            dispatcher = numba.njit(function, cache=folder is not None, **_OPTIONS)
        finally:
            numba.config.CACHE_DIR = theirs
        dispatcher.compile(tuple({int: numba.int64, bool: numba.boolean}.get(each, each) for each in types))
        dispatcher.disable_compile()
        return cast(F, dispatcher)

    return decorate


def _instruction(emit: Callable[[Any, Any, Any], Any]) -> Callable[[int], int]:
    """A machine instruction that Numba does not offer."""

    def typed(_context: Any, bits: Any) -> Any:
        def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
            return emit(builder, arguments[0], context.get_constant(numba.boolean, False))

        return numba.int64(numba.int64), generate

    return cast(Callable[[int], int], intrinsic(typed))


#: How many bits are set; the number of the lowest; and how many it takes to write the highest.
count = _instruction(lambda builder, bits, _: builder.ctpop(bits))
lowest = _instruction(lambda builder, bits, no: builder.cttz(bits, no))
bit_length = _instruction(lambda builder, bits, no: builder.sub(bits.type(64), builder.ctlz(bits, no)))
