"""An exponential that gives the same bits on every machine, which NumPy's does not."""

import numpy as np
from numpy.typing import NDArray

#: Below this, the result would be too small to matter.
_LOWEST = -30.0
_HALVINGS = 10


def exp(powers: NDArray[np.float64]) -> NDArray[np.float64]:
    """Of numbers up to 0, to about six digits. It only adds and multiplies, which round alike anywhere."""
    small = np.maximum(powers, _LOWEST) / 2**_HALVINGS
    result = 1 + small * (1 + small * (1 / 2 + small * (1 / 6 + small / 24)))
    for _ in range(_HALVINGS):
        result *= result
    return np.asarray(result)
