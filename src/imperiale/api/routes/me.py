"""The person behind a token: his name and his settings."""

import json
from dataclasses import replace
from functools import partial

from ...game.heading import clean_name
from ...solver.loading import is_compiling
from ...table import commands
from ...table.refusal import RefusalError
from ...version import VERSION
from .. import tokens
from ..caller import Caller
from ..errors import refused_as
from ..limits import MESSAGE_BYTES, require_within
from ..progress import merged
from ..store import Profile
from ..wire.about import MeJson
from ..wire.requests import ChangesJson


def me(caller: Caller) -> MeJson:
    if not caller.visitor:
        caller.take_token(tokens.new_token())
    caller.keep_token = True
    return me_json(caller, caller.profile)


def change(caller: Caller, body: ChangesJson) -> MeJson:
    with refused_as("name"):
        name = clean_name(body.get("name"))

    def changed(profile: Profile) -> Profile:
        settings = merged(profile.settings, body.get("settings", {}))
        require_within(MESSAGE_BYTES, _size(settings))
        return replace(profile, name=name if "name" in body else profile.name, settings=settings)

    profile = caller.store.change_profile(caller.person, changed)
    if "name" in body:
        _rename_seats(caller, name)
    return me_json(caller, profile)


def name_for_seat(caller: Caller, typed: str | None = None) -> str | None:
    """A name typed on sitting down becomes the person's own. With none, he goes by the one that he has."""
    with refused_as("name"):
        if typed is None or clean_name(typed) == caller.profile.name:
            return caller.profile.name
    return change(caller, {"name": typed})["name"]


def _rename_seats(caller: Caller, name: str | None) -> None:
    """A finished match keeps the names under which it was played."""
    person = caller.person
    stale = [
        each
        for each in caller.unfinished_tables()
        if each.digest["names"][each.digest["people"].index(person)] != name
    ]
    caller.submit_to_each([each.id for each in stale], partial(commands.rename, person=person, name=name))


def me_json(caller: Caller, profile: Profile) -> MeJson:
    answer: MeJson = {
        "name": profile.name,
        "settings": profile.settings,
        "local": caller.host.local,
        "version": VERSION,
    }
    if is_compiling():
        answer["compiling"] = True
    return answer


def _size(settings: dict[str, object]) -> int:
    try:
        return len(json.dumps(settings, ensure_ascii=False, separators=(",", ":")).encode())
    except UnicodeError:
        raise RefusalError("the settings hold something that is not text", "malformed") from None
