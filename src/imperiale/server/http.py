"""HTTP to the api's requests, and its responses back."""

import asyncio
from urllib.parse import quote

from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection, Request
from starlette.responses import RedirectResponse, Response

from ..api.caller import Caller
from ..api.dispatch import refuse, respond
from ..api.errors import malformed, not_found
from ..api.routes import PREFIX
from ..game import ImperialError
from .bridge import Bridge
from .context import COOKIE, Visit, query_part, words_of

_COOKIE_SECONDS = 400 * 24 * 60 * 60  # The most that browsers allow. Every visit renews it.


async def answer(request: Request) -> Response:
    visit = Visit(request)
    bridge, url = Bridge(visit), f"/{quote(request.path_params['path'])}{query_part(request)}"
    caller = Caller(bridge, bridge, visit.words, visit.token)
    status, headers, body = await asyncio.wrap_future(
        visit.services.threads.submit(respond, caller, request.method, url, await request.body())
    )
    response = Response(body, status, headers)
    if caller.keep_token:
        response.set_cookie(
            COOKIE,
            caller.token,
            max_age=_COOKIE_SECONDS,
            path=visit.services.options.root_path or "/",
            secure=request.scope["scheme"] == "https",
            httponly=True,
            samesite="lax",
        )
    return response


async def answer_failure(connection: HTTPConnection, error: Exception) -> Response:
    """For what fails before any route: a guard's check, a file of the page, or a body that breaks off."""
    if isinstance(error, HTTPException) and (address := _meant(connection)):
        return RedirectResponse(address)
    if not isinstance(error, ImperialError):
        error = not_found() if isinstance(error, HTTPException) else malformed("the body broke off")
    status, headers, body = refuse(error, words_of(connection))
    return Response(body, status, headers)


def _meant(connection: HTTPConnection) -> str | None:
    """The page, for a link whose # has become %23, or for a browser at any other wrong address."""
    path, mark, screen = connection.scope["path"].partition("#")
    if PREFIX in path or not (mark or "text/html" in connection.headers.get("accept", "")):
        return None
    return f"{connection.app.state.services.options.root_path}/{mark}{quote(screen)}"
