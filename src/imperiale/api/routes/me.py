"""The person behind a token: his name, his settings and his private link."""

import json
import math
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from importlib.metadata import version

from ...game.heading import clean_name
from ...table import commands
from ...table.refusal import NoSuchTableError, RefusalError
from ...table.steps import Step
from ...table.table import Table
from .. import tokens
from ..answers import File
from ..caller import Caller
from ..errors import DamagedTableError, refused_as
from ..limits import MESSAGE_BYTES, require_within
from ..links import link_note, private_link, qr_svg
from ..progress import merged
from ..rows import Listed
from ..store import Profile
from ..wire.about import LinkJson, MeJson
from ..wire.requests import ChangesJson, TokenJson

_version_of = cache(version)


def me(caller: Caller) -> MeJson:
    if not caller.visitor:
        caller.take_token(tokens.new_token())
    caller.keep_token = True
    return _me(caller, caller.profile)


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
    return _me(caller, profile)


def adopt(caller: Caller, body: TokenJson) -> MeJson:
    token = body["token"]
    if not (person := tokens.person_of(token)) or not (
        tokens.has_checksum(token) or _is_known(caller, token)
    ):
        raise RefusalError("this link is not whole; copy it again", "malformed")
    if not tokens.admits(profile := caller.store.profile(person), token):
        raise RefusalError("this link has been replaced by a new one, and no longer works", "not_found")
    caller.take_token(token)
    return _me(caller, profile)


def link(caller: Caller) -> LinkJson:
    address = private_link(caller.host.base_url, caller.person and caller.token)
    return {"link": address, "link_note": link_note(address, caller.words)}


def qr(caller: Caller) -> File:
    return File(qr_svg(link(caller)["link"]), "image/svg+xml")


def renew_link(caller: Caller) -> LinkJson:
    """His present token still counts, so that an answer that gets lost does not lock him out."""
    token = tokens.new_token(caller.person)
    _admit_only(caller, caller.token, token)
    caller.take_token(token)
    return link(caller)


def revoke_old_links(caller: Caller) -> None:
    _admit_only(caller, caller.token)
    _at_each(caller, _unfinished(caller), partial(commands.revoke, person=caller.person))


def name_for_seat(caller: Caller, typed: str | None = None) -> str | None:
    """A name typed on sitting down becomes the person's own. With none, he goes by the one that he has."""
    with refused_as("name"):
        if typed is None or clean_name(typed) == caller.profile.name:
            return caller.profile.name
    return change(caller, {"name": typed})["name"]


def _is_known(caller: Caller, token: str) -> bool:
    """A token with no checksum shows itself right only by what is kept under it."""
    person = tokens.hash_of(token)
    return caller.store.profile(person) != Profile() or bool(caller.store.listed(person, math.inf, 1))


def _rename_seats(caller: Caller, name: str | None) -> None:
    """A finished match keeps the names under which it was played."""
    person = caller.person
    stale = [
        each
        for each in _unfinished(caller)
        if each.digest["names"][each.digest["people"].index(person)] != name
    ]
    _at_each(caller, stale, partial(commands.rename, person=person, name=name))


def _admit_only(caller: Caller, *admitted: str) -> None:
    hashes = list(map(tokens.hash_of, admitted))
    caller.store.change_profile(caller.person, lambda profile: replace(profile, tokens=hashes))


def _unfinished(caller: Caller) -> list[Listed]:
    """The oldest first, so that a change to each leaves them in their order."""
    return [each for each in reversed(caller.tables_of(caller.person)) if each.digest["phase"] != "over"]


def _at_each(caller: Caller, tables: Iterable[Listed], decide: Callable[[Table], Step | None]) -> None:
    for each in tables:
        with suppress(NoSuchTableError, DamagedTableError):
            caller.store.submit(each.id, decide)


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
