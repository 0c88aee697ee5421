"""What `kernel/jit.py` offers, without a compiler. It gives the same values, a few hundred times slower."""

from collections.abc import Callable
from functools import cache, wraps
from itertools import cycle
from typing import Any, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from .. import deadline

F = TypeVar("F", bound=Callable[..., Any])

int64 = int
count = int.bit_count
bit_length = int.bit_length


def lowest(bits: int) -> int:
    return (bits & -bits).bit_length() - 1


#: The search wraps a few numbers at each position that it looks up, and the clock is read once in so many.
_calls = cycle(range(256))


def wrapped(number: int) -> int:
    if not next(_calls):
        deadline.check()
    return (number + 0x8000000000000000 & 0xFFFFFFFFFFFFFFFF) - 0x8000000000000000


def compiled(function: F) -> F:
    return function


inlined = compiled


def tabulated(cases: int) -> Callable[[F], F]:
    def decorate(function: F) -> F:
        known = cache(function)
        return cast(F, lambda mine, theirs, case: known(mine & 255, theirs & 255, case))

    return decorate


def array(dtype: object, dimensions: int = 1) -> None:
    """Only a compiler needs the types."""


def entry(*_types: object) -> Callable[[F], F]:
    """Hands arrays on as memory views, whose items are Python's numbers: NumPy's are slow, and overflow."""

    def decorate(function: F) -> F:
        @wraps(function)
        def call(*arguments: Any) -> Any:
            deadline.check()
            plain = [_plain(each) if isinstance(each, np.ndarray) else each for each in arguments]
            result = function(*plain)
            for records in plain:
                if isinstance(records, _Records):
                    records.write_back()
            return result

        return cast(F, call)

    return decorate


def _plain(values: NDArray[Any]) -> "_Records | memoryview":
    return _Records(values) if values.dtype.names else values.data


class _Record:
    """A record's numbers are copied into its attributes. Its arrays are shared."""


class _Records(list[_Record]):
    def __init__(self, records: NDArray[Any]) -> None:
        super().__init__(_Record() for _ in range(len(records)))
        fields = {name: records[name] for name in records.dtype.names or ()}
        self._numbers = {name: field for name, field in fields.items() if field.ndim == 1}
        self._arrays = [name for name in fields if name not in self._numbers]
        for name, field in fields.items():
            values = field.tolist() if name in self._numbers else [row.data for row in field]
            for record, value in zip(self, values, strict=True):
                setattr(record, name, value)

    def __setitem__(self, place: Any, source: Any) -> None:
        """Copies, as an array of records does."""
        target, values = self[place], vars(source)
        for name in self._numbers:
            setattr(target, name, values[name])
        for name in self._arrays:
            getattr(target, name)[:] = values[name]

    def write_back(self) -> None:
        for name, field in self._numbers.items():
            field[:] = [getattr(record, name) for record in self]
