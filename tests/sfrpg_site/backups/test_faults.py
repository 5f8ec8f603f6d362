"""Real server processes on loopback: crowded, killed, out of disk and cut off from the database."""

import os
import re
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from http.client import HTTPException
from itertools import cycle
from random import Random
from threading import Barrier, Semaphore
from time import sleep

import pytest
from django.db import connection

from tests.builder_tab import compact, stored
from tests.characters.play.actions import read
from tests.conftest import add_lisa
from tests.sfrpg_site.backups.sites import administer
from tests.sfrpg_site.backups.writers import Writer

FIELDS = ("billet", "player", "gender", "handedness", "history")
KILLS = 20

# Each server is a new process that opens the database afresh. Forking only saves importing again.
SUPERVISOR = """
import os, django, waitress
from django.template.loader import get_template
from django.urls import reverse
from sfrpg_site.cli import main
django.setup()
reverse("home"), get_template("characters/builder/step.html")
while pid := os.fork():
    if os.waitpid(pid, 0)[1] != 9:
        raise SystemExit("The server ended by itself.")
print("pid", os.getpid())
raise SystemExit(main(["serve", "--port", "0"]))
"""
# On a signal, the kernel starts or stops refusing this process's writes to any file.
WITH_A_DISK_TO_FILL = """
import resource, signal, sys
from sfrpg_site.cli import main
usual = resource.getrlimit(resource.RLIMIT_FSIZE)
def toggle(*_):
    has_room = resource.getrlimit(resource.RLIMIT_FSIZE) == usual
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, usual[1]) if has_room else usual)
    print(flush=True)
signal.signal(signal.SIGUSR1, toggle)
sys.exit(main())
"""
# A file that is open can still be written when its folder has moved, so here none stays open.
OPENING_SQLITE_EACH_TIME = """
import sys
from sfrpg_site.cli import main
from sfrpg_site.settings import database
database.KEPT_OPEN_SECONDS = 0
sys.exit(main())
"""
# PostgreSQL's disk is not ours to fill, so it is told to fail as it would, at the commit.
FULL_AT_COMMIT = """
CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
CREATE CONSTRAINT TRIGGER no_room AFTER UPDATE ON characters_character
INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION no_room()
"""


def test_twenty_clients_write_at_once(site, campaign, ann, gm, lisa):
    characters = [lisa, *(add_lisa(campaign, ann, name) for name in ("Two", "Three", "Four"))]
    writers = [Writer(user, each) for user, each in zip((ann, ann, gm, gm), characters, strict=True)]
    clients = [
        [writer.tap(), writer.typing(field, f"New {field}"), writer.raise_hero_points(), writer.tap()]
        for writer in writers
        for field in FIELDS
    ]
    start = Barrier(20)

    def write(number, changes):
        start.wait(30)
        for turn, change in enumerate(Random(number).sample(changes, len(changes))):
            for attempt in range(2):  # as when the first reply is lost, and a balancer picks the other server
                change.save(ports[(number + turn + attempt) % len(ports)])

    with ExitStack() as stack, ThreadPoolExecutor(20) as pool:
        ports = [stack.enter_context(site.serving()).port for _ in range(2 if site.url else 1)]
        list(pool.map(write, range(20), clients))

    for writer in writers:
        profile = stored(writer.character).profile
        assert [getattr(profile, field) for field in FIELDS] == [f"New {field}" for field in FIELDS]
        assert writer.raises_stored() == 5
        assert "Shield 90 / 100" in read(writer.client, writer.character, "play")


@contextmanager
def restarting(site):
    """Gives a function that waits for the next server, and returns its process id and port."""

    def next_server():
        greeting = "".join(supervisor.stdout.readline() for _ in range(4))
        assert "Ctrl-C" in greeting, supervisor.stderr.read()
        return map(int, re.search(r"pid (\d+)\n.*:(\d+)/", greeting).groups())

    with site.start(sys.executable, "-c", SUPERVISOR, start_new_session=True) as supervisor:
        try:
            yield next_server
        finally:
            os.killpg(supervisor.pid, signal.SIGKILL)


class Typist:
    """Writes without a pause, and keeps the change that got no reply, to send it again."""

    def __init__(self, writer):
        self.writer, self.acknowledged = writer, []
        self.changes = (make() for make in cycle([writer.tap, writer.raise_hero_points]))
        self.unanswered = next(self.changes)

    def save_next(self, port):
        self.unanswered.save(port)
        self.acknowledged.append(self.unanswered)
        self.unanswered = next(self.changes)

    def write_until_cut_off(self, port, progress):
        try:
            for _ in range(50):
                self.save_next(port)
                progress.release()
        except (OSError, HTTPException):
            return
        raise AssertionError("The server was not killed.")

    def check(self, *, in_doubt):
        taps = {change.fields["operation"] for change in self.acknowledged if change.is_tap}
        taps_stored = self.writer.taps_stored()
        assert taps <= set(taps_stored)
        surplus = self.writer.raises_stored() - (len(self.acknowledged) - len(taps))
        assert 0 <= surplus <= in_doubt - (len(taps_stored) - len(taps))


def test_a_server_killed_mid_write_loses_nothing_that_it_acknowledged(site, campaign, ann, lisa):
    typists = [Typist(Writer(ann, each)) for each in (lisa, add_lisa(campaign, ann, "Seated"))]
    chance = Random(8)
    connection.close()  # or SQLite would have a survivor, and no journal to recover
    with restarting(site) as next_server, ThreadPoolExecutor() as pool:
        pid, port = next_server()
        for _ in range(KILLS):
            progress = Semaphore(0)
            writing = [pool.submit(each.write_until_cut_off, port, progress) for each in typists]
            assert progress.acquire(timeout=30), [each.result(0) for each in writing]
            sleep(chance.uniform(0, 0.05))  # only to vary the moment
            os.kill(pid, signal.SIGKILL)
            for each in writing:
                each.result()
            pid, port = next_server()
            for typist in typists:
                typist.check(in_doubt=1)
            connection.close()
        for typist in typists:
            typist.save_next(port)
            typist.check(in_doubt=0)
            assert typist.writer.client.get(typist.writer.character.get_absolute_url()).status_code == 200
    assert sum(len(typist.acknowledged) for typist in typists) > KILLS


@contextmanager
def full_disk(site, server):
    def toggle():
        server.process.send_signal(signal.SIGUSR1)
        server.process.stdout.readline()

    def execute(statement):
        with site.database() as database:
            database.execute(statement)

    execute(FULL_AT_COMMIT) if site.url else toggle()
    try:
        yield
    finally:
        execute("DROP FUNCTION no_room CASCADE") if site.url else toggle()


def drop_connections(name):
    connection.close()
    administer(f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name}'")


@contextmanager
def out_of_reach(site, _server):
    name, unmounted = connection.settings_dict["NAME"], site.data.with_name("unmounted")
    if site.url:
        administer(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        drop_connections(name)
    else:
        site.data.rename(unmounted)
    try:
        yield
    finally:
        if site.url:
            administer(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
        else:
            unmounted.rename(site.data)


@pytest.mark.parametrize("fault", [full_disk, out_of_reach])
def test_a_failing_database_says_not_saved_and_the_retry_counts_once(site, ann, lisa, fault):
    writer = Writer(ann, lisa)
    changes = [writer.tap(), writer.raise_hero_points()]
    script = OPENING_SQLITE_EACH_TIME if fault is out_of_reach and not site.url else WITH_A_DISK_TO_FILL
    with site.serving([sys.executable, "-c", script, "serve"]) as server:
        writer.tap().save(server.port)
        with fault(site, server):
            for change in changes:
                status, page = change.send(server.port)
                assert (status, re.findall("<h1>(.*)</h1>", compact(page))) == (503, ["Not saved"])
        assert (len(writer.taps_stored()), writer.raises_stored()) == (1, 0)
        for change in changes * 2:
            change.save(server.port)
    assert (len(writer.taps_stored()), writer.raises_stored()) == (2, 1)


@pytest.mark.postgres
def test_connections_are_reused_and_a_dead_one_costs_no_request(site, ann, lisa):
    writer = Writer(ann, lisa)
    with site.serving() as server:
        for _ in range(3):
            writer.tap().save(server.port)
        used = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND query = 'COMMIT'"
        connection.close()
        assert site.column(used) != [0]
        drop_connections(connection.settings_dict["NAME"])
        for _ in range(10):  # more than the server has threads
            writer.tap().save(server.port)
    assert len(writer.taps_stored()) == 13
