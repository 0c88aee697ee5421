"""The person behind a cookie: his name, his settings and his private link."""

from dataclasses import replace
from importlib.metadata import version

from fastapi import APIRouter, Response
from pydantic import BaseModel, ConfigDict, JsonValue
from pydantic_core import to_json

from ...game.heading import clean_name
from ...tables.refusal import RefusalError
from ...tables.store.people import Profile, change_profile, new_token, person_of, read_profile
from ..context import COOKIE, Caller, Calling
from ..errors import refused_as
from ..limits import MESSAGE_BYTES, too_big
from ..qr import qr_response
from ..wire import Json

router = APIRouter(prefix="/me")

_COOKIE_SECONDS = 400 * 24 * 60 * 60  # The most that browsers allow. Every visit renews it.
_VERSION = version("imperiale")


class Changes(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)

    name: str | None = None
    settings: dict[str, JsonValue] = {}


class Token(BaseModel):
    token: str


@router.get("")
async def me(caller: Calling, response: Response) -> Json:
    return await _become(caller.token if caller.visitor else new_token(), caller, response)


@router.patch("")
async def change(changes: Changes, caller: Calling) -> Json:
    with refused_as("name"):
        name = clean_name(changes.name)

    def changed(profile: Profile) -> Profile:
        settings = {
            key: value for key, value in (profile.settings | changes.settings).items() if value is not None
        }
        if _size(settings) > MESSAGE_BYTES:
            raise too_big(MESSAGE_BYTES)
        return Profile(name if "name" in changes.model_fields_set else profile.name, settings)

    return _me(await caller.hall.database.write(change_profile, caller.person, changed), caller)


@router.put("/token")
async def adopt(body: Token, caller: Calling, response: Response) -> Json:
    return await _become(body.token, caller, response)


@router.get("/link")
async def link(caller: Calling) -> Json:
    return {"link": _private_link(caller)}


@router.get("/qr.svg")
async def qr(caller: Calling) -> Response:
    return qr_response(_private_link(caller))


async def name_for_seat(caller: Caller, typed: str | None) -> str | None:
    """A name typed on sitting down becomes the person's own. With none, he goes by the one that he has."""
    database = caller.hall.database
    if typed is None:
        return (await database.read(read_profile, caller.person)).name
    with refused_as("name"):
        name = clean_name(typed)
    await database.write(change_profile, caller.person, lambda profile: replace(profile, name=name))
    return name


async def _become(token: str, caller: Caller, response: Response) -> Json:
    if (person := person_of(token)) is None:
        raise RefusalError("this link is not whole; copy it again", "malformed")
    response.set_cookie(
        COOKIE,
        token,
        max_age=_COOKIE_SECONDS,
        path=caller.services.options.root_path or "/",
        secure=caller.connection.scope["scheme"] == "https",
        httponly=True,
        samesite="lax",
    )
    return _me(await caller.hall.database.read(read_profile, person), caller)


def _me(profile: Profile, caller: Caller) -> Json:
    return {"name": profile.name, "settings": profile.settings, "local": caller.local, "version": _VERSION}


def _private_link(caller: Caller) -> str:
    # After the #, which a browser sends to no server, and so to no log.
    return f"{caller.base_url}/#/me/{caller.person and caller.token}"


def _size(settings: Json) -> int:
    try:
        return len(to_json(settings))
    except ValueError:
        raise RefusalError("the settings hold something that is not text", "malformed") from None
