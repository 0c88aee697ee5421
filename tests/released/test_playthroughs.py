"""Nothing changes on the wire unnoticed."""

from difflib import unified_diff
from itertools import islice

import pytest

from tests.released.conversations import CONVERSATIONS, playthrough, stacked_server

ADVICE = "If you intend this change, run: python -m tests.released.conversations"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with stacked_server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.mark.parametrize("conversation", CONVERSATIONS, ids=lambda each: each.__name__)
def test_a_conversation_goes_as_recorded(server, conversation):
    recorded = playthrough(conversation).read_text(encoding="utf-8").splitlines()
    today = conversation(server.url).splitlines()
    if changes := list(islice(unified_diff(recorded, today, "recorded", "today", n=1, lineterm=""), 40)):
        pytest.fail("\n".join([*changes, ADVICE]), pytrace=False)
