import json

from tests.browser.offline import READY
from tests.browser.visitor import LEGAL, QUICK, RESULT
from tests.browser.webkit import webkit
from tests.device.driver import Tab
from tests.servers import wait_until
from tests.sites import FileHost


def test_a_deal_against_master_is_played_and_reviewed_in_webkit_with_no_network(site, tmp_path):
    def ask(method, path, body=None):
        call = ", ".join(map(json.dumps, (method, path, body)))
        return tab.evaluate(f"(await imperiale.request({call})).text()")

    with webkit(tmp_path) as tab:
        with FileHost(site) as host:
            tab.go(f"{host.url}/")
            wait_until(lambda: tab.has(READY))
        ask("PATCH", "me", {"settings": QUICK})
        table = json.loads(ask("POST", "tables", {"format": "deals 1", "bots": ["master"]}))["id"]
        tab.go(f"{host.url}/#/table/{table}")
        tab.reload()
        while wait_until(lambda: tab.has(f"{LEGAL}, {RESULT}")) and not tab.has(RESULT):
            card = tab.evaluate(f"document.querySelector({json.dumps(LEGAL)}).dataset.card")
            tab.click(chosen := f'[data-card="{card}"]')
            wait_until(lambda: not tab.has(chosen))
        assert "failed" not in ask("GET", "backup")  # A simpler bot never had to stand in.
        ask("POST", f"tables/{table}/review")
        wait_until(lambda: json.loads(ask("GET", f"tables/{table}/review"))["progress"] == 1)
        record, review = (ask("GET", f"tables/{table}/{path}") for path in ("record", "deals/1/review"))

    computer = Tab()
    opened = computer.ask("POST", "/records", record.encode())["id"]
    computer.ask("POST", f"/tables/{opened}/review")
    computer.work()
    assert json.loads(review)["moves"] == computer.ask("GET", f"/tables/{opened}/deals/1/review")["moves"]
