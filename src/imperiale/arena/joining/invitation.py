"""Reading a link as people paste it: out of a sentence, without its scheme, or with a messenger's marks."""

import re
from typing import NamedTuple
from urllib.parse import quote, urlsplit

from ...game import ImperialError
from ...game.errors import quoted
from ...table.seating import TABLE_ID

_INVITATION = re.compile(r"""([^\s<("'«“]*)(?:#|%23)/?table\b/?([\w-]*)""")
#: A bare address, a name of the home network, or a port of its own: such a server has no certificate.
_AT_HOME = re.compile(r"[\d.]+|[^.]+|.+\.local|.+:(?!443$)\d+")


class Invitation(NamedTuple):
    #: The page's address, with no slash at the end.
    server: str
    table: str


def read_invitation(text: str) -> Invitation:
    if not (found := _INVITATION.search(text)):
        # The link is not repeated, as it may be somebody's private one.
        raise ImperialError("this is no invitation to a table, which ends like /#/table/k3J9xQ2mPq7w")
    if not (found[1] and TABLE_ID.fullmatch(found[2])):
        raise ImperialError("this link is cut short or mistyped; copy the whole of it, or ask for it again")
    return Invitation(read_server(found[1]), found[2])


def read_server(text: str) -> str:
    address = re.split("[#?]", text.strip())[0].removesuffix("/index.html").rstrip("/")
    if "://" not in address:
        address = ("http://" if _AT_HOME.fullmatch(address.partition("/")[0]) else "https://") + address
    try:
        parts = urlsplit(address)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and not parts.username:
            host = parts.netloc.lower().encode("idna").decode()
            return f"{parts.scheme}://{host}{quote(parts.path, '/%')}"
    except ValueError:
        pass
    raise ImperialError("{address} is no server's address", address=quoted(address, 200))
