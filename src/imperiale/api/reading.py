"""Holding what a client sent to its type on the wire. The first misfit is refused, by its place and cause."""

import json
from collections.abc import Callable
from datetime import date, datetime
from enum import EnumType
from functools import cache
from math import isfinite
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from ..table.refusal import RefusalError
from .errors import malformed

#: Of free JSON, such as settings. Much deeper, and storing it would overflow the stack.
DEEPEST = 250
_TRUTHS = dict.fromkeys(("1", "true", "t", "yes", "y", "on"), True) | dict.fromkeys(
    ("0", "false", "f", "no", "n", "off"), False
)
#: Each plain type: what it is called, how a text is read as one, and what is said if it cannot be.
_PLAIN: dict[type, tuple[str, Callable[[str], object], str]] = {
    str: ("string", str, ""),
    int: ("integer", lambda text: int(text.removesuffix(".0")), "unable to parse string as an integer"),
    float: ("number", float, "unable to parse string as a number"),
    bool: ("boolean", lambda text: _TRUTHS[text.lower()], "unable to interpret input"),
    date: ("date", lambda text: datetime.fromisoformat(text).date(), "such as 2027-03-01"),
}


def read_json(data: bytes, place: str = "") -> object:
    try:
        return json.loads(data)
    except (ValueError, RecursionError) as error:
        where = f"{place}.{error.pos}" if place and isinstance(error, json.JSONDecodeError) else place
        raise malformed("JSON decode error", where) from None


def read(kind: Any, value: Any, place: str, strict: bool = False) -> Any:
    """`value` as a `kind`, without the keys that are unknown. Unless `strict`, a text may spell a number."""
    if kind in _PLAIN:
        return value if type(value) is kind else _converted(kind, value, place, strict)
    if kind is object:
        _require_plain_json(value, place, DEEPEST)
        return value
    if is_typeddict(kind):
        _require(isinstance(value, dict), "a valid dictionary", place)
        return _read_keys(kind, value, place, strict)
    origin, parts = get_origin(kind), get_args(kind)
    if origin is list:
        _require(isinstance(value, list), "a valid list", place)
        return [read(parts[0], item, f"{place}.{index}", strict) for index, item in enumerate(value)]
    if origin is dict:
        _require(isinstance(value, dict), "a valid dictionary", place)
        return {key: read(parts[1], item, f"{place}.{key}", strict) for key, item in value.items()}
    if origin is Literal or isinstance(kind, EnumType):
        return _one_of(parts or tuple(kind), value, place)
    if origin is Annotated:
        return _checked(read(parts[0], value, place, strict), parts[1], place)
    assert origin in (Union, UnionType), kind
    if value is None and NoneType in parts:
        return None
    return _first_that_fits([part for part in parts if part is not NoneType], value, place, strict)


def read_tagged(kinds: Any, value: object) -> Any:
    """As `read`, strictly, for a union of objects that their key `type` tells apart."""
    if not isinstance(value, dict):
        raise malformed("Input should be an object")
    by_tag, tag = _by_tag(kinds), value.get("type")
    if "type" not in value:
        raise malformed("Unable to extract tag using discriminator 'type'")
    if not isinstance(tag, str) or tag not in by_tag:
        tags = ", ".join(map(repr, by_tag))
        raise malformed(
            f"Input tag '{tag}' found using 'type' does not match any of the expected tags: {tags}"
        )
    return _read_keys(by_tag[tag], value, tag, strict=True)


@cache
def _keys_of(kind: Any) -> dict[str, Any]:
    hints = get_type_hints(kind, include_extras=True)
    return {
        key: get_args(hint)[0] if get_origin(hint) is NotRequired else hint for key, hint in hints.items()
    }


@cache
def _by_tag(kinds: Any) -> dict[str, Any]:
    return {tag: kind for kind in get_args(kinds) for tag in get_args(_keys_of(kind)["type"])}


def _read_keys(kind: Any, value: dict[str, object], place: str, strict: bool) -> dict[str, object]:
    found = {}
    for key, part in _keys_of(kind).items():
        if key in value:
            found[key] = read(part, value[key], f"{place}.{key}", strict)
        elif key in kind.__required_keys__:
            raise malformed("Field required", f"{place}.{key}")
    return found


def _converted(kind: type, value: object, place: str, strict: bool) -> object:
    name, parse, failure = _PLAIN[kind]
    if not strict and isinstance(value, str):
        try:
            return parse(value)
        except (ValueError, KeyError):
            raise malformed(f"Input should be a valid {name}, {failure}", place) from None
    if kind is float and type(value) is int:
        return value
    if not strict and kind is int and isinstance(value, bool | float) and value % 1 == 0:
        return int(value)
    raise malformed(f"Input should be a valid {name}", place)


def _one_of(choices: tuple[object, ...], value: object, place: str) -> object:
    if value in choices:
        return choices[choices.index(value)]
    *others, last = (repr(getattr(choice, "value", choice)) for choice in choices)
    raise malformed(f"Input should be {', '.join(others)}{' or ' if others else ''}{last}", place)


def _checked(value: object, check: Callable[[object], None], place: str) -> object:
    try:
        check(value)
    except ValueError as error:
        raise malformed(f"Value error, {error}", place) from None
    return value


def _first_that_fits(kinds: list[Any], value: object, place: str, strict: bool) -> object:
    """If none does, the misfit is that of the first kind."""
    if len(kinds) == 1:
        return read(kinds[0], value, place, strict)
    misfits = []
    for kind in kinds:
        try:
            return read(kind, value, f"{place}.{kind.__name__.removesuffix('Json')}", strict)
        except RefusalError as misfit:
            misfits.append(misfit)
    raise misfits[0]


def _require_plain_json(value: object, place: str, depth: int) -> None:
    _require(depth > 0, "less deeply nested", place)
    _require(not isinstance(value, float) or isfinite(value), "a finite number", place)
    for item in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        _require_plain_json(item, place, depth - 1)


def _require(fits: bool, wanted: str, place: str) -> None:
    if not fits:
        raise malformed(f"Input should be {wanted}", place)
