"""The languages and their gettext catalogue, which the terminal and the page share."""

import gettext
import json
import os
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

LANGUAGES = {"en": "English", "uk": "Українська", "fr": "Français"}


@dataclass(frozen=True, slots=True)
class Catalogue:
    #: Under each English text (the singular, where it counts something), its translation in each plural form.
    messages: dict[str, list[str]]
    plural_form: Callable[[int], int]
    #: The texts that the page's scripts use.
    on_page: frozenset[str]


@cache
def catalogue(lang: str) -> Catalogue:
    """From the .po file itself, so that nothing can go stale. The app has it as JSON, to start sooner."""
    if lang == "en":
        return Catalogue({}, lambda n: int(n != 1), frozenset())
    source = Path(__file__).with_name("locale") / f"{lang}.po"
    messages, plural, on_page = (
        read_source(source) if source.exists() else json.loads(source.with_suffix(".json").read_bytes())
    )
    return Catalogue(messages, gettext.c2py(plural), frozenset(on_page))


def read_source(path: Path) -> tuple[dict[str, list[str]], str, list[str]]:
    """A .po file's messages, its rule for plurals, and which of its texts the page uses."""
    from babel.messages.pofile import read_po  # Slow to import, and English does without it.

    with path.open("rb") as file:
        po = read_po(file)
    messages, on_page = {}, []
    for message in po:
        key = message.id if isinstance(message.id, str) else message.id[0]
        forms = [message.string] if isinstance(message.string, str) else list(message.string or ())
        if key and forms and all(forms) and not message.fuzzy:
            messages[key] = forms
        if any(place.endswith(".js") for place, _ in message.locations):
            on_page.append(key)
    return messages, po.plural_expr, on_page


def page_catalogue(lang: str) -> dict[str, str | list[str]]:
    """The page's texts. One that counts is a list: one, few, many in Ukrainian; one, other in French."""
    found = catalogue(lang)
    return {
        key: forms[0] if len(forms) == 1 else list(forms)
        for key, forms in found.messages.items()
        if key in found.on_page
    }


def pick_language(wishes: Iterable[str]) -> str:
    """The first that we speak, of tags such as `uk_UA.UTF-8` or `fr-CA;q=0.8`; else English."""
    codes = (re.split("[^a-z]", wish.strip().lower())[0] for wish in wishes)
    return next((code for code in codes if code in LANGUAGES), "en")


def system_language() -> str:
    for name in "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG":
        if setting := os.environ.get(name):
            return pick_language(setting.split(":"))
    import locale  # Windows sets none of those.

    name = (locale.getlocale()[0] or "").lower()
    return pick_language([name.replace("ukrainian", "uk").replace("french", "fr")])
