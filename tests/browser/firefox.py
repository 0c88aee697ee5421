"""The system's own Firefox, driven by WebDriver BiDi. Playwright drives only a build of its own."""

import itertools
import json
import os
import re
import subprocess
from contextlib import contextmanager

from websockets.sync.client import connect

from tests.browser.mouse import mouse_click
from tests.servers import PATIENCE, wait_until
from tests.support import need_program

#: Firefox's own services stay off the network, and no card moves, which is slow without a GPU.
PREFERENCES = {
    "network.dns.forceResolve": "127.0.0.1",
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "ui.prefersReducedMotion": 1,
}


@contextmanager
def firefox(folder):
    program, log = need_program("firefox-esr", "firefox"), folder / "firefox.log"
    (profile := folder / "profile").mkdir()
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});" for name, value in PREFERENCES.items())
    (profile / "user.js").write_text("\n".join(lines), encoding="utf-8")
    env = os.environ | {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}  # Or its settings' server cannot be changed.
    command = [program, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"]
    with (
        log.open("wb") as output,
        subprocess.Popen(command, stdout=output, stderr=output, env=env) as process,
    ):
        try:
            address = wait_until(lambda: re.search(r"listening on (ws://\S+)\n", log.read_text("utf-8")))[1]
            with connect(f"{address}/session", proxy=None, max_size=None) as socket:
                yield Tab(socket)
        finally:
            process.terminate()


class Tab:
    """`faults` gathers the errors that the page logs or throws."""

    def __init__(self, socket):
        self.faults = []
        self._socket = socket
        self._ids = itertools.count()
        self._call("session.new", capabilities={})
        self._call("session.subscribe", events=["log.entryAdded"])
        self._context = self._call("browsingContext.create", type="tab")["context"]

    def _call(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(PATIENCE)))["type"] == "event":
            if message["params"]["level"] == "error":
                self.faults.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    def do(self, method, **params):
        return self._call(method, context=self._context, **params)

    def go(self, url):
        self.do("browsingContext.navigate", url=url, wait="complete")

    def evaluate(self, expression):
        script = f"(async () => JSON.stringify((await ({expression})) ?? null))()"
        target = {"context": self._context}
        answer = self._call("script.evaluate", expression=script, target=target, awaitPromise=True)
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def has(self, selector):
        return self.evaluate(f"document.querySelector({json.dumps(selector)}) !== null")

    def click(self, selector):
        self.do("input.performActions", actions=mouse_click(self, selector))
        self.do("input.releaseActions")
