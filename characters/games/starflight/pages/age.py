"""Step 9, second part."""

from functools import partial
from itertools import groupby
from typing import cast

from characters.builder.controls import Option, Store, store_points
from characters.builder.pools import PoolCard, Share, tally
from characters.rules.figures import counted
from characters.rules.limits import Limits
from characters.web.fields import LossField
from ..rules.ageing import Placement, change_at
from ..rules.catalogue import MAX_POINTS
from ..rules.draft import Draft
from ..rules.headroom import ageing_room, level_before
from ..rules.sheet import Sheet
from ..rules.skills import Slot
from ..rules.stages import STAGES, LateStageKey, Stage
from ..rules.stash import choose_life_stage
from .page import POINTS, StarflightPage

LOSS = LossField(MAX_POINTS)


def stage_in_words(stage: Stage) -> str:
    effects = [
        f"{label} {change:+d}"
        for label, change in (
            ("Durability", stage.durability),
            ("Learning Rate", stage.learning_rate),
            ("each physical Attribute", stage.physical),
            ("each mental Attribute", stage.mental),
            ("Disciplines", stage.discipline_gain),
        )
        if change
    ]
    if stage.is_young:
        effects.append(f"no Discipline above {stage.discipline_ceiling}")
    text = ", ".join(effects) or "no changes"
    return f"{text[0].upper()}{text[1:]}."


class AgePage(StarflightPage):
    heading = "Choose a life stage"
    intro = (
        "You built an adult, and that build is always kept. Youth drains it for a while, all by itself. "
        "The late stages add up, and you say which skills lose and gain."
    )

    @classmethod
    def has_choice(cls, draft: Draft, sheet: Sheet, limits: Limits) -> bool:
        if draft.species and draft.species.synthetic:
            return False
        others = STAGES.keys() - {draft.build.life_stage}
        return bool(sheet.placements) or any(map(draft.restrictions.allows_stage, others))

    def build_form(self) -> None:
        build, species, age = self.draft.build, self.draft.species, self.draft.profile.age
        self.is_synthetic = bool(species and species.synthetic)
        options = [
            Option(key, stage.name, stage_in_words(stage))
            for key, stage in STAGES.items()
            if key == build.life_stage
            or (key == "adult" if self.is_synthetic else self.draft.restrictions.allows_stage(key))
        ]
        store = partial(choose_life_stage, self.draft)
        if not self.is_taken_over:
            self.life_stage = self.choice("life_stage", "Life stage", options, build.life_stage, store)
        self.suggested = species.stage_at(age) if species and age is not None else None
        self.stages = [
            (stage, [self._card(placement) for placement in placements])
            for stage, placements in groupby(self.sheet.placements, key=lambda placement: placement.stage)
        ]

    @property
    def tally(self) -> str:
        return tally([card for _stage, cards in self.stages for card in cards]) or super().tally

    def _card(self, placement: Placement) -> PoolCard:
        build, stage, sign = self.draft.build, placement.stage, placement.sign
        shares, typed = [], POINTS if sign > 0 else LOSS
        for group in placement.groups:
            for line in self.lines_of(self.sheet.groups[group.key]):
                slot = line.slot
                size, store = sign * change_at(build, stage, slot), self._store(stage, slot, sign)
                control = self.control(f"{placement.field}.{slot.key}", slot.name, typed, size, store)
                room = ageing_room(build, placement, group, slot)
                before = level_before(build, stage, slot)
                hint = f"{before} → {before + sign * size}" if size else f"has {before}"
                shares.append(Share(control, room, line.check, hint=hint))
        subtitle = f"choose {counted(placement.pool.size, 'points')} to {'gain' if sign > 0 else 'lose'}"
        return self.offer(PoolCard(placement.field, placement.name, subtitle, placement.pool, shares))

    def _store(self, stage: Stage, slot: Slot, sign: int) -> Store:
        ageing, stage_key = self.draft.build.ageing, cast(LateStageKey, stage.key)
        if slot.specialization:
            return store_points(slot.specialization.ageing, stage_key, sign)

        def store(size: int) -> None:
            store_points(ageing.setdefault(stage_key, {}), slot.key, sign)(size)
            if not ageing[stage_key]:
                del ageing[stage_key]

        return store
