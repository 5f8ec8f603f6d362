"""The small database, made through the app's own write path, and the large one, copied from it in bulk."""

import sqlite3
from contextlib import closing

from django.core.management import call_command
from django.db import connection
from django.test import Client

from campaigns.review import approval
from campaigns.setup import services as setup
from characters.rules.installed import DEFAULT_GAME
from sfrpg_site.accounts.models import User
from tests.conftest import add_lisa
from tests.long_campaign import play_on

CHARACTERS, CAMPAIGNS, REVISIONS = 100_000, 10_000, 2_000
FIRST_ID = 1_000_000


class World:
    """Lisa is approved. The builder's subject is her crewmate, who is still a draft."""

    def __init__(self):
        call_command("migrate", verbosity=0)
        self.gm = User.objects.create_user("gm")
        self.players = [User.objects.create_user(f"player{number}") for number in range(10)]
        self.campaign, self.crew = self._campaign(self.players[:8], drafts=1)
        self.lisa, self.draft = self.crew[0], self.crew[-1]
        self.ten, self.crew_of_ten = self._campaign(self.players)
        self.sessions = {user: self._session(user) for user in [self.gm, *self.players]}

    def _campaign(self, players, drafts=0):
        campaign, crew = setup.create(self.gm, DEFAULT_GAME, "Far Arm"), []
        for player in players:
            campaign.memberships.create(user=player)
            crew.append(add_lisa(campaign, player, f"Lisa of {player}"))
        for character in crew[: len(crew) - drafts]:
            approval.submit(character, character.owner)
            approval.approve(character, self.gm, approval.version_of(character.seat), {})
        return campaign, crew

    def table(self, pcs, npcs=0, entries=0):
        """Another campaign, and its approved PCs."""
        campaign, crew = setup.create(self.gm, DEFAULT_GAME, "Long Haul"), []
        for number in range(pcs):
            player = self.players[number % 6]
            campaign.memberships.get_or_create(user=player)
            crew.append(character := add_lisa(campaign, player, f"PC {number}"))
            approval.approve(character, self.gm, approval.version_of(character.seat), {})
            play_on(character, entries)
        for number in range(npcs):
            add_lisa(campaign, self.gm, f"NPC {number}", "npc")
        return campaign, crew

    @staticmethod
    def _session(user):
        client = Client()
        client.force_login(user)
        return client.session.session_key

    def enlarge(self, file):
        """A copy with the other campaigns added, and a long history for the two characters measured."""
        file.parent.mkdir()
        with connection.cursor() as cursor:
            cursor.execute("VACUUM INTO %s", [str(file)])
        with closing(sqlite3.connect(file)) as database, database:
            database.executescript(
                "PRAGMA journal_mode=OFF; PRAGMA synchronous=OFF; PRAGMA cache_size=-200000"
            )
            _add_campaigns(database)
            for character in (self.lisa, self.draft):
                _add_history(database, character.pk.hex)
            assert not database.execute("PRAGMA foreign_key_check").fetchone()


def _copy(database, table, count, where="1", **changed):
    """Adds copies of one row. `changed` are SQL expressions, in which `n` is the copy's number."""
    columns = [row[1] for row in database.execute(f"PRAGMA table_info({table})")]
    values = ", ".join(changed.get(name, f'original."{name}"') for name in columns)
    database.execute(
        f"WITH RECURSIVE numbers(n) AS (SELECT {FIRST_ID} UNION ALL SELECT n + 1 FROM numbers LIMIT {count}) "
        f"INSERT INTO {table} SELECT {values} "
        f"FROM (SELECT * FROM {table} WHERE {where} LIMIT 1) AS original, numbers"
    )


def _uuid(number):
    """Scattered, as real ones are."""
    return f"printf('%08x%024x', ({number}) * 2654435761 % 4294967296, {number})"


def _add_campaigns(database):
    """Each character has a player, an approved revision, a roll and a line in the feed."""
    table = f"{FIRST_ID} + n % {CAMPAIGNS}"
    campaign, character, name = _uuid(table), _uuid("n"), "'user' || n"
    _copy(database, "campaigns_campaign", CAMPAIGNS, id=campaign)
    _copy(database, "campaigns_herolevel", CAMPAIGNS, id=table, campaign_id=campaign)
    seated = {"campaign_id": campaign, "character_id": character}
    for rows, changed in {
        "accounts_user": {"username": name, "key": name, "is_first": "0"},
        "campaigns_membership": {"user_id": "n", "is_owner": "0"},
        "characters_character": {"id": character, "owner_id": "n", "head_id": "n", "in_play_id": "n"},
        "characters_revision": {"author_id": "n"},
        "characters_roll": {"rolled_by_id": "n"},
        "campaigns_throw": {"roll_id": "n", "player_id": "n"},
        "campaigns_review": {"revision_id": "n"},
        "campaigns_seat": {"hero_level_id": table, "review_id": "n", "approval_id": "n"},
        "campaigns_event": {"actor_id": "n"},
    }.items():
        _copy(database, rows, CHARACTERS, **{"id": "n"} | seated | changed)


def _add_history(database, pk):
    theirs = f"character_id = '{pk}'"
    database.execute(f"UPDATE characters_revision SET number = number + {REVISIONS} WHERE {theirs}")
    _copy(database, "characters_revision", REVISIONS, theirs, id="NULL", number=f"n - {FIRST_ID} + 1")
