"""The kernel's own source, run as plain Python: where there is no Numba, or while it is still compiling.

This package has no modules but `jit`. It finds the others in `kernel/`, and their `from .jit import` then
finds the one here.
"""

from pathlib import Path

__path__.append(str(Path(__file__).parent.with_name("kernel")))
