"""The page's own unit tests, which Node runs."""

import subprocess
from pathlib import Path

import pytest

from tests.support import need_program


@pytest.mark.parametrize("file", sorted(Path(__file__).parent.glob("*.test.js")), ids=lambda file: file.name)
def test_in_node(file):
    run = subprocess.run([need_program("node"), "--test", file], capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stdout + run.stderr
