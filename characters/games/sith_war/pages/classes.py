"""A class for each level, and levelling up."""

from collections.abc import Collection
from functools import partial
from typing import NamedTuple

from characters.builder.controls import Control, Option
from characters.rules.catalogue import offered
from characters.rules.figures import Figure
from characters.services.revisions import Edit
from characters.web.fields import WholeField
from ..rules import editing
from ..rules.career import Rung
from ..rules.catalogue import Catalogue, CharacterClass
from ..rules.picks import class_obstacle, open_picks, pick_name
from ..rules.terms import ATTRIBUTES, TOP_LEVEL, USUAL_START
from .page import SithWarPage

STARTING_LEVEL = WholeField(TOP_LEVEL, 1, stride=1, empty=USUAL_START)
COLUMNS = {"bab": "Attack", "defense": "Defense"}
RAISES = [Option(key, key.title()) for key in ATTRIBUTES]


class LevelRow(NamedTuple):
    rung: Rung
    controls: list[Control]
    skill_points: Figure
    feat_count: int
    is_gained: bool


class ClassCard(NamedTuple):
    entry: CharacterClass
    bars: list[tuple[str, int]]
    skills: list[str]


def class_cards(catalogue: Catalogue, classes: Collection[CharacterClass] | None = None) -> list[ClassCard]:
    return [
        ClassCard(
            each,
            [
                ("Vitality a level", each.vitality),
                ("Skill points", each.skill_points),
                *((f"{name} at 3", each.at(column, USUAL_START)) for column, name in COLUMNS.items()),
            ],
            [catalogue.by_key("skills")[key].name for key in each.skills],
        )
        for each in offered(catalogue.classes if classes is None else classes)
    ]


class ClassesPage(SithWarPage):
    heading = "Take a class at each level"
    intro = "Classes can be mixed. The first level gives four times the skill points, so the order matters."

    def build_form(self) -> None:
        build = self.draft.build
        store = partial(editing.set_starting_level, self.draft)
        self.start = self.control(
            "starting_level", "Starting level", STARTING_LEVEL, build.starting_level, store
        )
        held = [row.class_key for row in build.levels]
        self.classes = self.shortlists.of("classes", self.draft.catalogue.classes, held)
        rows = [self._row(rung) for rung in self.sheet.career.rungs]
        # The newest level comes first, right under the button that added it.
        self.rows = [*reversed(rows[build.starting_level :]), *rows[: build.starting_level]]
        self.cards = class_cards(self.draft.catalogue, self.classes)
        self.add_action = self.remove_action = ""
        granted = self.limits.hero_points
        if build.level < (granted or TOP_LEVEL):
            self.add_action = self._move_to(build.level + 1, "Added level {}")
        if build.level > min(build.starting_level, granted or TOP_LEVEL):
            self.remove_action = self._move_to(build.level - 1, "Went back to level {}")

    def _move_to(self, level: int, event: str) -> str:
        """The name holds the level, so that a double tap adds only one."""

        def move(_edit: Edit) -> str:
            editing.set_level(self.draft, level)
            return event.format(level)

        return self.action(f"level:{level}", move)

    def _row(self, rung: Rung) -> LevelRow:
        feats, row, level = self.sheet.feats, rung.row, f"Level {rung.number}"

        def menu(field: str, attribute: str, label: str, options: list[Option]) -> Control:
            store = partial(setattr, row, attribute)
            return self.optional(f"{rung.field}.{field}", label, options, getattr(row, attribute), store)

        classes = [
            Option(each.key, each.name, "Barred" if class_obstacle(feats, rung, each) else "")
            for each in self.classes
            if not each.retired or any(each is held for held, _ in feats.career.classes())
        ]
        controls = [menu("class", "class_key", f"{level} class", sorted(classes, key=lambda each: each.hint))]
        if rung.has_increase:
            controls.append(menu("increase", "increase", f"{level} attribute +1", RAISES))
        if rung.pick_feature:
            keys = dict.fromkeys([*open_picks(feats.ranks, rung), row.pick])
            picks = [Option(key, pick_name(feats.ranks, key)) for key in keys if key]
            controls.append(menu("pick", "pick", f"{level} {rung.pick_feature.name.lower()}", picks))
        count = sum(slot.level == rung.number and not slot.is_gms for slot in feats.slots)
        is_gained = rung.number > self.draft.build.starting_level
        return LevelRow(rung, controls, feats.ranks.allowance(rung), count, is_gained)
