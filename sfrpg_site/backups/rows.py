"""Copying every row between databases of either kind. It knows no model by name."""

from typing import Any

from django.apps.registry import Apps
from django.core.management.color import no_style
from django.db import DataError, transaction
from django.db.backends.base.base import BaseDatabaseWrapper as Database
from django.db.models import Field, JSONField, Model

from sfrpg_site.backups.errors import StorageError, one_line

ROWS_IN_MEMORY = 100  # a row may hold a portrait or an uploaded PDF


def stored_models(apps: Apps) -> list[type[Model]]:
    models = apps.get_models(include_auto_created=True)
    return [model for model in models if model._meta.managed and not model._meta.proxy]


def replace_all(apps: Apps, source: Database, target: Database) -> None:
    """In one transaction. Foreign keys are checked at its end, so the order of the tables is free."""
    models = stored_models(apps)
    with transaction.atomic(target.alias), target.cursor() as cursor:
        for statement in target.ops.sql_flush(no_style(), [model._meta.db_table for model in models]):
            cursor.execute(statement)
        for model in models:
            try:
                _copy(model, source, target)
            except DataError as error:
                raise StorageError(f"cannot copy {model._meta.db_table}: {one_line(error)}") from error
        for statement in target.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)


def _copy(model: type[Model], source: Database, target: Database) -> None:
    """With plain INSERTs, because saving would stamp the present time on `auto_now` fields."""
    fields = [field for field in model._meta.local_fields if field.concrete and not field.generated]
    quote = target.ops.quote_name
    columns, marks = ", ".join(quote(str(field.column)) for field in fields), ", ".join(["%s"] * len(fields))
    stored = model._base_manager.using(source.alias).order_by().values_list(*(f.attname for f in fields))
    with target.cursor() as cursor:
        for row in stored.iterator(ROWS_IN_MEMORY):
            values = [_prepared(field, value, target) for field, value in zip(fields, row, strict=True)]
            cursor.execute(f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({marks})", values)


def _prepared(field: Field[Any, Any], value: object, target: Database) -> Any:
    if isinstance(field, JSONField) and not field.null:  # where None can only be JSON's null
        return field.get_db_prep_value(value, target)
    return field.get_db_prep_save(value, target)
