"""Telling whether anything worth a backup has changed, from the rows themselves.

No write has to announce itself, and the answer holds through a restore and among several servers.
"""

from hashlib import blake2b

from django.apps import apps
from django.db.backends.base.base import BaseDatabaseWrapper as Database

from sfrpg_site.backups import packages, rows

DIGEST_BYTES = 8
# What signing in and reading write, beside the tables of other packages.
IGNORED_MODELS = ("accounts.Tally", "accounts.FormPost")
IGNORED_FIELDS = ("accounts.User.last_login",)


def digest(live: Database) -> str:
    """A sum over the rows, so their order does not matter. It takes no lock."""
    total, quote = 0, live.ops.quote_name
    for model in rows.stored_models(apps):
        meta = model._meta
        if meta.app_label in packages.labels() or meta.label in IGNORED_MODELS:
            continue
        fields = [field for field in meta.local_fields if f"{meta.label}.{field.name}" not in IGNORED_FIELDS]
        columns = ", ".join(quote(str(field.column)) for field in fields)
        with live.chunked_cursor() as cursor:
            cursor.execute(f"SELECT {columns} FROM {quote(meta.db_table)}")
            while batch := cursor.fetchmany(rows.ROWS_IN_MEMORY):
                total += sum(_number((meta.db_table, row)) for row in batch)
    return (total % (1 << 8 * DIGEST_BYTES)).to_bytes(DIGEST_BYTES).hex()


def _number(content: object) -> int:
    return int.from_bytes(blake2b(repr(content).encode(), digest_size=DIGEST_BYTES).digest())
