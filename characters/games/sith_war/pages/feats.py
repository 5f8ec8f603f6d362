"""A feat for each slot."""

from collections.abc import Collection
from functools import partial
from typing import NamedTuple

from characters.builder.controls import Control, Option
from characters.rules.catalogue import offered
from characters.rules.findings import Finding
from ..rules import editing
from ..rules.catalogue import Catalogue, Feat
from ..rules.feats import prerequisites
from ..rules.slots import Slot
from .page import SithWarPage

OPEN, CLOSED = "Open to you", "Prerequisites not met, or already held"


class SlotRow(NamedTuple):
    slot: Slot
    feat: Feat | None
    controls: list[Control]


class ExtraFeat(NamedTuple):
    field: str
    findings: list[Finding]
    name: str
    remove_action: str


def feat_list(catalogue: Catalogue, feats: Collection[Feat] | None = None) -> list[tuple[Feat, str]]:
    return [
        (feat, ", ".join(prerequisites(feat, catalogue).values()))
        for feat in offered(catalogue.feats if feats is None else feats)
    ]


class FeatsPage(SithWarPage):
    heading = "Choose your feats"
    intro = "Each needs its prerequisites by the level at which you take it. Ranks come later, under Skills."

    def build_form(self) -> None:
        feats = self.sheet.feats
        held = [row.feat for row in self.draft.build.feats]
        self.feats = self.shortlists.of("feats", self.draft.catalogue.feats, held)
        rows = [self._row(slot) for slot in feats.slots]
        self.rows = [row for row in rows if not row.slot.is_gms]
        self.gm_rows = [row for row in rows if row.slot.is_gms]
        self.free = [each for each in feats.held if not each.slot]
        self.every_feat = feat_list(self.draft.catalogue, self.feats)
        self.extras = []
        for row in feats.homeless:
            field, name = f"extra.{row.id}", feats.by_key[row.feat].name
            action = self.removal("feats", self.draft.build.feats, row, name)
            self.extras.append(ExtraFeat(field, self.findings.get(field, []), name, action))

    def _row(self, slot: Slot) -> SlotRow:
        feats = self.sheet.feats
        row = feats.placed.get(slot.key)
        chosen = feats.by_key[row.feat] if row else None
        listed = [
            Option(feat.key, feat.name, OPEN if feats.open_choices(feat, slot) else CLOSED)
            for feat in self.feats
            if feat is chosen or (slot.lists(feat.key) and not feat.retired)
        ]
        store = partial(editing.set_feat, self.draft, slot)
        controls = [
            self.optional(slot.field, slot.title, _open_first(listed), row.feat if row else None, store)
        ]
        if row and chosen and chosen.choice:
            legal = feats.open_choices(chosen, slot)
            ways = [
                Option(key, name, OPEN if key in legal else CLOSED)
                for key, name in feats.choices_for(chosen).items()
                if key == row.choice or slot.accepts(chosen.key, key)
            ]
            name, store_choice = f"{slot.field}.choice", partial(setattr, row, "choice")
            controls.append(
                self.optional(name, f"{chosen.name} for", _open_first(ways), row.choice, store_choice)
            )
        return SlotRow(slot, chosen, controls)


def _open_first(options: list[Option]) -> list[Option]:
    return sorted(options, key=lambda option: (option.hint != OPEN, option.label))
