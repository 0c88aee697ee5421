import json

from tests.browser.firefox import firefox
from tests.browser.test_layout import FAULTS, SMALLEST_TARGET
from tests.browser.visitor import LEGAL, QUICK, RESULT
from tests.servers import Person, wait_until


def test_a_whole_match_is_played_in_firefox(server, tmp_path):
    ann = Person(server.url)
    ann.request("PATCH", "/me", json={"settings": QUICK}).raise_for_status()
    table = ann.open_table(rules="classic", format="deals 1", bots=["random"])
    with firefox(tmp_path) as tab:
        tab.do("browsingContext.setViewport", viewport={"width": 390, "height": 844})
        tab.go(ann.get("/me/link").json()["link"])
        tab.click('[data-action="confirm"]')
        wait_until(lambda: tab.has(".home"))
        tab.go(f"{server.url}/#/table/{table}")
        wait_until(lambda: tab.has(LEGAL))
        assert tab.evaluate(f"({FAULTS})({SMALLEST_TARGET})") == []
        while not tab.has(RESULT):
            card = tab.evaluate(f"document.querySelector({json.dumps(LEGAL)}).dataset.card")
            tab.click(chosen := f'[data-card="{card}"]')
            wait_until(lambda: not tab.has(chosen) and tab.has(f"{LEGAL}, {RESULT}"))
        assert not tab.has(".too-old:not([hidden])")
        assert tab.faults == []
    assert [match["phase"] for match in ann.get("/matches").json()["matches"]] == ["over"]
