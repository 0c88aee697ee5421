import json
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from imperiale.solver import cache
from imperiale.solver.cache import cache_folder, fingerprint
from imperiale.solver.loading import warm_up
from tests.servers import Person, Server, compiling_until, wait_until
from tests.support import imperiale, vectors


def test_only_the_first_run_compiles_and_it_says_so(tmp_path):
    vector = vectors("solved.jsonl")[0]

    def run():
        return imperiale(
            "solve", "-", "--json", input=vector["record"], NUMBA_CACHE_DIR=str(tmp_path / "cache")
        )

    def files():
        return {file: file.stat().st_mtime_ns for file in tmp_path.rglob("*.nb?")}

    with ThreadPoolExecutor() as threads:  # Two at once share one compiler's work.
        first, beside = threads.map(lambda _: run(), range(2))
    kept, second = files(), run()
    assert beside.stdout == first.stdout
    assert json.loads(first.stdout) == json.loads(second.stdout) == {"values": vector["values"]}
    assert "Compiling" in first.stderr
    assert second.stderr == ""
    assert kept and files() == kept


def test_a_damaged_cache_is_dropped_before_numba_reads_it(tmp_path, monkeypatch):
    warm_up()
    folder = shutil.copytree(cache_folder(), tmp_path / "cache")
    monkeypatch.setattr(cache, "cache_folder", lambda: folder)
    cache.drop_damaged()
    assert cache.is_whole()
    next(folder.glob("kernel_*/*.nbc")).write_bytes(b"")
    assert not cache.is_whole()
    cache.drop_damaged()
    assert not list(folder.rglob("*.nb?"))


def test_a_change_in_any_file_of_the_kernel_names_another_cache(tmp_path):
    for name in "entry.py", "helper.py":
        (tmp_path / name).write_text("one = 1\n")
    before = fingerprint(tmp_path)
    assert fingerprint(tmp_path) == before
    (tmp_path / "helper.py").write_text("one = 2\n")
    assert fingerprint(tmp_path) != before


def test_there_is_no_cache_where_none_can_be_written(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "file"))
    assert cache_folder.__wrapped__() is None


def test_nothing_loads_numba_until_there_is_something_to_search():
    script = """
import random, sys
from imperiale import Match, solver
from imperiale.bots import make_bot
rng = random.Random(1)
match = Match.new("classic").deal(rng)
while len(match.legal_cards) > 1:
    match = match.play(make_bot(rng.choice(["random", "novice"])).choose(match.view(match.turn)))
assert "numpy" not in sys.modules
match.play(make_bot("master").choose(match.view(match.turn)))
assert "numba" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True, timeout=600)


def test_serve_compiles_before_it_listens_and_says_so(home, tmp_path):
    server = Server(home, python=compiling_until(done := tmp_path / "done"))
    with ThreadPoolExecutor() as thread:
        starting = thread.submit(server.start)
        try:
            wait_until(lambda: "Compiling" in server.log)
            assert "http://" not in server.log
            done.touch()
            starting.result()
            assert "compiling" not in Person(server.url).get("/me").json()
        finally:
            server.kill()
