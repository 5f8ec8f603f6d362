"""A pytest plugin that chooses the tests for the database and the browsers in use."""

from django.db import connection

DATABASE_FIXTURES = {"db", "transactional_db", "new_site"}


def belongs(item):
    if item.get_closest_marker("other_browsers"):
        return item.config.getoption("markexpr") == "other_browsers"
    needs_postgres = item.get_closest_marker("postgres")
    if connection.vendor == "sqlite":
        return not needs_postgres
    uses_database = item.get_closest_marker("django_db") or DATABASE_FIXTURES & set(item.fixturenames)
    return (needs_postgres or uses_database) and "browser" not in item.fixturenames


def pytest_collection_modifyitems(config, items):
    config.hook.pytest_deselected(items=[item for item in items if not belongs(item)])
    items[:] = filter(belongs, items)
