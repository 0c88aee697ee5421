"""Computer players: a `View` in, a card out."""

from .naming import Bot, make_bot

__all__ = ["Bot", "make_bot"]


def is_ready() -> bool:
    return True


def is_compiled() -> bool:
    return True


def warm_up() -> None:
    return None
