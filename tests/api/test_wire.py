"""The wire has one definition."""

from scripts.wire_types import TARGET, Declarations


def test_the_pages_types_are_those_of_the_api():
    assert TARGET.read_text(encoding="utf-8") == Declarations().text(), "run scripts/wire_types.py"
