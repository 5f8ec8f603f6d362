"""The writes that every autosave makes, without the cost of compiling their SQL each time.

Like a queryset's `update` and `bulk_create`, they call no model's `save` and send no signals.
"""

from collections.abc import Iterable
from functools import cache
from typing import Any

from django.db import connection
from django.db.models import Model


def update(row: Model, **values: object) -> None:
    """Changes the stored row, and not `row` itself. A relation goes by its id, as in `owner_id`."""
    sql, fields = _update(type(row), tuple(values))
    _execute(sql, fields, [*values.values(), row.pk])


def insert(row: Model) -> None:
    """The database numbers the row, and `row` does not learn its number."""
    sql, fields = _insert(type(row))
    _execute(sql, fields, [getattr(row, field.attname) for field in fields])


@cache
def _update(model: type[Model], names: tuple[str, ...]) -> tuple[str, list[Any]]:
    fields, key = [model._meta.get_field(name) for name in names], model._meta.pk
    changes = ", ".join(f"{_column(field)} = %s" for field in fields)
    return f"UPDATE {_table(model)} SET {changes} WHERE {_column(key)} = %s", [*fields, key]


@cache
def _insert(model: type[Model]) -> tuple[str, list[Any]]:
    fields = [field for field in model._meta.fields if field is not model._meta.auto_field]
    columns, places = ", ".join(map(_column, fields)), ", ".join(["%s"] * len(fields))
    return f"INSERT INTO {_table(model)} ({columns}) VALUES ({places})", fields


def _table(model: type[Model]) -> str:
    return connection.ops.quote_name(model._meta.db_table)


def _column(field: Any) -> str:
    return connection.ops.quote_name(field.column)


def _execute(sql: str, fields: list[Any], values: Iterable[object]) -> None:
    with connection.cursor() as cursor:
        pairs = zip(fields, values, strict=True)
        cursor.execute(sql, [field.get_db_prep_save(value, cursor.db) for field, value in pairs])
