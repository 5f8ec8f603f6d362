"""HEAD replies, and a hung renderer, on the real server."""

import os
import signal
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from http.client import parse_headers
from itertools import islice

import pytest

from characters.printing.responses import MOST_WAITING
from sfrpg_site.cli.serve import THREADS
from sfrpg_site.head_requests import without_head_bodies
from tests.sfrpg_site.cli.processes import COMMAND, serving

BLANK = "/blank-sheets/starflight/rpg/"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("data")) as running:
        yield running


@pytest.mark.parametrize("encoding", ["identity", "gzip"])
def test_no_head_reply_has_a_body_and_the_connection_stays_usable(server, encoding):
    asked = [
        ("/", "127.0.0.1", 200),
        ("/health/", "127.0.0.1", 200),
        (f"{BLANK}a4.pdf", "127.0.0.1", 200),
        ("/static/print/page.css", "127.0.0.1", 200),
        ("/static/missing.css", "127.0.0.1", 404),
        (f"{BLANK}a9.pdf", "127.0.0.1", 404),
        ("/sheet/", "127.0.0.1", 302),
        ("/", "elsewhere.invalid", 400),
    ]
    with socket.create_connection(("127.0.0.1", server.port), 30) as link, link.makefile("rb") as replies:
        for path, host, status in asked:
            link.sendall(
                f"HEAD {path} HTTP/1.1\r\nHost: {host}\r\nAccept-Encoding: {encoding}\r\n\r\n".encode()
            )
            assert replies.readline().startswith(b"HTTP/1.1 %d " % status), path
            assert (int(parse_headers(replies)["Content-Length"]) > 0) == (status != 302), path
        link.sendall(b"HEAD / HTTP/1.0\r\nHost: 127.0.0.1\r\n\r\n")
        assert replies.readline() == b"HTTP/1.0 200 OK\r\n"
        parse_headers(replies)
        assert replies.read() == b""


def test_a_streamed_reply_to_head_is_given_its_length():
    def streaming(_environ, start_response):
        start_response("200 OK", [])
        yield from (b"one", b"two")

    started = []
    body = without_head_bodies(streaming)({"REQUEST_METHOD": "HEAD"}, lambda *reply: started.append(reply))
    assert (body, started) == ([], [("200 OK", [("Content-Length", "6")])])


def test_a_hung_renderer_holds_up_neither_pages_nor_the_stop(tmp_path):
    without_a_spare = "from characters.printing import turns; turns.SECONDS_BEFORE_A_SPARE = 60; "
    quick_stop = "from sfrpg_site.cli import server_loop; server_loop.SECONDS_TO_FINISH = 1; "
    command = [*COMMAND[:2], without_a_spare + quick_stop + COMMAND[2], *COMMAND[3:]]
    with ThreadPoolExecutor(THREADS + 1) as pool, serving(tmp_path / "data", command) as server:
        server.request("/blank-sheets/")
        renderer = int(subprocess.check_output(["pgrep", "-P", str(server.process.pid)]))
        os.kill(renderer, signal.SIGSTOP)
        try:
            waiting = [pool.submit(server.exchange, f"{BLANK}a4.pdf") for _ in range(THREADS + 1)]
            for turned_away in islice(as_completed(waiting, 15), THREADS + 1 - MOST_WAITING):
                reply, _page = turned_away.result()
                assert (reply.status, reply.getheader("Retry-After")) == (503, "5")
            assert [server.request(path)[0] for path in ("/health/", "/blank-sheets/")] == [200, 200]

            server.process.terminate()
            assert server.process.wait(15) == 0
            with pytest.raises(ProcessLookupError):
                os.kill(renderer, 0)
        except BaseException:
            with suppress(ProcessLookupError):
                os.kill(renderer, signal.SIGKILL)
            raise
