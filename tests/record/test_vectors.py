"""Records whose results come from a separate program, written from the rules."""

import csv
import json

import pytest

from imperiale import RecordError, dumps, loads
from imperiale.cli.replay import summary
from tests.support import VECTORS, vectors

SAYS = {
    "card-twice": "AS is dealt twice",
    "short-hand": "11 cards here, not 12",
    "no-such-card": "1X is no card",
    "six-with-two-players": "sixes belong to the game for three",
    "misspelt-key": "Fromat is no key; did you mean Format",
    "unknown-rules": "piquet; the presets are talon, classic, three",
    "unknown-option": "heads is no option; did you mean head",
    "three-cannot-draw": "three players have no talon",
    "no-rules": "the Rules line is missing",
    "race-to-nothing": "N runs from 1 to 1,000",
    "already-won": "seat 1 has won",
    "no-third-seat": "there are 2 seats",
    "not-his-card": "does not hold AH",
    "deal-unfinished": "deal 1 was not played out",
    "empty": "the file is empty",
    "revoke": "7D: seat 1 must follow suit",
    "no-trump": "10C: seat 2 must trump",
    "not-headed": "7D: seat 1 must head the trick",
}
TYPED = sorted([*VECTORS.glob("typed/*.imp"), *VECTORS.glob("by-hand/*.imp")])
FAULTS = list(csv.DictReader((VECTORS / "wrong" / "expected.tsv").read_text().splitlines(), delimiter="\t"))


def test_every_match_gives_its_result():
    for number, vector in enumerate(vectors("matches.jsonl"), 1):
        assert summary(loads(vector["record"])) == vector["result"], f"line {number}"


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("path", TYPED, ids=lambda path: path.stem)
def test_a_typed_record_is_the_clean_one(path):
    match = loads(path.read_bytes())
    assert summary(match) == json.loads((VECTORS / "typed" / "result.json").read_text())
    assert dumps(match) == (VECTORS / "typed" / "clean.imp").read_text()


@pytest.mark.parametrize("fault", FAULTS, ids=lambda fault: fault["file"])
def test_a_wrong_record_names_its_line_and_cause(fault):
    path = VECTORS / "wrong" / fault["file"]
    with pytest.raises(RecordError, match=SAYS[path.stem]) as caught:
        loads(path.read_bytes())
    assert caught.value.line == (int(fault["line"]) if fault["line"] else None)
