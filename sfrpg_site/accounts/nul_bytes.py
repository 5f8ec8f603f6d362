"""PostgreSQL refuses NUL. Forms do too, but one in a visitor's cookie or address must just match nothing."""

from typing import Any

from psycopg.abc import Buffer
from psycopg.types.string import StrDumperUnknown


class TextWithoutNul(StrDumperUnknown):
    def dump(self, obj: str) -> Buffer | None:
        return super().dump(obj.replace("\0", "\N{REPLACEMENT CHARACTER}"))


def replace_nul_bytes(connection: Any, **_: Any) -> None:
    if connection.vendor == "postgresql":
        connection.connection.adapters.register_dumper(str, TextWithoutNul)
