"""Starflight, behind the interface that every game shares."""

from collections.abc import Collection, Iterator
from typing import Any, cast

from characters.rules import base
from characters.rules.dice import DiceRequest
from characters.rules.faces import Drawing
from characters.rules.game import Board, Game, HeroLevels, StatBlockSection, Step, Words
from characters.rules.unknown_keys import Lookup, UnknownKey, unknown_among
from . import inspection
from .allotments import allotments, has_no_legal_placement
from .build import MAX_POOL_POINTS
from .choices import choices
from .draft import Draft
from .evaluation import evaluate
from .groups import ABBREVIATIONS, ATTRIBUTES, COVERED_FROM, DISCIPLINES, GROUPS, GROUPS_ROLLED_FOR, Purpose
from .outline import outline
from .play.fight import StarflightFight
from .play.table import StarflightPlay
from .posts import StarflightPosts
from .quick.builder import StarflightQuickBuilder
from .rulebook import Rulebook
from .sheet import Sheet
from .ship.starship import StarflightShip
from .terms import TERMS


class Starflight(Game[Draft]):
    key = "starflight"
    name = "Starflight RPG"
    blurb = "Crew a starship of Humans, Veloxi, Thrynn, Elowan and Androids. Percentile dice and nine steps."
    about = (
        "It is the 47th century, and the people of the planet Arth have just relearned how to fly between "
        "the stars. You crew one small ship, sent out to chart worlds, bring home minerals and alien life, "
        "and talk or fight your way past whoever you meet. Each of you holds a post, so the ship is only as "
        "good as its crew."
    )
    terms = TERMS
    words = Words(group="crew", companion="crewmate")
    draft_model = Draft
    rulebook_model = Rulebook
    quick_class = StarflightQuickBuilder
    quick: StarflightQuickBuilder
    play_class = StarflightPlay
    fight_class = StarflightFight
    ship = StarflightShip()
    posts = StarflightPosts()
    sample_file = "lisa-freeman.json"
    steps = (
        Step("concept", 1, "Concept"),
        Step("species", 2, "Species"),
        Step("hero-level", 3, "Hero level"),
        Step("traits", 4, "Traits"),
        Step("disciplines", 5, "Disciplines"),
        Step("attributes", 6, "Attributes"),
        Step("skills", 7, "Skills"),
        Step("derived", 8, "Derived stats"),
        Step("description", 9, "Finishing touches", "Description"),
        Step("age", 9, "Finishing touches", "Life stage"),
        Step("equipment", 9, "Finishing touches", "Equipment"),
    )
    hero_levels = HeroLevels(
        unit="hero points",
        step="hero-level",
        presets={"Recruit": 0, "Standard": 30, "Promising": 50, "Seasoned": 250, "Veteran": 1000},
        default="Standard",
        allowed=range(MAX_POOL_POINTS + 1),
    )
    board = Board(
        "Disciplines",
        {key.title(): short for key, short in zip(DISCIPLINES, ABBREVIATIONS, strict=True)},
        bands=(10, 30, 50, 70, 90),
        covered_from=COVERED_FROM,
    )
    campaign_rules = {"allowed_life_stages": ["adult"]}

    off_catalogue = staticmethod(inspection.off_catalogue)
    evaluate = staticmethod(evaluate)
    choices = staticmethod(choices)

    def rulebook(self, rules: dict[str, Any]) -> Rulebook:
        return cast(Rulebook, super().rulebook(rules))

    def drawing(self, draft: Draft) -> Drawing:
        return draft.species.look if draft.species else Drawing("helmet")

    def entries_used(self, draft: Draft) -> dict[str, Collection[str | None]]:
        """Skills are left out, because every one is on the sheet."""
        entries = list(draft.ledger)
        imposed = [entry.trait for entry in entries if entry.kind == "imposition"]
        bought = [entry.item for entry in entries if entry.kind == "purchase"]
        bought += [item for entry in entries if entry.kind == "receipt" for item in entry.items]
        return {
            "species": {draft.build.species},
            "traits": {choice.trait for choice in (*draft.build.traits, *imposed)},
            "equipment": {item.key for item in (*draft.build.equipment, *bought)},
            "roles": {draft.build.role},
        }

    def unknown_keys(self, draft: Draft) -> Iterator[UnknownKey]:
        build, catalogue = draft.build, draft.rulebook.catalogue
        skills = catalogue.skills_by_key
        lookups: list[Lookup] = [
            ("species", [build.species], "species", catalogue.species_by_key),
            ("role", [build.role], "role", catalogue.roles_by_key),
            ("traits", [choice.trait for choice in build.traits], "trait", catalogue.traits_by_key),
            ("assigned", build.assigned, "Discipline or Attribute", GROUPS),
            ("attribute_pool", build.attribute_pool, "Attribute", ATTRIBUTES),
            ("general_pool", build.general_pool, "Discipline or Attribute", GROUPS),
            ("skills", build.skills, "skill", skills),
            ("specializations", [each.skill for each in build.specializations], "skill", skills),
            *((f"ageing.{stage}", changes, "skill", skills) for stage, changes in build.ageing.items()),
            (
                "equipment",
                [item.key for item in build.equipment],
                "catalogue item",
                catalogue.equipment_by_key,
            ),
        ]
        return unknown_among(lookups)

    def new_draft(self, rulebook: base.Rulebook | None = None) -> Draft:
        draft = super().new_draft(rulebook)
        options = draft.rulebook.options
        draft.build.discipline_method = options.required_method or "rolled"
        if options.allowed_life_stages and not options.allows_stage("adult"):
            draft.build.life_stage = options.allowed_life_stages[0]
        return draft

    def adopt(self, draft: Draft, rulebook: base.Rulebook) -> None:
        inspection.adopt(draft, cast(Rulebook, rulebook))

    def worth(self, draft: Draft) -> int:
        progress = draft.progress
        gained = sum(gains.total() for gains in progress.gains.values())
        return inspection.worth(progress.played(draft)) + gained + progress.net("points")

    def outline(self, draft: Draft, sheet: base.Sheet) -> list[StatBlockSection]:
        return outline(draft, cast(Sheet, sheet))

    def dice(self, draft: Draft) -> list[DiceRequest]:
        if not (species := draft.species):
            return []
        stuck = has_no_legal_placement(species, self.rolls(draft, "disciplines"))
        requests = [
            DiceRequest(
                purpose,
                each.label,
                each.step,
                each.dice,
                len(each.groups),
                free_reroll=stuck and purpose == "disciplines",
            )
            for purpose, each in allotments(draft).items()
            if each.dice
        ]
        if species.lifespan_dice and draft.progress.played(draft).stage.key == "venerable":
            requests.append(
                DiceRequest("lifespan", "Years left", "age", species.lifespan_dice.dice, 1, secret=True)
            )
        return requests

    def rolls(self, draft: Draft, purpose: str) -> list[int]:
        return draft.build.rolls.get(cast(Purpose, purpose), [])

    def take_rolls(self, draft: Draft, purpose: str, results: list[int]) -> None:
        key = cast(Purpose, purpose)
        draft.build.rolls[key] = list(results)
        for group in GROUPS_ROLLED_FOR[key]:
            draft.build.assigned.pop(group, None)


STARFLIGHT = Starflight()
