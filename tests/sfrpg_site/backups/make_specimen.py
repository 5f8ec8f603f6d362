"""Writes the files that every later version must open. Run this file with scripts/test at each release."""

from importlib.metadata import version
from pathlib import Path
from random import Random

from campaigns.house_rules import services as rule_changes
from campaigns.review import approval
from campaigns.roster import services as roster
from campaigns.seats import pcs_in
from campaigns.setup import sample
from campaigns.setup import services as setup
from characters.rules.files import character_file, pack_file
from characters.rules.installed import DEFAULT_GAME, GAMES
from characters.services import ledger as ledger_service
from tests.campaigns.fights import fighting
from tests.characters.printing.printouts import portrait
from tests.conftest import client_of
from tests.sfrpg_site.backups.sites import HOUSE_NAME

FOLDER = Path(__file__).with_name("specimens") / version("sfrpg")


def house_entries(game):
    """A copy of the first entry of each section."""
    catalogue = game.rulebook({}).catalogue
    firsts = {key: next(iter(catalogue.by_key(key).values())) for key in catalogue.sections()}
    return catalogue.model_validate(
        {
            key: [entry.changed(key=f"house-{key}".replace("_", "-"), name=HOUSE_NAME, origin="house")]
            for key, entry in firsts.items()
        }
    )


def wound(now):
    play = now.character.game.play
    return play.damage(now.draft, now.sheet, next(iter(play.harms)), 1)


def freeze(game, gm):
    house, draft = house_entries(game), character_file.read(game.sample()).draft
    campaign = setup.create(gm, game, game.name)
    rules = game.rulebook(game.rules_of(draft) | {"house": house.written()})
    rule_changes.propose(campaign, gm, rules)
    game.adopt(draft, campaign.rules)
    character = roster.add(campaign.memberships.get(), draft, portrait=portrait())
    reasons = {finding.message: "Frozen as it is" for finding in approval.working_sheet(character).errors}
    approval.approve(character, gm, approval.version_of(character.seat), reasons)
    ledger_service.record(character, gm, "tap", wound)
    (FOLDER / f"{game.key}.pack.json").write_bytes(pack_file.write(game, house, game.name))
    (FOLDER / f"{game.key}.character.json").write_bytes(
        character_file.write(game, character.draft(), portrait())
    )


def freeze_an_evening(gm):
    """The sample's ship, log and encounter, and a fight that is under way."""
    campaign = sample.create(gm, DEFAULT_GAME, Random(1))
    pc = pcs_in(campaign)[0]
    fighting.start(campaign, pc, fighting.foe(), fighting.foe("Lurker", hidden=True))
    fighting.attack(client_of(gm), campaign, str(pc), "Spemin", "Unarmed", typed=99)
    fighting.change(client_of(gm), campaign, "Lurker", harm="hp", amount=7)


def test_make_specimen(site, played, gm):
    FOLDER.mkdir()  # fails if this version has its specimens already
    for game in GAMES.values():
        freeze(game, gm)
    freeze_an_evening(gm)
    assert "Backed up" in site.run("backup", FOLDER / "backup.zip")
