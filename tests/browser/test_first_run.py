"""A computer's first run, and the page's door for scripts."""

import pytest
from playwright.sync_api import expect

from imperiale import dumps
from tests.browser.positions import opening
from tests.browser.visitor import LEGAL
from tests.servers import Server, compiling_until

ASK = """async (call) => {
    const response = await imperiale.request(...call);
    return [response.status, await response.json()];
}"""


@pytest.mark.server
def test_the_page_opens_at_once_and_says_why_master_is_waiting(visit, home, tmp_path):
    with Server(home, local=True, python=compiling_until(done := tmp_path / "done")) as server:
        ann = visit(url=server.url)
        ann.go(f"table/{ann.person.open_table(rules='classic', bots=['master'])}")
        notice = ann.page.get_by_text("Getting the solver ready")
        ann.page.wait_for_selector(f"{LEGAL}, .compiling:visible")
        if legal := ann.page.query_selector(LEGAL):
            expect(notice).to_be_hidden()
            legal.click()
        expect(notice).to_be_visible()
        done.touch()
        expect(notice).to_be_hidden(timeout=120_000)
        ann.page.wait_for_selector(LEGAL)


def test_a_script_asks_whichever_home_answers(visit):
    page = visit().go().page
    assert page.evaluate(ASK, ["PATCH", "me", {"name": "Ann"}])[1]["name"] == "Ann"
    assert page.evaluate(ASK, ["GET", "/me"])[1]["name"] == "Ann"
    status, opened = page.evaluate(ASK, ["POST", "records?lang=en", dumps(opening())])
    assert (status, page.evaluate(ASK, ["GET", f"tables/{opened['id']}"])[0]) == (201, 200)
    assert page.evaluate(ASK, ["GET", "nothing"])[0] == 404
