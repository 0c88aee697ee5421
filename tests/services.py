"""A real PostgreSQL, PgBouncer and nginx, each started on loopback in a folder of its own."""

import itertools
import os
import shutil
import signal
import socket
import subprocess
import tempfile
from pathlib import Path

from tests.servers import wait_until
from tests.support import need_module, need_program


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Service:
    """None of these programs should run as root, so under root they run as nobody."""

    def __init__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="imperiale-"))
        self.port = free_port()
        self.process = None
        self._as_user = {"cwd": self.folder}
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            shutil.chown(self.folder, "nobody")
            self._as_user["user"] = "nobody"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def _launch(self, command, answers):
        log = self.folder / "log"
        with log.open("ab") as output:
            self.process = subprocess.Popen(command, stdout=output, stderr=output, **self._as_user)

        def up():
            assert self.process.poll() is None, log.read_text()
            return answers()

        wait_until(up)


class Postgres(Service):
    def __init__(self):
        self._psycopg = need_module("psycopg")
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        initdb, self._postgres = (need_program(name, folders=debian) for name in ("initdb", "postgres"))
        super().__init__()
        self._names = (f"test{number}" for number in itertools.count())
        setup = [
            initdb,
            "-D",
            "data",
            "-U",
            "imperiale",
            "-A",
            "trust",
            "-E",
            "UTF8",
            "--no-locale",
            "--no-sync",
        ]
        subprocess.run(setup, check=True, capture_output=True, **self._as_user)

    def start(self):
        command = [self._postgres, "-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        self._launch(command, self._answers)

    def stop(self):
        """As abruptly as a crash: it has to recover when it starts again."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()

    def new_database(self, options=""):
        name = next(self._names)
        with self._psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} {options}")
        return self._url(name)

    def _url(self, name):
        return f"postgresql://imperiale@127.0.0.1:{self.port}/{name}"

    def _answers(self):
        try:
            self._psycopg.connect(self._url("postgres")).close()
        except self._psycopg.OperationalError:
            return False
        return True


class PgBouncer(Service):
    def __init__(self, postgres, mode):
        self._pgbouncer = need_program("pgbouncer", folders=["/usr/sbin"])
        super().__init__()
        self._postgres_port = postgres.port
        (self.folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={postgres.port} user=imperiale\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\nunix_socket_dir =\n"
            f"auth_type = any\npool_mode = {mode}\n"
        )

    def start(self):
        self._launch(
            [self._pgbouncer, "pgbouncer.ini"], lambda: "process up" in (self.folder / "log").read_text()
        )

    def stop(self):
        self.process.kill()
        self.process.wait()

    def before(self, address):
        return address.replace(f":{self._postgres_port}/", f":{self.port}/")


class Nginx(Service):
    """`body` is the inside of its one `server` block, and `top` stands before `http`."""

    def __init__(self, body, top="events {}", port=None):
        self._nginx = need_program("nginx", folders=["/usr/sbin"])
        super().__init__()
        self.port = port or self.port
        temporary = "".join(
            f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        (self.folder / "nginx.conf").write_text(
            f"daemon off; pid nginx.pid; error_log stderr; {top}"
            f"http {{ access_log access.log; {temporary} server {{ listen 127.0.0.1:{self.port}; {body} }} }}"
        )

    def start(self):
        command = [self._nginx, "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]
        self._launch(command, (self.folder / "nginx.pid").exists)

    def stop(self):
        self.process.terminate()
        self.process.wait()
