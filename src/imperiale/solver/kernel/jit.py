"""How the kernel is compiled, and the few machine instructions that Numba does not offer."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.extending import intrinsic

from ..cache import cache_folder

F = TypeVar("F", bound=Callable[..., Any])

_OPTIONS = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}


def compiled(function: F) -> F:
    """A part of the kernel, which only other parts call."""
    return cast(F, numba.njit(function, no_cpython_wrapper=True, **_OPTIONS))


def inlined(function: F) -> F:
    """A part of the kernel that is worth copying into its callers."""
    return cast(F, numba.njit(function, no_cpython_wrapper=True, forceinline=True, **_OPTIONS))


def entry(*arguments: Any) -> Callable[[F], F]:
    """A function that Python calls. It is read from the cache, or compiled with all that it calls."""

    def decorate(function: F) -> F:
        folder, theirs = cache_folder(), numba.config.CACHE_DIR
        # Numba reads this setting here and now, so other users of it in the process keep their own.
        numba.config.CACHE_DIR = str(folder)
        try:
            dispatcher = numba.njit(function, cache=folder is not None, **_OPTIONS)
        finally:
            numba.config.CACHE_DIR = theirs
        dispatcher.compile(arguments)
        dispatcher.disable_compile()
        return cast(F, dispatcher)

    return decorate


def _instruction(emit: Callable[[Any, Any, Any], Any]) -> Callable[[int], int]:
    def typed(_context: Any, bits: Any) -> Any:
        def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
            return emit(builder, arguments[0], context.get_constant(numba.boolean, False))

        return numba.int64(numba.int64), generate

    return cast(Callable[[int], int], intrinsic(typed))


#: How many bits are set; the number of the lowest; and how many it takes to write the highest.
count = _instruction(lambda builder, bits, _: builder.ctpop(bits))
lowest = _instruction(lambda builder, bits, no: builder.cttz(bits, no))
bit_length = _instruction(lambda builder, bits, no: builder.sub(bits.type(64), builder.ctlz(bits, no)))
