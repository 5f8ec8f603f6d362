"""`sfrpg serve` as a real process, on loopback."""

import argparse
import signal
import socket
import sqlite3
import subprocess
from contextlib import ExitStack, closing

import pytest

from sfrpg_site.cli import serve
from tests.sfrpg_site.cli.processes import COMMAND, environment, refusal, serving


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    data = tmp_path_factory.mktemp("open folder")
    data.chmod(0o755)
    with serving(data) as running:
        yield running


def test_the_default_address_is_this_machine_only(monkeypatch):
    def refuse(*address):
        raise serve.CannotServeError(address)

    monkeypatch.setattr(serve, "listen", refuse)
    parser = argparse.ArgumentParser()
    serve.add_arguments(parser)
    defaults = parser.parse_args([])
    with pytest.raises(serve.CannotServeError) as asked:
        serve.serve(defaults.host, defaults.port)
    assert asked.value.args == (("127.0.0.1", "8000"),)


def test_the_printed_address_answers(server):
    assert server.greeting.startswith("SFRPG is running at")
    assert f"Its data is in {server.data}\n" in server.greeting
    status, page = server.request("/")
    assert status == 200
    assert b"<h1" in page


def test_the_database_is_migrated(server):
    with closing(sqlite3.connect(server.data / "sfrpg.sqlite3")) as database:
        assert database.execute("SELECT count(*) FROM accounts_user").fetchone() == (0,)


def test_other_users_cannot_read_the_data(server):
    modes = {path.name: path.stat().st_mode & 0o777 for path in server.data.iterdir()}
    assert {"secret-key", "sfrpg.sqlite3"} <= modes.keys()
    assert modes == {name: 0o700 if (server.data / name).is_dir() else 0o600 for name in modes}
    assert not any(mode & 0o077 for mode in modes.values())


def test_an_unknown_host_name_is_refused_with_debug_off(server):
    status, page = server.request("/", headers={"Host": "elsewhere.invalid"})
    assert status == 400
    assert b"ALLOWED_HOSTS" not in page


def test_an_oversized_request_is_refused_before_it_is_read(server):
    assert server.request("/", "POST", {"Content-Length": "25000001"})[0] == 413


def test_a_room_of_phones_may_each_keep_six_connections_open(server):
    with ExitStack() as room:
        for _ in range(20 * 6):
            room.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        assert server.request("/health/")[0] == 200


def test_on_this_machine_alone_anyone_may_sign_up(server):
    assert len(server.greeting.splitlines()) == 3
    assert server.request("/account/sign-up/")[0] == 200


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_it_stops_cleanly(server, stop):
    # A suite started in the background would pass on an ignored SIGINT; a terminal does not.
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with serving(server.data) as second:
            second.process.send_signal(stop)
            assert second.process.wait(30) == 0
            assert second.process.stderr.read() == ""
    finally:
        signal.signal(signal.SIGINT, previous)


def test_a_busy_port_is_explained_before_any_data_is_touched(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert f"port {port} is already in use" in refusal(tmp_path / "data", "--port", str(port))
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize("port", ["eighty", "-1", "65536", "80.5", ""])
def test_a_bad_port_is_explained(port):
    with pytest.raises(serve.CannotServeError, match="from 0 to 65535"):
        serve.listen("127.0.0.1", port)


def test_a_data_folder_that_cannot_be_made_is_explained(tmp_path):
    (tmp_path / "file").touch()
    data = tmp_path / "file" / "data"
    assert f"cannot write to the data folder {data}" in refusal(data, "--port", "0")


def test_a_damaged_database_is_explained_and_left_alone(tmp_path):
    database = tmp_path / "sfrpg.sqlite3"
    database.write_text("not a database " * 100)
    assert f"cannot use the database {database}" in refusal(tmp_path, "--port", "0")
    assert database.read_text() == "not a database " * 100


def test_help_creates_no_data_folder(tmp_path):
    subprocess.run([*COMMAND, "--help"], env=environment(tmp_path / "data"), check=True, capture_output=True)
    assert not (tmp_path / "data").exists()
