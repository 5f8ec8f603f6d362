"""These writes store what the ORM would."""

from datetime import UTC, datetime

import pytest
from django.db import IntegrityError, transaction

from characters import rows
from characters.models import Character, Operation

AWKWARD = "50%s' OR \"\"='' %(x)s ∞"
MOMENT = datetime(2030, 1, 2, 3, 4, 5, 678901, tzinfo=UTC)


def test_an_update_changes_the_named_columns_of_one_row(lisa, blank, stranger):
    before = {row["id"]: row for row in Character.objects.values()}
    values = {"shelf": {AWKWARD: [1, None]}, "owner_id": stranger.pk, "deleted_at": MOMENT, "head_id": None}
    rows.update(lisa, **values)

    after = {row["id"]: row for row in Character.objects.values()}
    assert after == {lisa.pk: before[lisa.pk] | values, blank.pk: before[blank.pk]}
    assert Character.objects.get(deleted_at=MOMENT, owner=stranger) == lisa


def test_an_insert_stores_every_column_and_meets_the_constraints(lisa):
    values = {
        "character_id": lisa.pk,
        "key": AWKWARD,
        "outcome": {"notices": [AWKWARD]},
        "applied_at": MOMENT,
    }
    rows.insert(Operation(**values))
    assert list(lisa.operations.values(*values)) == [values]

    with pytest.raises(IntegrityError), transaction.atomic():
        rows.insert(Operation(**values))
