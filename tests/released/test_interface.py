"""A program written against a release keeps working."""

import pkgutil
from enum import EnumType
from inspect import Parameter, signature

import pytest

from tests.released.releases import RELEASES, flags_in, help_of, read_json
from tests.support import need_module

EXTRAS = {"imperiale.adapters.openspiel": "pyspiel", "imperiale.adapters.pettingzoo": "pettingzoo"}
PINNED = [
    (release.name, name, parts)
    for release in RELEASES
    for name, parts in read_json(release / "interface.json").items()
]
NAMES = [each for each in PINNED if " " not in each[1]]
CALLS = sorted({name for _, name, _ in PINNED if " " in name})


@pytest.mark.parametrize(("release", "name", "arguments"), NAMES, ids=[f"{r}-{n}" for r, n, _ in NAMES])
def test_a_name_is_still_there_and_takes_the_same_calls(release, name, arguments):
    for adapter, library in EXTRAS.items():
        if name.startswith(adapter):
            need_module(library)
    found = pkgutil.resolve_name(name)
    # The arguments of an enum or a protocol are Python's own, and differ between its versions.
    if isinstance(found, EnumType) or getattr(found, "_is_protocol", False):
        return
    if not arguments and not callable(found):
        return
    today = {key: each for key, each in signature(found).parameters.items() if key != "self"}
    assert set(arguments) <= set(today)
    positional = [key for key, each in today.items() if each.kind is not Parameter.KEYWORD_ONLY]
    kept = [key for key in arguments if key in positional]
    assert positional[: len(kept)] == kept
    for added in (today[key] for key in today if key not in arguments):
        optional = added.kind in (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)
        assert optional or added.default is not Parameter.empty, added


@pytest.mark.parametrize("call", CALLS)
def test_a_command_still_has_its_flags(call):
    released = {flag for _, name, flags in PINNED if name == call for flag in flags}
    assert released <= set(flags_in(help_of(call)))
