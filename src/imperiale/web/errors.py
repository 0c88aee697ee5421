"""Every failure as a code and a sentence in the caller's language."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse

from ..game import IllegalCard, ImperialError
from ..game.errors import quoted
from ..record import RecordError
from ..tables.refusal import Code, RefusalError
from ..tables.store.errors import StoreError
from ..words import Words
from .context import words_for
from .wire import Json

logger = logging.getLogger(__name__)

_STATUSES = {
    401: ("no_cookie",),
    403: ("origin", "host", "not_seated"),
    404: ("not_found",),
    409: ("stale", "illegal", "not_now", "seats_taken"),
    413: ("too_big",),
    429: ("too_fast", "too_many"),
    503: ("store",),
}
_STATUS_OF = {code: status for status, codes in _STATUSES.items() for code in codes}


def error_json(error: ImperialError, words: Words) -> Json:
    text = words.error(error)
    sentence = {"text": text[:1].upper() + text[1:] + ("" if text.endswith((".", "?")) else ".")}
    match error:
        case RefusalError():
            return {"code": error.code} | sentence
        case RecordError():
            return {"code": "record", "line": error.line} | sentence
        case IllegalCard():
            return {"code": "illegal"} | sentence
        case StoreError():
            logger.warning("%s (%s)", error, error.cause)
            return {"code": "store"} | sentence
    return {"code": "malformed"} | sentence


def error_response(error: ImperialError, connection: HTTPConnection) -> JSONResponse:
    body = error_json(error, words_for(connection))
    return JSONResponse({"error": body}, _STATUS_OF.get(body["code"], 400))


async def handle(connection: HTTPConnection, error: Exception) -> JSONResponse:
    """For our own errors, and those that the framework raises."""
    if isinstance(error, RequestValidationError):
        error = malformed(error.errors())
    elif isinstance(error, HTTPException) and isinstance(error.__cause__, ImperialError):
        error = error.__cause__  # It was raised while the framework read the body.
    elif isinstance(error, HTTPException) and error.status_code in (404, 405):
        error = not_found()
    return error_response(error if isinstance(error, ImperialError) else malformed([]), connection)


def malformed(faults: Sequence[Mapping[str, Any]]) -> RefusalError:
    place = ".".join(map(str, faults[0]["loc"])) if faults else ""
    cause = faults[0]["msg"] if faults else "Invalid JSON"
    detail = quoted(f"{place}: {cause}" if place else cause, 160)
    return RefusalError("the request cannot be read ({detail})", "malformed", detail=detail)


def not_found() -> RefusalError:
    return RefusalError("there is nothing at this address", "not_found")


@contextmanager
def refused_as(code: Code) -> Iterator[None]:
    """Gives a code to what the engine refuses."""
    try:
        yield
    except ImperialError as error:
        raise RefusalError(error.template, code, **error.details) from error
