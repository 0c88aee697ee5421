"""The routes and the socket of a server, as docs/protocol.md has them. Every failure is an ImperialError."""

import json
import logging
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from http import HTTPStatus
from http.client import HTTPException
from http.cookies import SimpleCookie
from typing import Any, Self
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, Request, build_opener

from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.client import ClientConnection, connect

from ...api.links import is_loopback
from ...game import ImperialError
from ...game.errors import gettext_noop, quoted
from ...table.refusal import no_such_table

#: The protocol fixes these, so a client need not load the host to learn them.
_PREFIX, _COOKIE, _GONE = "/api/v1", "imperiale", 4404
#: The seconds that a server gets to answer, and to take its leave.
_PATIENCE, _FAREWELL = 20, 2
#: The library would log a traceback for a break that we report in a line.
_UNHEARD = logging.Logger(__name__, logging.CRITICAL)


class UnreachableError(ImperialError):
    def __init__(self, address: str, cause: object) -> None:
        super().__init__(
            gettext_noop("the server at {address} does not answer ({cause})"),
            address=address,
            cause=quoted(cause, 200),
        )


class RefusedError(ImperialError):
    """The server says no, in its own words."""

    def __init__(self, code: str, text: str) -> None:
        super().__init__("{text}", text=text)
        self.code = code


class Remote:
    """One person's dealings with the server at `address`, which words its texts in `lang`."""

    def __init__(self, address: str, lang: str, token: str = "") -> None:
        self.address, self.token = address, token
        self._lang = lang

    @classmethod
    def find(cls, address: str, lang: str) -> Self:
        """As a new person, and at the address that this one redirects to."""
        response, _ = cls(address, lang)._exchange("GET", "/me")
        cookie = SimpleCookie("; ".join(response.headers.get_all("Set-Cookie", ()))).get(_COOKIE)
        if cookie is None:
            raise _no_server(address)
        return cls(response.url.rpartition(_PREFIX)[0], lang, cookie.value)

    def ask(self, method: str, path: str, body: object = None) -> Any:
        return self._exchange(method, path, body)[1]

    @contextmanager
    def socket(self, table_id: str) -> Iterator[ClientConnection]:
        """A thread of its own answers the server's pings, however long the bot thinks."""
        with ExitStack() as stack:
            try:
                connecting = connect(
                    "ws" + self._url(f"/tables/{table_id}/socket").removeprefix("http"),
                    additional_headers={"Cookie": f"{_COOKIE}={self.token}"},
                    proxy=None if self._on_this_machine else True,
                    open_timeout=_PATIENCE,
                    close_timeout=_FAREWELL,
                    max_queue=None,  # That thread stops reading, pings too, while the queue is full.
                    logger=_UNHEARD,
                )
                socket = stack.enter_context(connecting)
            except (OSError, WebSocketException) as error:
                raise UnreachableError(self.address, _cause(error)) from error
            try:
                yield socket
            except ConnectionClosed as error:
                if error.rcvd and error.rcvd.code == _GONE:
                    raise no_such_table() from error
                raise UnreachableError(self.address, error) from error

    @property
    def _on_this_machine(self) -> bool:
        return is_loopback(urlsplit(self.address).hostname)

    def _url(self, path: str) -> str:
        return f"{self.address}{_PREFIX}{path}?lang={self._lang}"

    def _exchange(self, method: str, path: str, body: object = None) -> tuple[Any, Any]:
        data = None if body is None else json.dumps(body).encode()
        request = Request(self._url(path), data, {"Content-Type": "application/json"}, method=method)
        if self.token:
            request.add_unredirected_header("Cookie", f"{_COOKIE}={self.token}")
        opener = build_opener(ProxyHandler({} if self._on_this_machine else None))
        try:
            try:
                response = opener.open(request, timeout=_FAREWELL if method == "DELETE" else _PATIENCE)
            except HTTPError as failure:
                response = failure
            with response:
                content = response.read()
        except (OSError, HTTPException) as error:
            raise UnreachableError(self.address, _cause(error)) from error
        return response, self._answer(response.status, content)

    def _answer(self, status: int, content: bytes) -> object:
        try:
            answer = json.loads(content or "null")
        except ValueError:
            answer = None
        match answer:
            case {"error": {"code": str(code), "text": str(text)}}:
                raise RefusedError(code, text)
            case _ if status >= HTTPStatus.INTERNAL_SERVER_ERROR:  # A proxy's, whose server is down.
                raise UnreachableError(self.address, f"HTTP {status}")
            case dict() if status < HTTPStatus.BAD_REQUEST:
                return answer
            case _ if status == HTTPStatus.NO_CONTENT:
                return None
        raise _no_server(self.address)


def _cause(error: Exception) -> object:
    cause = getattr(error, "reason", error)
    return getattr(cause, "strerror", None) or cause


def _no_server(address: str) -> ImperialError:
    return ImperialError(
        "there is no Imperiale server at {address}; a table on a static site lives in one browser, "
        "and nobody can join it",
        address=address,
    )
