"""The web application, put together."""

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect
from starlette.staticfiles import StaticFiles

from ..game import ImperialError
from ..tables.hall import Hall
from ..tables.store.database import Database
from ..tables.thinking import Thinkers
from . import errors
from .context import Services
from .guard import API, Guard
from .options import Options
from .routes import about, lessons, me, puzzles, records, review, scorepad, socket, tables

ROUTERS = (
    about.router,
    me.router,
    tables.router,
    records.router,
    review.router,
    puzzles.router,
    lessons.router,
    scorepad.router,
    socket.router,
)

# Windows takes these from its registry, where they are often wrong, and browsers then refuse the modules.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".html": "text/html"}


def create_app(options: Options) -> FastAPI:
    """Opens and migrates the database at once, so that a fault in it is told before anything listens."""
    hall = Hall(Database(options.database), Thinkers(options.bot_threads), options.max_tables)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        hall.thinkers.warm_up()
        with closing(hall.database), closing(hall.thinkers):
            async with hall.running():
                yield

    app = FastAPI(lifespan=lifespan, openapi_url=None, redirect_slashes=False)
    app.state.services = Services(options, hall)
    for kind in ImperialError, RequestValidationError, HTTPException, ClientDisconnect:
        app.add_exception_handler(kind, errors.handle)
    for router in ROUTERS:
        app.include_router(router, prefix=API)
    _add_page(app)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(Guard, services=app.state.services)
    return app


def _add_page(app: FastAPI) -> None:
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)
    files = StaticFiles(directory=Path(__file__).parent.with_name("page"))

    async def page(request: Request) -> Response:
        return await files.get_response("index.html", request.scope)

    app.add_route("/", page)
    app.mount("/static", files)
