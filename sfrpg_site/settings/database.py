"""The database that DATABASE_URL names, checked."""

import os
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
from django.core.exceptions import ImproperlyConfigured

KEPT_OPEN_SECONDS = 600
EXAMPLE = "An example: postgres://sfrpg:password@127.0.0.1/sfrpg"
LOG_BYTES = 4_000_000  # about the size at which SQLite would checkpoint by itself
PRAGMAS = (
    # On macOS a plain fsync leaves the data in the drive's cache. Other systems ignore these two.
    "fullfsync=ON",
    "checkpoint_fullfsync=ON",
    "journal_mode=WAL",
    "synchronous=FULL",
    # SQLite's own checkpoints can race a write and lose it, so write_ahead_log.py makes them.
    "wal_autocheckpoint=0",
    f"journal_size_limit={LOG_BYTES}",
)


def sqlite(path: Path) -> dict[str, Any]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": path,
        "CONN_MAX_AGE": KEPT_OPEN_SECONDS,  # opening reads the schema, and the last close is a checkpoint
        "OPTIONS": {
            # With the write lock taken at the start, writers queue instead of failing as "locked".
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "; ".join(f"PRAGMA {each}" for each in PRAGMAS),
        },
    }


def postgres() -> dict[str, Any] | None:
    if not (url := os.environ.get("DATABASE_URL", "").strip()):
        return None
    # No message repeats the value, because it holds a password.
    if not url.startswith(("postgres://", "postgresql://")):
        raise ImproperlyConfigured(f"DATABASE_URL must start with postgres://, or be unset. {EXAMPLE}")
    try:
        database = dict(dj_database_url.parse(url, conn_max_age=KEPT_OPEN_SECONDS, conn_health_checks=True))
        if "@" in urlsplit(url).path:  # a slash has put the end of the password in the name, which is printed
            raise ValueError
    except ValueError:
        raise ImproperlyConfigured(
            f"DATABASE_URL must be a URL, with the symbols in its password percent-encoded. {EXAMPLE}"
        ) from None
    if not database["NAME"]:
        raise ImproperlyConfigured(f"DATABASE_URL must end with the database's name. {EXAMPLE}")
    if not find_spec("psycopg"):
        raise ImproperlyConfigured('DATABASE_URL needs the postgres extra: pip install ".[postgres]"')
    # Without the timeouts, a database that has gone silent holds every thread for minutes.
    defaults = {
        "application_name": "sfrpg",
        "connect_timeout": 5,
        "keepalives_idle": 10,
        "tcp_user_timeout": 20_000,
    }
    options: Any = database.get("OPTIONS", {})
    return database | {"OPTIONS": defaults | options}


def shared_secret_key() -> str:
    """A key generated on one process's disk would sign people out whenever they reached another."""
    if key := os.environ.get("SFRPG_SECRET_KEY"):
        return key
    raise ImproperlyConfigured(
        "SFRPG_SECRET_KEY must be set with DATABASE_URL, to the same value for every process. "
        "Make one with: python3 -c 'import secrets; print(secrets.token_urlsafe(50))'"
    )
