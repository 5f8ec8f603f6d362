"""What a GM prepares, and the picker's buttons."""

from uuid import uuid4

from campaigns.encounters.candidates import Pick
from campaigns.fights.lineup import Lineup
from campaigns.house_rules import stat_blocks


def add_block(campaign, name="Void Leech", **figures):
    block = campaign.fight_rules.stat_block_model(key="any", name=name, **{"hp": 30} | figures)
    return stat_blocks.save(campaign, block)


def prepare_ambush(campaign):
    block = add_block(campaign)
    picks = [Pick("bestiary.spemin", "Spemin", 4, 1), Pick(f"own.{block.pk}", str(block))]
    return block, campaign.encounters.create(name="Ambush", picks=picks)


def press(client, address, values=None, **more):
    return client.post(address, {"operation": uuid4(), **(values or {}), **more})


def fighting(campaign):
    """Each combatant's name, whether it is a foe, and whether it is hidden."""
    return sorted((each.name, each.row.is_foe, each.row.hidden) for each in Lineup.current(campaign).present)
