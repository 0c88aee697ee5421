"""The app, built once in a run, and a plain file host for it on loopback."""

import os
import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tests.servers import wait_until
from tests.support import imperiale, need_program

SUB_PATH = "/some/where"


def built_site(tmp_path_factory):
    """`IMPERIALE_BUILT_SITE` may name one that is built already."""
    if ready := os.environ.get("IMPERIALE_BUILT_SITE"):
        return Path(ready)
    need_program("npm")
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    site, outcome = shared / "site", shared / "site.outcome"
    with suppress(FileExistsError):
        site.mkdir()
        result = imperiale("site", site)
        (shared / "site.part").write_text(result.stderr if result.returncode else "", encoding="utf-8")
        (shared / "site.part").replace(outcome)
    wait_until(outcome.exists, 600)
    assert outcome.read_text(encoding="utf-8") == ""
    return site


class FileHost:
    """It keeps its port. `asked` lists the paths that it has served, and it drops those that it `refuses`."""

    def __init__(self, folder):
        self.folder, self.port, self.asked = folder, 0, []
        self.refuses = lambda path: False
        self._server = None

    def __enter__(self):
        self._server = _Server(("127.0.0.1", self.port), partial(_Handler, self, directory=self.folder))
        self.port = self._server.server_port
        self.url = f"http://127.0.0.1:{self.port}{SUB_PATH}"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, *_):
        """A browser may hang up."""


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *arguments, **options):
        self.host = host
        super().__init__(*arguments, **options)

    def do_GET(self):
        if not self.path.startswith(f"{SUB_PATH}/"):
            return self.send_error(404)
        self.path = self.path.removeprefix(SUB_PATH)
        if self.host.refuses(self.path):
            return None
        self.host.asked.append(self.path)
        return super().do_GET()

    def log_message(self, *_):
        pass
