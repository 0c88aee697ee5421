"""From the numbers of many layouts to where their cards lie, by the tables of `deduction/counting.py`."""

from typing import Any

import numpy as np

from .jit import array, entry

_ROW, _ROWS = array(np.int64), array(np.int64, 2)


@entry(_ROWS, _ROWS, _ROW, _ROWS)
def find_placings(steps: Any, branches: Any, numbers: Any, places: Any) -> None:
    """Puts in each row of `places` the hidden cards' places, in the placing with that number.

    `steps` and `branches` are those of `Placings.tables`.
    """
    for row in range(len(numbers)):
        number, state = numbers[row], 0
        for step in range(len(steps)):
            column, start, width = steps[step, 0], steps[step, 1], steps[step, 2]
            first = start + state * width
            choice = passed = 0
            for branch in range(first, first + width - 1):
                if branches[0, branch] <= number:
                    choice, passed = choice + 1, branches[0, branch]
            number, state = number - passed, branches[1, first + choice]
            places[row, column] = steps[step, 3 + choice]


@entry(_ROW, int, int, int, _ROWS)
def order_undrawn(orders: Any, undrawn: int, first: int, end: int, places: Any) -> None:
    """Gives the cards whose place is `undrawn` those from `first` up to `end`, in the numbered order."""
    for row in range(len(orders)):
        order = orders[row]
        for place in range(first, end):
            order, pick = divmod(order, end - place)
            for column in range(places.shape[1]):
                if places[row, column] == undrawn:
                    if not pick:
                        places[row, column] = place
                        break
                    pick -= 1
