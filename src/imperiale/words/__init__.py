"""What events, errors and rules are called in each language."""

from ..game.errors import gettext_noop as gettext_noop
from .catalogue import LANGUAGES as LANGUAGES
from .narrator import Narrator as Narrator
from .words import Words as Words
