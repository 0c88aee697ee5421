"""Imperial as an OpenSpiel game. Importing this registers `python_imperiale`."""

try:
    import pyspiel
except ImportError as error:
    raise ImportError('OpenSpiel needs an extra: in the checkout, pip install ".[openspiel]"') from error

from .bots import from_openspiel, ismcts, to_openspiel
from .game import GAME_TYPE, ImperialeGame

__all__ = ["from_openspiel", "ismcts", "to_openspiel"]

pyspiel.register_game(GAME_TYPE, ImperialeGame)
