"""All that Python calls in the kernel, on a computer and in a browser alike."""

from .batch import knowledge, legal_cards, start, step
from .network import describe_all, roll_out, think_of_all
from .placings import find_placings, order_undrawn
from .three import play_out
from .two import evaluate, evaluate_deals, evaluate_endings

__all__ = [
    "describe_all",
    "evaluate",
    "evaluate_deals",
    "evaluate_endings",
    "find_placings",
    "knowledge",
    "legal_cards",
    "order_undrawn",
    "play_out",
    "roll_out",
    "start",
    "step",
    "think_of_all",
]
