"""The pinned releases, and how today's product is held against them."""

import json
import re
from pathlib import Path

from tests.support import imperiale

HERE = Path(__file__).parent
RELEASES = sorted(path.parent for path in HERE.glob("*/stored.json"))


def read_json(path):
    return json.loads(path.read_text(encoding="utf-8"))


def cut_to(shape, answer):
    """The answer without the keys that `shape` lacks. A list's last shape serves for further items."""
    if isinstance(shape, dict) and isinstance(answer, dict):
        return {key: cut_to(shape[key], answer[key]) for key in shape if key in answer}
    if isinstance(shape, list) and isinstance(answer, list) and shape:
        return [cut_to(shape[min(place, len(shape) - 1)], item) for place, item in enumerate(answer)]
    return answer


def answer_to(person, path):
    response = person.get(path).raise_for_status()
    return response.text if path.endswith("/record") else response.json()


def help_of(call):
    """What a call such as `imperiale play --help` prints."""
    run = imperiale(*call.split()[1:])
    assert run.returncode == 0, run.stderr
    return run.stdout


def flags_in(help):
    options = help.partition("\nOptions:\n")[2]
    return sorted(set(re.findall(r"^  (?:-\w, )?(--[\w-]+)", options, re.MULTILINE)))
