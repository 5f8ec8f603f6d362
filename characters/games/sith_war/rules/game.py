"""The Sith War, behind the interface that every game shares."""

from collections.abc import Collection, Iterator
from typing import cast

from characters.rules import base
from characters.rules.game import Board, Game, HeroLevels, StatBlockSection, Step
from characters.rules.unknown_keys import Lookup, UnknownKey, unknown_among
from . import editing, wording
from .draft import Draft, Rulebook
from .equipment import kit_of
from .evaluation import STRENGTHS, evaluate, feats_of
from .fight import SithWarFight
from .picks import SPECIALTIES
from .play import SithWarPlay
from .quick import SithWarQuickBuilder
from .sheet import Sheet
from .terms import TOP_LEVEL, USUAL_START

LEVELS = range(1, TOP_LEVEL + 1)


class SithWar(Game[Draft]):
    key = "sith-war"
    name = "The Sith War"
    blurb = (
        "Jedi, Sith and scoundrels, under a forum campaign's rules for Star Wars d20. Point buy and levels."
    )
    emblem = "crest"
    draft_model = Draft
    rulebook_model = Rulebook
    quick_class = SithWarQuickBuilder
    play_class = SithWarPlay
    fight_class = SithWarFight
    sample_file = "tessaly-venn.json"
    steps = (
        Step("concept", 1, "Concept"),
        Step("species", 2, "Species"),
        Step("attributes", 3, "Attributes"),
        Step("classes", 4, "Classes and levels"),
        Step("feats", 5, "Feats"),
        Step("languages", 6, "Languages"),
        Step("skills", 7, "Skills"),
        Step("force", 8, "The Force"),
        Step("equipment", 9, "Belongings", "Gear"),
        Step("ship", 9, "Belongings", "Ship"),
        Step("description", 10, "Description"),
    )
    hero_levels = HeroLevels(
        unit="levels",
        step="classes",
        presets={f"Level {level}": level for level in LEVELS},
        default=f"Level {USUAL_START}",
        allowed=LEVELS,
        rise_in_play=True,
    )
    board = Board("Attacks and skills", dict(STRENGTHS.values()), bands=(1, 3, 5, 7, 9), covered_from=4)

    evaluate = staticmethod(evaluate)
    off_catalogue = staticmethod(wording.off_catalogue)
    choices = staticmethod(wording.choices)

    def entries_used(self, draft: Draft) -> dict[str, Collection[str | None]]:
        """Skills are left out, because every one is on the sheet."""
        build, held = draft.build, feats_of(draft).held
        return {
            "species": {build.species},
            "classes": {row.class_key for row in build.levels},
            "feats": {*(row.feat for row in build.feats), *(each.feat.key for each in held)},
            "languages": {"basic", *build.languages},
            "equipment": {
                *(each.item.key for each in kit_of(draft)),
                *(item.key for item in (*build.equipment, *draft.progress.bought)),
                *(each.choice for each in held),
                *(row.choice for row in build.feats),
            },
            "roles": {build.role},
        }

    def unknown_keys(self, draft: Draft) -> Iterator[UnknownKey]:
        build, known = draft.build, draft.catalogue.by_key
        studies = [*known("skills"), *(each.key for each in build.subjects)]
        lookups: list[Lookup] = [
            ("species", [build.species], "species", known("species")),
            ("role", [build.role], "role", known("roles")),
            ("levels", [row.class_key for row in build.levels], "class", known("classes")),
            ("levels", [key for row in build.levels for key in row.skills], "skill", studies),
            ("levels", [row.pick for row in build.levels], "skill or specialty", [*studies, *SPECIALTIES]),
            ("feats", [row.feat for row in build.feats], "feat", known("feats")),
            ("subjects", [each.skill for each in build.subjects], "skill", known("skills")),
            ("languages", build.languages, "language", known("languages")),
            ("equipment", [item.key for item in build.equipment], "catalogue item", known("equipment")),
        ]
        if all(row.feat in known("feats") for row in build.feats):
            feats = feats_of(draft)
            lookups += [
                ("feats", [row.choice], f"choice for {row.feat}", feats.choices_for(feats.by_key[row.feat]))
                for row in build.feats
            ]
        return unknown_among(lookups)

    def adopt(self, draft: Draft, rulebook: base.Rulebook) -> None:
        editing.adopt(draft, cast(Rulebook, rulebook))

    def outline(self, draft: Draft, sheet: base.Sheet) -> list[StatBlockSection]:
        sheet = cast(Sheet, sheet)
        return wording.outline(sheet, self.play.state(draft, sheet))

    def hero_points(self, draft: Draft) -> int:
        return draft.build.level

    def starting_hero_points(self, draft: Draft) -> int:
        return min(draft.build.starting_level, draft.build.level)

    def set_hero_points(self, draft: Draft, points: int) -> None:
        editing.grant_level(draft, max(LEVELS[0], min(points, LEVELS[-1])))

    def worth(self, draft: Draft) -> int:
        return draft.build.level


SITH_WAR = SithWar()
