import json
from typing import Any

from django.db import models
from django.db.backends.base.base import BaseDatabaseWrapper


class TextJSONField(models.JSONField[Any, Any]):
    """PostgreSQL's `jsonb` sorts an object's keys, which would reorder findings, tables and files.

    The price of text is that no query can look inside it.
    """

    def db_type(self, connection: BaseDatabaseWrapper) -> str:
        return "text"

    def get_db_prep_value(self, value: Any, connection: BaseDatabaseWrapper, prepared: bool = False) -> str:
        return json.dumps(value)
