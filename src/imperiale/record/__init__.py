"""The `.imp` record: text to match and back."""

from .errors import RecordError, RecordWarning
from .reader import loads
from .writer import dumps

__all__ = ["RecordError", "RecordWarning", "dumps", "loads"]
