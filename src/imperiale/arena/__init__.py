"""Matches between bots, on this machine's cores or on a cluster."""

from .contest import Contest as Contest
from .result import Result as Result
from .running import play as play
