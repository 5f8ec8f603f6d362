"""Django's backend, made to keep what SQLite keeps.

JSON is stored as text, because `jsonb` sorts an object's keys, which would reorder findings, tables and
files. The price is that no query can look inside a JSON field.
"""

import json
from typing import Any

from django.db.backends.postgresql import base, operations
from psycopg.abc import Buffer
from psycopg.types.string import StrDumperUnknown


class TextWithoutNul(StrDumperUnknown):
    """PostgreSQL refuses NUL. Forms do too, but one in a cookie or an address must simply match nothing."""

    def dump(self, obj: str) -> Buffer | None:
        return super().dump(obj.replace("\0", "\N{REPLACEMENT CHARACTER}"))


class DatabaseOperations(operations.DatabaseOperations):
    def adapt_json_value(self, value: Any, encoder: type[json.JSONEncoder] | None) -> str:
        return json.dumps(value, cls=encoder)


class DatabaseWrapper(base.DatabaseWrapper):
    data_types = {**base.DatabaseWrapper.data_types, "JSONField": "text"}
    ops_class = DatabaseOperations

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        connection = super().get_new_connection(conn_params)
        connection.adapters.register_dumper(str, TextWithoutNul)
        return connection
