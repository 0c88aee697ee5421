"""The person behind a token: his name, his settings and his private link."""

import json
from dataclasses import replace
from functools import cache
from importlib.metadata import version

from ...game.heading import clean_name
from ...table.refusal import RefusalError
from ..answers import File
from ..caller import Caller, new_token, person_of
from ..errors import refused_as
from ..limits import MESSAGE_BYTES, require_within
from ..links import private_link, qr_svg
from ..store import Profile
from ..wire.about import LinkJson, MeJson
from ..wire.requests import ChangesJson, TokenJson

_version_of = cache(version)


def me(caller: Caller) -> MeJson:
    return adopt(caller, {"token": caller.token if caller.visitor else new_token()})


def change(caller: Caller, body: ChangesJson) -> MeJson:
    with refused_as("name"):
        name = clean_name(body.get("name"))

    def changed(profile: Profile) -> Profile:
        merged = profile.settings | body.get("settings", {})
        settings = {key: value for key, value in merged.items() if value is not None}
        require_within(MESSAGE_BYTES, _size(settings))
        return Profile(name if "name" in body else profile.name, settings)

    return _me(caller, caller.store.change_profile(caller.person, changed))


def adopt(caller: Caller, body: TokenJson) -> MeJson:
    if (person := person_of(body["token"])) is None:
        raise RefusalError("this link is not whole; copy it again", "malformed")
    profile = caller.store.profile(person)
    caller.token, caller.keep_token = body["token"], True
    return _me(caller, profile)


def link(caller: Caller) -> LinkJson:
    return {"link": private_link(caller.host.base_url, caller.person and caller.token)}


def qr(caller: Caller) -> File:
    return File(qr_svg(link(caller)["link"]), "image/svg+xml")


def name_for_seat(caller: Caller, typed: str | None = None) -> str | None:
    """A name typed on sitting down becomes the person's own. With none, he goes by the one that he has."""
    if typed is None:
        return caller.store.profile(caller.person).name
    with refused_as("name"):
        name = clean_name(typed)
    return caller.store.change_profile(caller.person, lambda profile: replace(profile, name=name)).name


def _me(caller: Caller, profile: Profile) -> MeJson:
    return {
        "name": profile.name,
        "settings": profile.settings,
        "local": caller.host.local,
        "version": _version_of("imperiale"),
    }


def _size(settings: dict[str, object]) -> int:
    try:
        return len(json.dumps(settings, ensure_ascii=False, separators=(",", ":")).encode())
    except UnicodeError:
        raise RefusalError("the settings hold something that is not text", "malformed") from None
