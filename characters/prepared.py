"""Queries that nearly every request makes, compiled once.

Django takes several times longer to write a query's SQL than the database takes to answer it, and has no
public way to run a compiled queryset again. This is the only module that uses its compiler.
"""

from collections.abc import Callable, Sequence
from inspect import signature
from typing import Any, Generic, NamedTuple, TypeVar

from django.db import connection
from django.db.models import Expression, Field, Model, QuerySet, Value
from django.db.models.query import get_related_populators  # type: ignore[attr-defined]

M = TypeVar("M", bound=Model)


class Argument(Expression):
    """Stands in a filter for a value that each run supplies."""

    def __init__(self, position: int) -> None:
        super().__init__(output_field=Field())
        self.position = position

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        return "%s", [self]


class Compiled(NamedTuple):
    sql: str
    parameters: Sequence[Any]
    compiler: Any
    converters: Any
    populators: list[Any]


class Prepared(Generic[M]):
    """Decorates a function that returns a queryset of models. Every call still reads the database.

    The function runs once, so it may only hand its arguments to filters. They are ids or text, never None.
    """

    def __init__(self, queryset_for: Callable[..., QuerySet[M]]) -> None:
        self.queryset_for = queryset_for
        self._by_vendor: dict[str, Compiled] = {}  # a restore reads SQLite in a process that uses PostgreSQL

    @property
    def _compiled(self) -> Compiled:
        if connection.vendor not in self._by_vendor:
            self._by_vendor[connection.vendor] = self._compile()
        return self._by_vendor[connection.vendor]

    def _compile(self) -> Compiled:
        arguments = map(Argument, range(len(signature(self.queryset_for).parameters)))
        compiler: Any = self.queryset_for(*arguments).query.get_compiler(connection.alias)
        sql, parameters = compiler.as_sql()
        converters = compiler.get_converters([column for column, _sql, _alias in compiler.select])
        populators = get_related_populators(compiler.klass_info, compiler.select, connection.alias)
        return Compiled(sql, parameters, compiler, converters, populators)

    def __call__(self, *arguments: object) -> list[M]:
        sql, parameters, compiler, converters, populators = self._compiled
        values = [Value(each).output_field.get_db_prep_value(each, connection) for each in arguments]
        with connection.cursor() as cursor:
            cursor.execute(
                sql, [values[each.position] if isinstance(each, Argument) else each for each in parameters]
            )
            rows = cursor.fetchall()
        model, places = compiler.klass_info["model"], compiler.klass_info["select_fields"]
        names = [compiler.select[place][0].target.attname for place in places]
        found = []
        for row in compiler.apply_converters(rows, converters):
            found.append(model.from_db(connection.alias, names, [row[place] for place in places]))
            for populator in populators:
                populator.populate(row, found[-1])
        return found

    def first(self, *arguments: object) -> M | None:
        return next(iter(self(*arguments)), None)

    def get(self, *arguments: object) -> M:
        if found := self.first(*arguments):
            return found
        raise self._compiled.compiler.query.model.DoesNotExist
