"""A campaign's own stat blocks, and the bestiary. Changing one is no change of rules."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from zlib import crc32

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from campaigns.activity.feed import mark_changed
from campaigns.models import Campaign, SavedStatBlock
from characters.api.catalogue import MAX_ENTRIES, key_for
from characters.api.rules import FACES, Fighter, StatBlock, name_order
from characters.api.services import Face, RefusedError
from characters.api.web import mentions


@dataclass
class OfferedBlock:
    """As a list shows it. One of the campaign's own is read only once it is on show."""

    campaign: Campaign
    source: SavedStatBlock | StatBlock

    @property
    def row(self) -> SavedStatBlock | None:
        return self.source if isinstance(self.source, SavedStatBlock) else None

    @property
    def key(self) -> str:
        return f"own.{self.row.pk}" if self.row else f"bestiary.{self.source.key}"

    @property
    def name(self) -> str:
        return str(self.row) if self.row else self.block.name

    @cached_property
    def block(self) -> StatBlock:
        block, model = self.source, self.campaign.fight_rules.stat_block_model
        assert model
        if isinstance(block, SavedStatBlock):
            block = model.model_validate(block.content | {"key": block.key})
        return block.within(self.campaign.proposed_rules.catalogue)

    @cached_property
    def fighter(self) -> Fighter:
        return self.campaign.fight_rules.block_fighter(self.block)

    @property
    def face_number(self) -> int:
        return crc32(self.source.key.encode()) % FACES

    @property
    def face(self) -> Face:
        return Face.drawn(self.block.look, self.face_number)

    def matches(self, search: str) -> bool:
        description = self.row.content.get("description") if self.row else self.block.description
        return mentions(search, self.name, description)


def saved_in(campaign: Campaign) -> QuerySet[SavedStatBlock]:
    return campaign.stat_blocks.filter(deleted_at=None)


def own(campaign: Campaign) -> list[OfferedBlock]:
    return [OfferedBlock(campaign, row) for row in sorted(saved_in(campaign), key=name_order)]


def bestiary(campaign: Campaign) -> list[OfferedBlock]:
    model = campaign.fight_rules.stat_block_model
    return [OfferedBlock(campaign, block) for block in model.bestiary().values()] if model else []


def by_key(campaign: Campaign) -> dict[str, StatBlock]:
    return {each.block.key: each.block for each in own(campaign)}


def as_own(block: StatBlock) -> StatBlock:
    """Whatever a file claims, it is a house entry, and on offer."""
    return block.changed(origin="house", retired=False)


@transaction.atomic
def save(campaign: Campaign, block: StatBlock, row: SavedStatBlock | None = None) -> SavedStatBlock:
    """Saving one that was deleted meanwhile brings it back."""
    campaign.lock()
    row = row or SavedStatBlock(campaign=campaign)
    others = set(saved_in(campaign).exclude(pk=row.pk).values_list("key", flat=True))
    if len(others) >= MAX_ENTRIES:
        raise RefusedError(f"A campaign can have at most {MAX_ENTRIES} stat blocks. Delete one first.")
    if not row.key or row.key in others:
        keys = (key_for(block.name if number == 1 else f"{block.name} {number}") for number in count(1))
        row.key = next(key for key in keys if key not in others)
    row.content, row.deleted_at = _content(block), None
    row.save()
    mark_changed(campaign, gm_only=True)
    return row


def put(campaign: Campaign, blocks: Collection[StatBlock]) -> None:
    """From a pack, each in place of any with its key. The caller holds the lock, and has counted them."""
    for block in blocks:
        campaign.stat_blocks.update_or_create(
            key=block.key, deleted_at=None, defaults={"content": _content(block)}
        )
    if blocks:
        mark_changed(campaign, gm_only=True)


@transaction.atomic
def delete(campaign: Campaign, row: SavedStatBlock) -> None:
    mark_changed(campaign, gm_only=True)
    saved_in(campaign).filter(pk=row.pk).update(deleted_at=timezone.now())


def _content(block: StatBlock) -> dict[str, object]:
    return block.model_dump(mode="json", exclude={"key"})
