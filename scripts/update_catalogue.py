"""Brings the .po files into step with the texts in the source, and lists what is left to translate.

python scripts/update_catalogue.py
"""

import ast
import json
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

PACKAGE = Path(__file__).parent.parent / "src" / "imperiale"
CATALOGUES = PACKAGE / "words" / "locale"

Text = str | tuple[str, str]

_STRING = r'"(?:[^"\\\n]|\\.)*"' + r"|'(?:[^'\\\n]|\\.)*'"
_JS_CALL = re.compile(rf"\b(say|gettext_noop|plural)\(\s*({_STRING})(?:\s*,\s*({_STRING}))?")


def source_texts() -> dict[Text, list[str]]:
    """Each text of a `say`, `plural`, `gettext_noop` or one of our errors, with the files that hold it."""
    sources = {path: path.read_text(encoding="utf-8") for path in sorted(PACKAGE.rglob("*.py"))}
    calls = {"say", "gettext_noop", *_error_classes("\n".join(sources.values()))}
    found = {path: _python_texts(source, calls) for path, source in sources.items()}
    found |= {path: _script_texts(path.read_text(encoding="utf-8")) for path in sorted(PACKAGE.rglob("*.js"))}
    places = defaultdict(list)
    for path, texts in found.items():
        for text in dict.fromkeys(texts):
            places[text].append(path.relative_to(PACKAGE).as_posix())
    return places


def _error_classes(source: str) -> set[str]:
    classes = re.findall(r"^class (\w+)\((\w+)", source, re.MULTILINE)
    ours = {"ImperialError"}
    while more := {name for name, base in classes if base in ours} - ours:
        ours |= more
    return ours


def _python_texts(source: str, calls: set[str]) -> Iterator[Text]:
    nodes = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for node in sorted(nodes, key=lambda node: node.lineno):
        name = getattr(node.func, "attr", None) or getattr(node.func, "id", None)
        first, second, *_ = [getattr(arg, "value", None) for arg in node.args] + [None, None]
        if name in calls and isinstance(first, str):
            yield first
        elif name == "plural" and isinstance(first, str) and isinstance(second, str):
            yield first, second


def _script_texts(source: str) -> Iterator[Text]:
    def read(literal: str) -> str:
        return str(json.loads(literal) if literal[0] == '"' else ast.literal_eval(literal))

    for name, first, second in _JS_CALL.findall(source):
        yield (read(first), read(second)) if name == "plural" and second else read(first)


def updated(path: Path, texts: dict[Text, list[str]]) -> Catalog:
    with path.open("rb") as file:
        catalog = read_po(file)
    known = {message.id: message.string for message in catalog if message.id}
    for text in known:
        del catalog[text]
    for text, places in texts.items():
        blank = "" if isinstance(text, str) else ("",) * catalog.num_plurals
        message = catalog.add(text, known.get(text, blank), [(place, 0) for place in places])
        message.flags.clear()
    return catalog


def write(path: Path, catalog: Catalog) -> None:
    with path.open("wb") as file:
        write_po(file, catalog, width=110, include_lineno=False)


def main() -> None:
    texts = source_texts()
    for path in sorted(CATALOGUES.glob("*.po")):
        catalog = updated(path, texts)
        write(path, catalog)
        for message in catalog:
            forms = message.string if message.pluralizable else [message.string]
            if message.id and not all(forms or [""]):
                print(f"{path.name}: {message.id}")


if __name__ == "__main__":
    main()
