import re

import pytest

from imperiale import RecordError, RecordWarning, loads
from imperiale.record.reader import read
from tests.support import VECTORS, imperiale

pytestmark = pytest.mark.filterwarnings("error")

CLEAN = (VECTORS / "typed" / "clean.imp").read_text(encoding="utf-8")
NAMES = "Ніна", "Віра", "Юрій", "Олена"


@pytest.mark.parametrize("name", [*NAMES, "Zoë", "Z̷o̷e̷"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_unicode_is_never_garbled(name, encoding):
    for rest in "Rules: talon\n", (VECTORS / "typed" / "symbols.imp").read_text(encoding="utf-8"):
        assert loads(f"Player 1: {name}\n{rest}".encode(encoding)).names[0] == name


@pytest.mark.parametrize("name", NAMES)
def test_a_guess_shows_the_names_as_read_and_naming_the_encoding_settles_it(name):
    data = f"Player 1: {name}\n{CLEAN}".encode("cp1251")
    match, warning = read(data)
    assert re.search(f"windows-125[12] is a guess, by which the names are {match.names[0]}", str(warning))
    assert loads(data, encoding="windows-1251").names[0] == name


def test_ukrainian_cards_are_read_in_their_code_page():
    text = (VECTORS / "by-hand" / "ukrainian-suit-words.imp").read_text(encoding="utf-8")
    with pytest.warns(RecordWarning, match="looks like a setting.*windows-1251 is a guess"):
        assert loads(f"Length: deals 1\n{text}".encode("cp1251")) == loads(CLEAN)


@pytest.mark.parametrize(
    ("encoding", "says"),
    [
        ("utf-8", "not in utf-8"),
        *((name, "no encoding") for name in ("x", "hex", "Punycode", "unicode_escape", "", "\0")),
    ],
)
def test_a_wrong_encoding_is_a_record_error(encoding, says):
    with pytest.raises(RecordError, match=says):
        loads(f"Player 1: Ніна\n{CLEAN}".encode("cp1251"), encoding=encoding)


def test_the_commands_take_an_encoding(tmp_path):
    (path := tmp_path / "old.imp").write_bytes(f"Player 1: Ніна\n{CLEAN}".encode("koi8-u"))
    run = imperiale("replay", path, "--encoding", "koi8-u")
    assert "Ніна" in run.stdout and not run.stderr
    for command in "play", "solve", "hint", "review":
        run = imperiale(command, path, "--encoding", "klingon")
        assert run.returncode == 2 and "klingon is no encoding" in run.stderr
