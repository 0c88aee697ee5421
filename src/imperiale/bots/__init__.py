"""Computer players: a `View` in, a card out."""

from ..solver.loading import is_compiled as is_compiled
from ..solver.loading import is_ready as is_ready
from ..solver.loading import warm_up as warm_up
from ..solver.loading import warm_up_in_background as warm_up_in_background
from .asking import Bot
from .naming import make_bot

__all__ = ["Bot", "make_bot"]
