import json
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack

import pytest

from tests.arena.running import HERE, SHORT, arena, groups_in, result_of, started, wait_for
from tests.support import imperiale, need_module

need_module("distributed")

QUIET = {"DASK_LOGGING__DISTRIBUTED": "error"}


@pytest.fixture
def cluster(tmp_path):
    """A real scheduler's address, its process, and what starts a worker process for it."""
    announced = tmp_path / "scheduler.json"
    local = "--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"
    with ExitStack() as processes:
        args = "scheduler", *local, "--port", 0, "--scheduler-file", announced
        scheduler = processes.enter_context(started("dask", *args, **QUIET))
        wait_for(lambda: announced.exists() and announced.read_text().rstrip().endswith("}"))
        address = json.loads(announced.read_text())["address"]

        def add_worker(**env):
            args = "worker", address, *local, "--no-nanny", "--nthreads", 1, "--local-directory", tmp_path
            return processes.enter_context(started("dask", *args, PYTHONPATH=str(HERE), **QUIET, **env))

        yield address, scheduler, add_worker


def test_a_cluster_that_loses_a_worker_gives_the_result_of_one_machine(cluster, tmp_path):
    address, _, add_worker = cluster
    call, stalled = ("entrants:Stalling", "random", *SHORT, "--matches", 100), tmp_path / "stalled"
    doomed = add_worker(STALL=str(stalled))
    with started("imperiale", "arena", *call, "--scheduler", address, "--json") as run:
        wait_for(stalled.exists)
        add_worker()
        doomed.kill()
        out, errors = run.communicate(timeout=120)
    assert run.returncode == 0, errors
    assert json.loads(out) == result_of(*call, "--jobs", 1)

    faulty = arena("novice", "entrants:Raising", *SHORT, "--scheduler", address)
    assert faulty.returncode == 1
    assert arena("novice", "entrants:Raising", *SHORT, "--jobs", 1).stderr in faulty.stderr


def test_a_lost_scheduler_is_reported_and_the_run_resumes_elsewhere(cluster, tmp_path):
    address, scheduler, add_worker = cluster
    journal, stalled = tmp_path / "run.jsonl", tmp_path / "stalled"
    call = "entrants:Stalling", "random", *SHORT, "--matches", 40
    add_worker(STALL=str(stalled))
    impatient = {"DASK_DISTRIBUTED__COMM__TIMEOUTS__CONNECT": "5s"}
    with started("imperiale", "arena", *call, "--scheduler", address, "--save", journal, **impatient) as run:
        wait_for(stalled.exists)
        scheduler.kill()
        _, errors = run.communicate(timeout=120)
    assert (run.returncode, "the cluster failed" in errors, "Traceback" in errors) == (1, True, False), errors
    assert groups_in(journal) < 20
    assert result_of(*call, "--save", journal, "--jobs", 1) == result_of(*call, "--jobs", 1)


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a signal")
def test_a_cluster_without_workers_says_so_and_ctrl_c_ends_the_wait(cluster):
    with started("imperiale", "arena", "novice", "random", "--scheduler", cluster[0]) as run:
        assert "Waiting for the cluster's workers" in run.stderr.readline()
        run.send_signal(signal.SIGINT)
        out, errors = run.communicate(timeout=120)
    assert (run.returncode, out.startswith("Interrupted.\n0 matches"), errors) == (130, True, "")


def test_a_scheduler_that_does_not_answer_is_named():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{unused.getsockname()[1]}"
        run = imperiale(
            "arena",
            "novice",
            "random",
            "--scheduler",
            address,
            DASK_DISTRIBUTED__COMM__TIMEOUTS__CONNECT="1s",
        )
    assert (run.returncode, run.stderr.startswith(f"no Dask scheduler answers at {address}")) == (1, True)


def test_without_dask_the_error_names_the_extra():
    code = "import sys; sys.modules['distributed'] = None; from imperiale.cli import main; main()"
    args = "arena", "novice", "random", "--scheduler", "unused"
    run = subprocess.run([sys.executable, "-c", code, *args], capture_output=True, text=True)
    assert (run.returncode, ".[cluster]" in run.stderr) == (1, True)
