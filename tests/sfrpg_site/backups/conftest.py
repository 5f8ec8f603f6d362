from datetime import UTC, datetime
from uuid import uuid4

import pytest
from axes.models import AccessAttempt
from django.db import connection

from characters.services import ledger as ledger_service
from characters.services import revisions
from tests.campaigns.log.entries import write_handout
from tests.sfrpg_site.backups.sites import PORTRAIT, Site, administer, postgres_url


@pytest.fixture
def site(transactional_db, tmp_path):
    """An installation on the tests' own database, so that the usual fixtures fill it."""
    data, name = tmp_path / "data", connection.settings_dict["NAME"]
    if connection.vendor != "sqlite":
        return Site(data, postgres_url(name))
    data.mkdir()
    (data / "sfrpg.sqlite3").symlink_to(name)
    return Site(data)


@pytest.fixture
def new_sqlite(tmp_path):
    return Site(tmp_path / "new")


@pytest.fixture
def new_site(tmp_path):
    """An installation that has never started, on the kind of database under test."""
    if connection.vendor == "sqlite":
        yield Site(tmp_path / "other")
        return
    name = f"test_{uuid4().hex}"
    administer(f"CREATE DATABASE {name}")
    yield Site(tmp_path / "other", postgres_url(name))
    administer(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def played(approved_lisa, hidden_npc, campaign, ann, ann_client):
    """Lisa, in a database that has a value of every awkward kind."""
    with revisions.editing(approved_lisa, ann) as edit:
        edit.set_portrait(PORTRAIT)
        edit.draft.profile.history = "Żółć 宇宙 🚀 \\u0000 100% 'quoted'\nand a second line"
        edit.commit()
    ledger_service.record(
        approved_lisa, ann, "tap", lambda now: now.character.game.play.damage(now.draft, now.sheet, "hp", 7)
    )
    campaign.stays.create(character=hidden_npc, hero_level=campaign.hero_levels.first())
    campaign.events.create(text="JSON", changes={"zz": 1.0, "a": [None, 10**20, "\0"]})
    write_handout(campaign, ann)
    AccessAttempt.objects.create(ip_address="2001:db8::7", failures_since_start=1)
    AccessAttempt.objects.update(attempt_time=datetime(2020, 1, 2, 3, 4, 5, 678901, UTC))  # an auto_now_add
    return approved_lisa
