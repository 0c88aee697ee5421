"""Getting the solver ready for a command that needs it."""

import sys

from ..solver.loading import is_compiled, warm_up
from .options import current_words


def warm_up_aloud() -> None:
    """Says why the first run is slow."""
    compile_aloud()
    warm_up()


def compile_aloud() -> None:
    """For one that can load it later."""
    if not is_compiled():
        print(current_words().say("Compiling the solver. This happens only once."), file=sys.stderr)
        warm_up()
