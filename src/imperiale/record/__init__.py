"""The `.imp` record: text to match and back."""

from .errors import RecordError, RecordWarning
from .reader import loads, loads_view
from .writer import dumps, dumps_view

__all__ = ["RecordError", "RecordWarning", "dumps", "dumps_view", "loads", "loads_view"]
