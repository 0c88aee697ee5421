"""Computer players: a `View` in, a card out."""

from ..solver.loading import is_compiled as is_compiled
from ..solver.loading import warm_up as warm_up
from .asking import Bot
from .naming import make_bot

__all__ = ["Bot", "make_bot"]
