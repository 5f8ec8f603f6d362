"""Steps 7 and 8: spending on skills, and what follows from it."""

from functools import cached_property, partial
from typing import Any, NamedTuple

from django import forms

from characters.builder import quick
from characters.builder.controls import Control, store_points
from characters.builder.page import EntryForm
from characters.builder.pools import PoolCard, Share, take_turns, tally
from characters.rules.catalogue import offered
from characters.rules.figures import Pool, points
from characters.rules.game import Step
from characters.services.errors import RefusedError
from characters.services.revisions import Edit
from characters.web.fields import SWITCH, LineField
from ..rules.build import Specialization
from ..rules.game import STARFLIGHT
from ..rules.headroom import general_pool_room
from ..rules.quick.stars import set_star, starred
from ..rules.rulebook import Rulebook
from ..rules.scores import Group, SkillLine
from ..rules.skills import SKILL_CAP
from .page import ABOUT_GROUPS, POINTS, POOL_POINTS, StarflightPage

UNROLLED = ("rolls-missing", "roll-unplaced")


class SpecializationForm(EntryForm):
    skill = forms.ChoiceField(label="Skill")
    name = LineField(
        label="Specialization", required=True, help_text="Such as Shuttles, under Vehicle Piloting."
    )

    def __init__(self, rulebook: Rulebook, shown: set[str], **binding: Any) -> None:
        super().__init__(**binding)
        self.fields["skill"].choices = lambda: [  # type: ignore[attr-defined]
            (group.title(), [(skill.key, skill.name) for skill in offered(skills) if skill.key in shown])
            for group, skills in rulebook.skills_by_group.items()
        ]


class Star(NamedTuple):
    control: Control
    line: SkillLine
    suits_role: bool


class SkillsPage(StarflightPage):
    heading = "Spend your points on skills"
    intro = f"A point is +1 on that skill's checks, and no skill passes {SKILL_CAP}."
    quick_first = False

    def build_form(self) -> None:
        role, groups = self.draft.role, self.sheet.groups
        leading = (*role.disciplines, *role.attributes) if role else ()
        self.groups = {key: groups[key] for key in (*leading, *groups) if key in groups}
        self.suited = role.skills if role else ()
        self.starred = starred(self.draft)
        self.stars = {group.name: self._stars(group) for group in self.groups.values()}
        self.place_action = self.action("place-points", self._place_points) if self.sheet.species else ""
        self.cards = [self._general_card(leading), *map(self._group_card, self.groups.values())]
        take_turns(self.cards)
        form = SpecializationForm(self.draft.rulebook, self.shown_skills, **self.posted("specialization"))
        self.specialization_form = self.entry(form, self._specialize)

    @property
    def tally(self) -> str:
        return tally(self.cards) or super().tally

    @cached_property
    def unrolled(self) -> list[Step]:
        """The earlier steps whose dice have yet to give these pools their points."""
        keys = {finding.step for finding in self.sheet.errors if finding.code in UNROLLED}
        return [step for step in self.character.game.steps if step.key in keys]

    @property
    def shown_cards(self) -> list[PoolCard]:
        is_early = self.unrolled or not self.sheet.species
        return [card for card in self.cards if not (is_early and card.is_blank)]

    @property
    def opens_on_stars(self) -> bool:
        """Someone who is typing the numbers, or has finished, comes back to those."""
        return not self.draft.build.skills

    def _stars(self, group: Group) -> list[Star]:
        stars = []
        for line in self.lines_of(group):
            if not (slot := line.slot).specialization:
                store = partial(set_star, self.draft, slot.key)
                control = self.control(
                    f"star.{slot.key}", f"Star on {slot.name}", SWITCH, slot.key in self.starred, store
                )
                stars.append(Star(control, line, slot.key in self.suited))
        return stars

    def _place_points(self, edit: Edit) -> str:
        before = self.draft.build.model_copy(deep=True)
        STARFLIGHT.quick.place_around_stars(self.draft, quick.generator_for(edit), quick.dice_for(edit))
        edit.keep_what_play_took_over(edit.character.draft())
        if self.draft.build == before:
            raise RefusedError(
                "The points are all placed, and numbers that you set are never moved. "
                "Press Clear on each pool that you want placed afresh."
            )
        return "Placed the points around your stars" if self.starred else "Placed the points"

    def _general_card(self, leading: tuple[str, ...]) -> PoolCard:
        """A deficit is shown as points to take away, so that nobody needs a minus key."""
        placed, pool = self.draft.build.general_pool, self.sheet.general_pool
        sign, verb, label = (-1, "take", "Take from") if pool.size < 0 else (1, "add", "Add to")
        shares = []
        for key, group in self.groups.items():
            size, store = sign * placed.get(key, 0), store_points(placed, key, sign)
            control = self.control(
                f"general_pool.{verb}.{key}", f"{label} {group.name}", POOL_POINTS, size, store
            )
            hint = self.hints.get(f"group.{key}", "") if sign > 0 else ""
            room = general_pool_room(self.draft.build, pool, group.adult)
            suits_role = sign > 0 and key in leading
            shares.append(Share(control, room, group.adult.score, hint, ABOUT_GROUPS[key], suits_role))
        subtitle = f"{points(-pool.size)} to pay" if sign < 0 else points(pool.size)
        shown = Pool(sign * pool.size, sign * pool.spent)
        return self.offer(PoolCard("pool.general", "General pool", subtitle, shown, shares))

    def _group_card(self, group: Group) -> PoolCard:
        pool = group.adult.pool
        subtitle = f"{points(pool.size)} · {group.modifier}"
        if group.score.value != pool.size:
            subtitle = f"{points(pool.size)} as an adult · now {group.score}, {group.modifier}"
        shares = [self._share(line) for line in self.lines_of(group)]
        return self.offer(PoolCard(f"group.{group.key}", group.name, subtitle, pool, shares))

    def _share(self, line: SkillLine) -> Share:
        build, slot, remove_action = self.draft.build, line.slot, ""
        store = store_points(build.skills, slot.key)
        if slot.specialization:
            store = partial(setattr, slot.specialization, "points")
            remove_action = self.removal(
                "specializations", build.specializations, slot.specialization, slot.name
            )
        control = self.control(f"skills.{slot.key}", slot.name, POINTS, slot.adult_points, store)
        return Share(
            control,
            SKILL_CAP,
            line.check,
            hint=self.hints.get(control.name, ""),
            about=f"★ {slot.skill.description}" if slot.key in self.starred else slot.skill.description,
            suits_role=slot.key in self.suited,
            remove_action=remove_action,
        )

    def _specialize(self, _edit: Edit, entered: dict[str, Any]) -> None:
        self.draft.build.specializations.append(Specialization(id=self.new_id(), **entered))


class DerivedPage(StarflightPage):
    heading = "Your derived statistics"
    intro = (
        "There is nothing to choose here: these twelve follow from everything else. "
        "They will move again when you set an age and buy armor and weapons."
    )
    can_be_filled = False
    only_informs = True
