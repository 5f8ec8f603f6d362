"""When a running server backs up: soon after it starts, every few minutes, and as it stops."""

import logging
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from threading import Event, Thread

from django.conf import settings
from django.db import connections

from sfrpg_site.backups import automatic
from sfrpg_site.backups.errors import StorageError, database_faults_explained

FIRST_AFTER_SECONDS = 30  # for what a crash or a closed window left without a backup
EVERY_SECONDS = 600
DEADLINE_SECONDS = 3600
CHILD = "import sys; from sfrpg_site.cli import main; sys.exit(main(['backup', '--automatic']))"

logger = logging.getLogger(__name__)


@dataclass
class ScheduleState:
    """In memory, because a full disk is the likeliest failure."""

    is_running: bool = False
    failure: str = ""


state = ScheduleState()


@contextmanager
def running() -> Iterator[None]:
    if not settings.AUTO_BACKUPS:
        yield
        return
    try:
        automatic.check_folder()
    except StorageError as error:  # an unplugged disk is no reason to call off a game
        _note(str(error))
    stopping = Event()
    thread = Thread(target=_repeat, args=[stopping], name="backups", daemon=True)
    state.is_running = True
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join()
        state.is_running = False
        _back_up_here()


def _repeat(stopping: Event) -> None:
    pause = FIRST_AFTER_SECONDS
    while not stopping.wait(pause):
        failure, pause = _back_up_in_child(), EVERY_SECONDS
        if not stopping.is_set():  # Ctrl-C reaches the child too
            _note(failure)


def _back_up_in_child() -> str:
    """Returns the failure, if any. In this process, reading every row would slow the pages."""
    try:
        child = subprocess.run(
            [sys.executable, "-P", "-c", CHILD],
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "PYTHONIOENCODING": "utf-8"},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=DEADLINE_SECONDS,
        )
    except subprocess.TimeoutExpired:
        return f"it was not finished after {DEADLINE_SECONDS // 60} minutes."
    except OSError as error:
        return f"its process could not start: {error.strerror}."
    if child.returncode == 0:
        return ""
    last_line = child.stderr.strip().rpartition("\n")[2].removeprefix("sfrpg backup: ")
    return last_line or f"its process ended with status {child.returncode}."


def _back_up_here() -> None:
    try:
        with database_faults_explained():
            path = automatic.back_up_if_changed()
    except (StorageError, OSError) as error:
        logger.error("No backup was made as the server stopped: %s", error)
    else:
        if path:
            with suppress(OSError):  # the terminal may be gone
                print(f"Backed up to {path}", flush=True)
    finally:
        connections.close_all()


def _note(failure: str) -> None:
    if failure and failure != state.failure:
        logger.error("Automatic backups are failing: %s", failure)
    state.failure = failure
