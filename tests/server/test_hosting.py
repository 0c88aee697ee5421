"""`imperiale serve`, as docs/hosting.md sets it up."""

import re
import shlex
import time

import httpx
import pytest

from tests.servers import Person, Server, finish
from tests.services import Nginx
from tests.support import ROOT, imperiale

MANUAL = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")


def test_the_manuals_nginx_and_command_serve_a_match_under_a_sub_path(home):
    options = shlex.split(re.search(r"ExecStart=\S+ serve (.*)", MANUAL)[1])
    location = re.search(r"```nginx\n(.*?)```", MANUAL, re.S)[1]
    with (
        Server(home, *options, "--heartbeat", 0.2) as server,
        Nginx("proxy_read_timeout 3s;" + location.replace("8324", str(server.port))) as nginx,
    ):
        origin = f"http://127.0.0.1:{nginx.port}"
        url = f"{origin}/imperiale"
        page = httpx.get(url, follow_redirects=True)
        files = re.findall(r'(?:src|href)="([^"#]+)"', page.text)
        assert {httpx.get(page.url.join(name)).status_code for name in files} == {200}

        ann, ben = Person(url, Origin=origin), Person(url, Origin=origin)
        assert "Path=/imperiale;" in ann.get("/me").headers["set-cookie"]
        table = ann.open_table(format="deals 1")
        players = ann.connect(table), ben.join(table)
        assert players[1]["table"]["link"] == f"{url}/#/table/{table}"
        time.sleep(3.5)  # Past the proxy's idle timeout.
        finish(*players)
        assert ann.request("POST", "/records", content=b"Rules: talon\n".ljust(2_000_000)).status_code == 201
        assert httpx.get(f"{server.url}/api/v1/health").json() == {"ok": True}


def test_options_come_from_the_environment_and_no_unnamed_proxy_is_believed(home):
    settings = {"IMPERIALE_MAX_TABLES": "2", "IMPERIALE_PUBLIC_URL": "https://cards.test/play/"}
    with Server(home, env=settings) as server:
        ann = Person(server.url, Host="cards.test", Origin="https://cards.test", X_Forwarded_Proto="https")
        assert "Secure" not in ann.get("/me").headers["set-cookie"]
        assert ann.get("/me", headers={"Host": "other.test"}).status_code == 403
        first, _, third = (ann.post("/tables").json() for _ in range(3))
        assert first["link"] == f"https://cards.test/play/#/table/{first['id']}"
        assert third["error"]["code"] == "too_many"
        ann.request("DELETE", f"/tables/{first['id']}")
        assert ann.post("/tables").status_code == 201

        busy = imperiale("serve", "--port", server.port)
        assert (busy.returncode, f"cannot listen on 127.0.0.1:{server.port}" in busy.stderr) == (1, True)


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["serve", "--port", 0, "--database", "mysql://ann:secret@127.0.0.1/db"], 1, "give the database as"),
        (["serve", "--port", 0, "--database", "notes.txt"], 1, "notes.txt: the database file is damaged"),
        (["serve", "--proxy", "everyone"], 2, "--proxy"),
        (["serve", "--public-url", "cards.test"], 2, "https://example.org"),
        (["backup", "copy"], 1, "there is no database"),
        (["backup", "copy", "--database", "postgresql://127.0.0.1/db"], 1, "pg_dump"),
    ],
)
def test_a_wrong_setting_is_named(tmp_path, arguments, status, message):
    (tmp_path / "notes.txt").write_text("Not a database at all. " * 10)
    refused = imperiale(*arguments, cwd=tmp_path)
    assert (refused.returncode, message in refused.stderr) == (status, True), refused.stderr
    assert "Traceback" not in refused.stderr
    assert "secret" not in refused.stderr


@pytest.mark.parametrize(
    ("header", "query", "hello"),
    [
        ("fr;q=0, uk", "", "Привіт!"),
        ("uk;q=0.2, fr-CA;q=0.9, de", "", "Bonjour !"),
        ("uk;q=0, *", "", "Hello!"),
        (";;q=,", "", "Hello!"),
        ("uk", "?lang=fr", "Bonjour !"),
    ],
)
def test_the_language_is_the_one_most_wished_for(ann, header, query, hello):
    phrase = ann.get(f"/choices{query}", headers={"Accept-Language": header}).json()["phrases"][0]
    assert phrase["text"].split() == hello.split()
