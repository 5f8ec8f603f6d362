"""What users stored with each version opens whole in this one. The specimens are never edited."""

import hashlib
import json
from pathlib import Path

import pytest
from django.urls import reverse

from campaigns.models import Campaign
from characters.models import Character
from characters.rules.files import character_file, pack_file
from characters.rules.installed import GAMES
from tests.campaigns.acts import read
from tests.campaigns.fights import fighting
from tests.conftest import client_of
from tests.sfrpg_site.backups.sites import HOUSE_NAME, PORTRAIT
from tests.sfrpg_site.backups.writers import Writer

SPECIMENS = Path(__file__).with_name("specimens")


def each(pattern):
    found = sorted(SPECIMENS.glob(f"*/{pattern}"))
    assert found
    return pytest.mark.parametrize("specimen", found, ids=lambda path: f"{path.parent.name}-{path.name}")


def holds(now, then):
    """A later version may add fields, and may lose or change none."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def test_no_released_specimen_has_changed():
    found = {
        f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.relative_to(SPECIMENS).as_posix()}"
        for path in SPECIMENS.glob("*/*")
    }
    assert found == set((SPECIMENS / "SHA256SUMS").read_text().splitlines())


@each("*.character.json")
def test_a_character_file_opens_whole(specimen):
    opened = character_file.read(specimen.read_bytes())
    written = character_file.write(opened.game, opened.draft, opened.portrait)
    frozen = json.loads(specimen.read_bytes())
    assert holds(json.loads(written), {key: frozen[key] for key in frozen.keys() - {"version"}})
    assert opened.game.evaluate(opened.draft).legal


@each("*.pack.json")
def test_a_pack_opens_whole(specimen):
    frozen = json.loads(specimen.read_bytes())
    entries, _notice = pack_file.read(GAMES[frozen["system"]], specimen.read_bytes())
    assert holds(entries.written(), frozen["entries"])


@each("backup.zip")
def test_the_backup_of_each_release_opens_whole(site, django_user_model, specimen):
    site.run("restore", specimen)
    ann = django_user_model.objects.get(username="ann")
    lisa = ann.characters.get()
    client = Writer(ann, lisa).client
    assert "Żółć 宇宙 🚀" in client.get(lisa.get_absolute_url()).text
    assert client.get(lisa.working.portrait_url).content == PORTRAIT
    assert (lisa.seat.campaign.name, lisa.seat.state) == ("Far Arm", "approved")
    assert [entry.text for entry in lisa.draft().ledger] == ["Took 7 lethal damage: Shield -7"]

    gm = client_of(django_user_model.objects.get(username="gm"))
    for path in specimen.parent.glob("*.character.json"):
        frozen = character_file.read(path.read_bytes())
        character = Character.objects.get(seat__campaign__name=frozen.game.name)
        draft = character.draft()
        assert (draft.build, draft.ledger) == (frozen.draft.build, frozen.draft.ledger)
        assert "Approved" in gm.get(character.get_absolute_url()).text
        assert HOUSE_NAME in gm.get(reverse("campaigns:house-rules", args=[character.seat.campaign_id])).text

    if specimen.parent.name != "0.1.0":
        check_the_evening(gm, Campaign.objects.get(name="Sample campaign"))


def check_the_evening(gm, campaign):
    assert fighting.counters(campaign, "Lurker")["HP"] == 43
    assert "strikes Spemin Table dice Hit" in read(gm, "table", campaign)
    assert "Platinum 30 m³ 12,000 MU" in read(gm, "ship", campaign)
    assert "Who lit the beacon" in read(gm, "log", campaign)
    assert "Ambush at the beacon" in read(gm, "encounters", campaign)
