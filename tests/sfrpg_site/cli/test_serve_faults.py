"""The real server on a machine that is short of something, and as it is stopped or killed."""

import os
import shutil
import socket
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection
from pathlib import Path

import pytest

from tests.sfrpg_site.cli import processes
from tests.sfrpg_site.cli.processes import COMMAND, refusal, serving

# Its route says that it has begun, takes as long as it is asked to, and sends more than a socket holds.
WITH_A_SLOW_ROUTE = """
import sys, time
from sfrpg_site.cli import main, serve, server_loop
def slow(environ, start_response):
    print(flush=True)
    time.sleep(float(environ["QUERY_STRING"]))
    start_response("200 OK", [("Content-Length", "20000000")])
    return [b"x" * 20_000_000]
load = serve.load_application
serve.load_application = lambda *arguments: load(*arguments) and slow
server_loop.SECONDS_TO_FINISH = {seconds}
sys.exit(main())
"""
ON_A_SMALL_DISK = """
mount -t tmpfs -o size=16m tmpfs "$SFRPG_DATA_DIR" && cp "$0" "$SFRPG_DATA_DIR" && exec "$@"
"""


@pytest.fixture(scope="module")
def migrated(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("migrated")) as server:
        server.process.terminate()
        server.process.wait(30)
    return server.data / "sfrpg.sqlite3"


@pytest.fixture
def data(tmp_path, migrated):
    (tmp_path / "data").mkdir()
    shutil.copy(migrated, tmp_path / "data")
    return tmp_path / "data"


@pytest.mark.parametrize("name", ["sfrpg.sqlite3", "sfrpg.sqlite3-wal"])
def test_a_read_only_database_is_refused(data, monkeypatch, name):
    (data / name).touch()
    (data / name).chmod(0o444)
    if os.geteuid() == 0:  # who may write to anything, except from a namespace of its own
        monkeypatch.setattr(processes, "COMMAND", ["unshare", "--user", *COMMAND])
    line = refusal(data, "--port", "0")
    assert all(text in line for text in (str(data / name), "is read-only"))
    assert not (data / "sfrpg.sqlite3-shm").exists()


def test_a_full_disk_is_unhealthy_until_there_is_room_and_printing_goes_on(data, migrated):
    command = ["unshare", "--map-root-user", "--mount", "sh", "-c", ON_A_SMALL_DISK, migrated, *COMMAND]
    with serving(data, command) as server:
        filler = Path(f"/proc/{server.process.pid}/root{data}/filler")
        assert server.request("/health/")[0] == 200
        with pytest.raises(OSError, match="No space"):
            filler.write_bytes(bytes(16 * 2**20))
        assert server.request("/health/") == (503, b"unavailable\n")
        assert "is full" in server.process.stderr.readline()
        assert server.request("/blank-sheets/starflight/rpg/a4.pdf")[1].startswith(b"%PDF")
        filler.unlink()
        assert server.request("/health/") == (200, b"ok\n")


def test_with_256_open_files_it_serves_more_connections_than_that(data):
    def poll(_phone):
        with closing(HTTPConnection("127.0.0.1", server.port, timeout=20)) as link:
            for path in ("/static/icon.svg", "/health/", "/health/"):
                try:
                    link.request("GET", path)
                    reply = link.getresponse()
                except ConnectionError:  # a browser asks again if a connection that it kept has closed
                    link.close()
                    link.request("GET", path)
                    reply = link.getresponse()
                reply.read()
                statuses.append(reply.status)
                time.sleep(1)

    statuses = []
    command = ["sh", "-c", 'ulimit -n 256 && exec "$@"', "sh", *COMMAND]
    with serving(data, command) as server, ExitStack() as idle, ThreadPoolExecutor(40) as phones:
        for _ in range(300):
            idle.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        list(phones.map(poll, range(40)))
        server.process.terminate()
        assert server.process.stderr.read() == ""
    assert statuses == [200] * 120


def stopped_during(data, request_seconds, allowed_seconds):
    command = [*COMMAND[:2], WITH_A_SLOW_ROUTE.format(seconds=allowed_seconds), "serve"]
    with ThreadPoolExecutor() as pool, serving(data, command) as server:
        reply = pool.submit(server.request, f"/?{request_seconds}")
        server.process.stdout.readline()
        server.process.terminate()
        assert server.process.wait(20) == 0
        with suppress(ConnectionError):
            return reply.result(), server.process.stderr.read()
        return None, server.process.stderr.read()


def test_a_request_under_way_at_a_stop_gets_its_whole_reply(data):
    (status, page), log = stopped_during(data, request_seconds=1, allowed_seconds=60)
    assert (status, len(page), log) == (200, 20_000_000, "")


def test_a_request_that_outlasts_the_stop_is_dropped_and_logged(data):
    reply, log = stopped_during(data, request_seconds=60, allowed_seconds=0.2)
    assert (reply, "1 request(s) unfinished" in log) == (None, True)


def test_a_start_clears_only_the_static_files_of_servers_that_have_gone(data):
    def folders():
        return set(data.glob(".static-*"))

    with serving(data) as running:
        in_use = folders()
        with serving(data):
            [killed] = folders() - in_use
        (starting := data / ".static-starting").mkdir()
        (old := data / ".static-old").mkdir()
        os.utime(old, (0, 0))
        with serving(data):
            assert folders() >= {*in_use, starting}
            assert not folders() & {killed, old}
        assert running.request("/static/icon.svg")[0] == 200


def test_a_long_log_is_checkpointed_only_while_nothing_can_write(data):
    file = data / "sfrpg.sqlite3"
    with serving(data) as server, closing(sqlite3.connect(file, isolation_level=None)) as other:
        before = file.stat().st_size
        other.execute("PRAGMA wal_autocheckpoint=0")
        other.execute("CREATE TABLE ballast AS SELECT zeroblob(5000000) AS content")
        other.execute("BEGIN IMMEDIATE")
        assert server.request("/health/")[0] == 200
        assert file.stat().st_size == before
        other.execute("INSERT INTO ballast VALUES (1)")
        other.execute("COMMIT")
        assert server.request("/health/")[0] == 200
        assert file.stat().st_size > 5_000_000
        other.execute("PRAGMA journal_size_limit=0")
        other.execute("INSERT INTO ballast VALUES (2)")
        assert (data / "sfrpg.sqlite3-wal").stat().st_size < 100_000  # so it was copied whole, and reused
