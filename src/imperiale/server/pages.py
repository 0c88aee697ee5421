"""The page's files: as they are written, or the app that `imperiale site` has built."""

import mimetypes
import re
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

# Windows takes these from its registry, where they are often wrong, and browsers then refuse the modules.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".html": "text/html"}
_INDEX = "index.html"
#: Where the app's page says which server is its own.
_SERVER_MARK = re.compile(rb'(?<=<html data-app data-server=")[^"]*')


def page_routes(site: Path | None) -> list[BaseRoute]:
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)
    return _app_routes(site) if site else _plain_routes()


def is_site(folder: Path) -> bool:
    return (folder / _INDEX).is_file() and _SERVER_MARK.search((folder / _INDEX).read_bytes()) is not None


def _plain_routes() -> list[BaseRoute]:
    files = StaticFiles(directory=Path(__file__).parent.with_name("page"))

    async def page(request: Request) -> Response:
        return await files.get_response(_INDEX, request.scope)

    return [Route("/", page), Mount("/static", files)]


def _app_routes(site: Path) -> list[BaseRoute]:
    files = StaticFiles(directory=site)

    def page(_: Request) -> Response:
        """It is read each time, so that a release built into the folder needs no restart."""
        return HTMLResponse(_SERVER_MARK.sub(b".", (site / _INDEX).read_bytes()))

    async def file(request: Request) -> Response:
        if "/." in request.scope["path"]:  # Such as the .git of a folder that is also published.
            raise HTTPException(404)
        response = await files.get_response(request.path_params["path"], request.scope)
        if request.scope["path"].endswith(".bin"):  # These are compressed already.
            response.headers["content-encoding"] = "identity"
        return response

    return [Route("/", page), Route(f"/{_INDEX}", page), Route("/{path:path}", file)]
