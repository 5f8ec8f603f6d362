"""Checkpoints of SQLite's log that no write can overlap. docs/develop/sqlite.md says why."""

import logging
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from threading import Lock

from django.db import Error, connection
from django.http import HttpRequest, HttpResponse

from sfrpg_site.settings.database import LOG_BYTES

SECONDS_FOR_THE_LOCK = 1

logger = logging.getLogger(__name__)


class LogCheckpointMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response
        self.database = Path(connection.settings_dict["NAME"]).resolve()
        self.log = Path(f"{self.database}-wal")
        self.turn = Lock()
        self.last_tried = (0, 0)

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        if not connection.in_atomic_block and self.turn.acquire(blocking=False):
            try:
                self.checkpoint_if_due()
            finally:
                self.turn.release()
        return response

    def checkpoint_if_due(self) -> None:
        try:
            log = self.log.stat()
        except OSError:  # there is none while no connection is open
            return
        # The file shrinks only at the next write, so its size alone would have every poll try again.
        if log.st_size > LOG_BYTES and (state := (log.st_size, log.st_mtime_ns)) != self.last_tried:
            self.last_tried = state
            try:
                checkpoint(self.database)
            except (Error, sqlite3.Error) as error:
                logger.warning("The database's latest changes stay in its log for now: %s", error)


def checkpoint(database: Path) -> None:
    """A second connection holds the write lock, since SQLite allows no checkpoint inside a transaction."""
    with closing(sqlite3.connect(database, timeout=SECONDS_FOR_THE_LOCK, isolation_level=None)) as holder:
        holder.execute("BEGIN IMMEDIATE")
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(PASSIVE)")
