"""The api's answers for the first screen and the rules, made ahead so that these need not wait for Python."""

import json
from collections.abc import Iterator
from itertools import product
from urllib.parse import urlencode

from ..device.host import FIRST_SCREEN, Device
from ..words import LANGUAGES


def ready_answers() -> Iterator[tuple[str, bytes]]:
    """A path as the page asks for it, with its language, and what a device that is new answers."""
    device = Device({}, "")
    offered = json.loads(device.request("GET", "/choices").body)
    games = product(offered["games"], offered["lengths"])
    rules = [
        f"rules?{urlencode({'rules': game['value'], 'format': length['value']})}" for game, length in games
    ]
    for path, lang in product([*FIRST_SCREEN, "choices", *rules], LANGUAGES):
        url = f"{path}{'&' if '?' in path else '?'}lang={lang}"
        yield url, device.request("GET", f"/{url}").body
    for lang in LANGUAGES:
        yield f"words/{lang}", device.request("GET", f"/words/{lang}").body
