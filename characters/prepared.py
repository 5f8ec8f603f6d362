"""Queries that nearly every request makes, compiled once.

Django takes several times longer to write a query's SQL than the database takes to answer it, and has no
public way to run a compiled queryset again. This is the only module that uses its compiler.
"""

from collections.abc import Callable, Sequence
from inspect import signature
from itertools import starmap
from typing import Any, Generic, NamedTuple, TypeVar
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import BigIntegerField, Expression, Field, Model, QuerySet, TextField, UUIDField
from django.db.models.query import get_related_populators  # type: ignore[attr-defined]
from django.db.transaction import TransactionManagementError

M = TypeVar("M", bound=Model)
FIELDS: dict[type, Field[Any, Any]] = {UUID: UUIDField(), int: BigIntegerField(), str: TextField()}


class Argument(Expression):
    """Stands in a filter for a value that each run supplies."""

    def __init__(self, position: int, kind: type) -> None:
        super().__init__(output_field=FIELDS[kind])
        self.position = position

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        return "%s", [self]

    def among(self, arguments: Sequence[object], connection: Any) -> Any:
        return self.output_field.get_db_prep_value(arguments[self.position], connection)


class Compiled(NamedTuple):
    sql: str
    parameters: Sequence[Any]
    compiler: Any
    converters: Any
    populators: list[Any]


class Prepared(Generic[M]):
    """Decorates a function that returns a queryset of models. Every call still reads the database.

    The function runs once. So it may only hand its arguments to filters, each annotated UUID, int or str,
    and must read nothing that changes, such as the time.
    """

    def __init__(self, queryset_for: Callable[..., QuerySet[M]]) -> None:
        self.queryset_for = queryset_for
        self._by_vendor: dict[str, Compiled] = {}  # a restore reads SQLite in a process that uses PostgreSQL

    def _compiled(self, vendor: str) -> Compiled:
        if vendor not in self._by_vendor:
            self._by_vendor[vendor] = self._compile()
        return self._by_vendor[vendor]

    def _compile(self) -> Compiled:
        kinds = [each.annotation for each in signature(self.queryset_for).parameters.values()]
        queryset: Any = self.queryset_for(*starmap(Argument, enumerate(kinds)))
        if (
            queryset.query.annotation_select
            or queryset._prefetch_related_lookups
            or queryset.query.values_select
        ):
            raise TypeError("A prepared query loads models, with select_related and nothing more.")
        compiler = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        sql, parameters = compiler.as_sql()
        converters = compiler.get_converters([column for column, _sql, _alias in compiler.select])
        populators = get_related_populators(compiler.klass_info, compiler.select, DEFAULT_DB_ALIAS)
        return Compiled(sql, parameters, compiler, converters, populators)

    def __call__(self, *arguments: object) -> list[M]:
        connection = connections[DEFAULT_DB_ALIAS]
        sql, parameters, compiler, converters, populators = self._compiled(connection.vendor)
        if compiler.query.select_for_update and not connection.in_atomic_block:
            raise TransactionManagementError("A lock needs a transaction.")
        values = [
            each.among(arguments, connection) if isinstance(each, Argument) else each for each in parameters
        ]
        with connection.cursor() as cursor:
            cursor.execute(sql, values)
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
        raise self._compiled(connections[DEFAULT_DB_ALIAS].vendor).compiler.query.model.DoesNotExist
