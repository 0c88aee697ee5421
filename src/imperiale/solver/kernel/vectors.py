"""The network's inner loops, written in LLVM's vectors.

They multiply pairs of 16-bit numbers into 32-bit sums, which processors do many at a time.
The arrays are contiguous, and laid out as `shapes.py` says.
"""

from collections.abc import Callable
from typing import Any

import numba
from llvmlite import ir
from numba.core import cgutils
from numba.extending import intrinsic

from .shapes import PAIR_PRODUCTS, TILE

_INT = ir.IntType(32)
_SUMS, _PRODUCTS = ir.VectorType(_INT, TILE), ir.VectorType(_INT, 2 * TILE)
_PAIRS = ir.VectorType(ir.IntType(16), 2 * TILE)


def _start(context: Any, builder: Any, kind: Any, array: Any, item: Any) -> Any:
    return builder.bitcast(context.make_array(kind)(context, builder, array).data, item.as_pointer())


def _pair_products(module: Any) -> Any:
    """It multiplies two vectors and adds each pair. `site/wasm.py` puts its own in its place."""
    function = cgutils.get_or_insert_function(module, ir.FunctionType(_SUMS, [_PAIRS, _PAIRS]), PAIR_PRODUCTS)
    if function.is_declaration:
        function.linkage, builder = "linkonce_odr", ir.IRBuilder(function.append_basic_block())
        products = builder.mul(*(builder.sext(each, _PRODUCTS) for each in function.args))
        halves = (_SUMS(list(range(first, 2 * TILE, 2))) for first in (0, 1))
        builder.ret(builder.add(*(builder.shuffle_vector(products, products, half) for half in halves)))
    return function


def _add_products(
    context: Any, builder: Any, kinds: Any, arrays: Any, many: Any, pair_at: Callable[[Any], Any]
) -> None:
    sums, inputs, weights = (
        _start(context, builder, *each) for each in zip(kinds, arrays, (_SUMS, _INT, _PAIRS), strict=False)
    )
    running = cgutils.alloca_once_value(builder, builder.load(sums, align=4))
    with cgutils.for_range(builder, many) as loop:
        pair = pair_at(loop.index)
        both = builder.insert_element(
            _SUMS(None), builder.load(builder.gep(inputs, [pair]), align=2), _INT(0)
        )
        repeated = builder.bitcast(builder.shuffle_vector(both, _SUMS(None), _SUMS(None)), _PAIRS)
        row = builder.load(builder.gep(weights, [pair]), align=2)
        products = builder.call(_pair_products(builder.module), [repeated, row])
        builder.store(builder.add(builder.load(running), products), running)
    builder.store(builder.load(running), sums, align=4)


def _dense(_context: Any, sums: Any, inputs: Any, weights: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        shape = context.make_array(weights)(context, builder, arguments[2]).shape
        _add_products(
            context, builder, signature.args, arguments, builder.extract_value(shape, 0), lambda n: n
        )

    return numba.void(sums, inputs, weights), generate


def _sparse(_context: Any, sums: Any, inputs: Any, weights: Any, listed: Any, many: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        pairs = _start(context, builder, listed, arguments[3], _INT)

        def pair_at(turn: Any) -> Any:
            return builder.load(builder.gep(pairs, [turn]))

        _add_products(context, builder, signature.args, arguments, arguments[4], pair_at)

    return numba.void(sums, inputs, weights, listed, numba.int64), generate


def _listing(_context: Any, listed: Any, inputs: Any, pairs: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        places, values = (_start(context, builder, signature.args[n], arguments[n], _INT) for n in (0, 1))
        found = cgutils.alloca_once_value(builder, _INT(0))
        with cgutils.for_range(builder, builder.trunc(arguments[2], _INT), intp=_INT) as loop:
            # Each is written, and then kept or not: a branch would be guessed wrong too often.
            builder.store(loop.index, builder.gep(places, [builder.load(found)]))
            kept = builder.icmp_unsigned(
                "!=", builder.load(builder.gep(values, [loop.index]), align=2), _INT(0)
            )
            builder.store(builder.add(builder.load(found), builder.zext(kept, _INT)), found)
        return builder.zext(builder.load(found), ir.IntType(64))

    return numba.int64(listed, inputs, numba.int64), generate


#: Adds to a tile of sums the products of the inputs and that tile's weights.
add_products: Callable[[Any, Any, Any], None] = intrinsic(_dense)
#: The same, for only so many listed pairs of the inputs.
add_some_products: Callable[[Any, Any, Any, Any, int], None] = intrinsic(_sparse)
#: Lists those of so many pairs of inputs that are not both 0, and returns their number.
list_nonzero_pairs: Callable[[Any, Any, int], int] = intrinsic(_listing)
