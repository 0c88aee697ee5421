"""Many deals for two at once, in NumPy arrays. docs/encoding.md is the reference."""

from .deals import Deals
from .observation import CARDS, ROWS, observe

__all__ = ["CARDS", "ROWS", "Deals", "observe"]
