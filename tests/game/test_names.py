import pytest

from imperiale import Match, dumps, loads


def name_from(typed):
    match = Match.new(names=[typed, None])
    assert loads(dumps(match)) == match == loads(f"Rules: talon\nPlayer 1: {typed}")
    return match.names[0]


@pytest.mark.parametrize(
    "typed", ["\u200b", "\u3164", "\u2800 \uffa0", "\u200d\ufe0f", "\u2068\u2069", "\u034f", "\U000e0041"]
)
def test_a_name_that_shows_nothing_is_no_name(typed):
    assert name_from(typed) is None


@pytest.mark.parametrize(
    "typed",
    ["\u202aAnn Lee\u202c", "\u2068Ann\u2069 \u2068Lee\u2069", "\u200e Ann Lee \u200f", "Ann Lee\u3164"],
)
def test_a_pasted_name_is_taken_without_its_marks(typed):
    assert name_from(typed) == "Ann Lee"


@pytest.mark.parametrize("name", ["❤️", "👩\u200d🚀", "علی\u200cرضا", "Zoe\u0308", "한별", "."])
def test_what_shapes_a_name_stays(name):
    assert name_from(name) == name
