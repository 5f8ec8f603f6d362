"""Quick builds. The templates that a hero has suggest the sets, abilities and gear."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from random import Random
from typing import Any, TypeVar, cast

from characters.rules import base
from characters.rules.catalogue import CatalogueEntry, offered
from characters.rules.data_files import load_toml
from characters.rules.limits import NO_LIMITS, Limits
from characters.rules.quick import QuickBuilder, Recipe, Roll
from characters.rules.schema import number_rows
from .catalogue import BONUS, FAMILIARITY, MAX_COUNT, TEMPLATE_KINDS, Ability, Complication
from .characteristics import POINT
from .draft import MAX_ABILITIES, MAX_COMPLICATIONS, AbilityChoice, ComplicationChoice, Draft
from .evaluation import evaluate
from .pricing import Purchase
from .rulebook import ADVISED_SPEED, COMPLICATION_POINTS, SET_COUNT, Rulebook

TRIES = 5
SPARE_ITEMS = 4
SHARE_FOR_NEW_ABILITIES = 0.8  # the rest raises their rolls

EntryT = TypeVar("EntryT", bound=CatalogueEntry)


@cache
def _names() -> dict[str, Any]:
    return load_toml(__name__, "names")


class HeroQuickBuilder(QuickBuilder[Draft]):
    def menus(self, rulebook: base.Rulebook) -> dict[str, dict[str, str]]:
        return {
            menu: {each.key: each.name for each in cast(Rulebook, rulebook).templates_for(kind)}
            for menu, kind in (("species", "race"), ("role", "archetype"))
        }

    def role_name(self, draft: Draft) -> str:
        return draft.template_name("archetype")

    def fill(self, draft: Draft, step_key: str, generator: Random, roll: Roll) -> None:
        if step_key in TEMPLATE_KINDS:
            _fill_template(draft, step_key, generator)
        else:
            FILLERS[step_key](draft, generator)

    def finish(self, draft: Draft, generator: Random, roll: Roll, limits: Limits = NO_LIMITS) -> None:
        for step in self.game.steps:
            self.fill(draft, step.key, generator, roll)

    def starting_drafts(self, rulebook: base.Rulebook, recipe: Recipe, generator: Random) -> Iterator[Draft]:
        for _ in range(TRIES):
            draft = self.game.new_draft(rulebook)
            build = draft.build
            build.kind, build.hero_points = "npc" if recipe.is_npc else "pc", recipe.hero_points or 0
            build.race, build.archetype = recipe.species or None, recipe.role or None
            yield draft


def _suggested(draft: Draft, section: str) -> list[str]:
    templates = filter(None, map(draft.template, ("archetype", "disposition", "background", "race")))
    return list(dict.fromkeys(key for each in templates for key in getattr(each, f"suggested_{section}")))


def _shuffled(entries: Sequence[EntryT], first: Sequence[str], generator: Random) -> list[EntryT]:
    """Those on offer, in any order but with the suggested ones ahead."""
    on_offer = offered(entries)
    return sorted(generator.sample(on_offer, len(on_offer)), key=lambda entry: entry.key not in first)


def _fill_name(draft: Draft, generator: Random) -> None:
    draft.name = draft.name or " ".join(generator.choice(_names()[part]) for part in ("given", "family"))


def _fill_description(draft: Draft, generator: Random) -> None:
    _fill_name(draft, generator)
    for field in ("homeland", "appearance"):
        if not getattr(draft.profile, field):
            setattr(draft.profile, field, generator.choice(_names()[field]))


def _fill_template(draft: Draft, kind: str, generator: Random) -> None:
    if draft.template(kind):
        return
    templates = draft.rulebook.templates_for(kind)
    if templates and not (draft.build.has_own(kind) or draft.build.template_names.get(kind)):
        setattr(draft.build, kind, generator.choice(templates).key)
    elif draft.may_fill_templates:
        _fill_abilities(draft, generator, kind)


def _fill_sets(draft: Draft, generator: Random) -> None:
    def violations() -> set[str]:
        return {finding.message for finding in evaluate(draft).errors if finding.code != "set-count"}

    chosen, known = draft.build.sets, violations()
    for _ in range(SET_COUNT - len(chosen)):
        candidates = _shuffled(draft.rulebook.catalogue.sets, _suggested(draft, "sets"), generator)
        if evaluate(draft).figures["spd"].value < ADVISED_SPEED:
            candidates.sort(key=lambda entry: -entry.characteristics.get("spd", 0))
        for entry in candidates:
            chosen.append(entry.key)
            if violations() <= known:
                break
            chosen.pop()


def _fill_abilities(draft: Draft, generator: Random, budget: str = "abilities") -> None:
    left = evaluate(draft).budgets[budget].left // POINT
    held, suggested = {each.entry.key for each in draft.purchases()}, _suggested(draft, "abilities")
    candidates = [
        entry
        for entry in _shuffled(draft.rulebook.catalogue.abilities, suggested, generator)
        if entry.key not in held and (entry.key in suggested or (entry.familiarity and not entry.subject))
    ]
    # What no template names, such as Computer Programming, is likely out of place, and comes last.
    templates = draft.rulebook.catalogue.templates
    usual = {
        key for each in templates for key in (*each.suggested_abilities, *(g.ability for g in each.abilities))
    }
    candidates.sort(key=lambda entry: entry.key not in usual)
    reserve = int(left * (1 - SHARE_FOR_NEW_ABILITIES))
    added: list[tuple[Ability, AbilityChoice]] = []
    room = MAX_ABILITIES - len(draft.build.abilities)
    for entry in candidates:
        subject = generator.choice(entry.examples or [""])
        if (cost := Purchase(entry, subject, {}).price.value) <= left - reserve and len(added) < room:
            added.append((entry, AbilityChoice(ability=entry.key, subject=subject, budget=budget)))
            left -= cost
    while raisable := [(entry, row) for entry, row in added if 0 < entry.bonus_cost <= left]:
        entry, row = min(raisable, key=lambda pair: pair[1].options.get(BONUS, 0))
        if row.options.get(BONUS, 0) >= MAX_COUNT:
            break
        row.options[BONUS] = row.options.get(BONUS, 0) + 1
        left -= entry.bonus_cost
    rows = [row for _, row in added]
    untaken = [each for each in candidates if each.familiarity and all(each is not e for e, _ in added)]
    rows += [
        AbilityChoice(ability=entry.key, options={FAMILIARITY: 1}, budget=budget)
        for entry in untaken[: max(left, 0)]
    ]
    draft.build.abilities += rows[:room]
    number_rows(draft.build.abilities)


def _fill_complications(draft: Draft, generator: Random) -> None:
    rows, entries = draft.build.complications, offered(draft.rulebook.catalogue.complications)
    left = COMPLICATION_POINTS - sum(each.price.value for each in draft.complications())
    while left > 0 and entries and len(rows) < MAX_COMPLICATIONS:
        taken = {row.complication for row in rows}
        drawn = [_draw(entry, generator) for entry in generator.sample(entries, len(entries))]
        best = min(
            drawn,
            key=lambda each: (
                each.price.value == 0,
                not each.entry.examples,
                each.entry.key in taken,
                max(each.price.value - left, 0),
            ),
        )
        rows.append(
            ComplicationChoice(complication=best.entry.key, subject=best.subject, options=dict(best.options))
        )
        left -= best.price.value
    number_rows(rows)


def _draw(entry: Complication, generator: Random) -> Purchase[Complication]:
    """From the milder end of each part, so that no one complication rules a life."""
    options = {generator.choice(part[:2]).name: 1 for part in entry.parts.values()}
    return Purchase(entry, generator.choice(entry.examples or [""]), options)


def _fill_equipment(draft: Draft, generator: Random) -> None:
    if draft.build.equipment:
        return
    wares = {gear.key: gear for gear in offered(draft.rulebook.catalogue.equipment)}
    kit, left = _suggested(draft, "equipment"), evaluate(draft).figures["money"].value
    others = [key for key, gear in wares.items() if gear.kind == "gear" and key not in kit]
    for key in (*kit, *generator.sample(others, min(SPARE_ITEMS, len(others)))):
        if (gear := wares.get(key)) and gear.price <= left:
            draft.build.buy(gear)
            left -= gear.price


FILLERS: dict[str, Callable[[Draft, Random], None]] = {
    "concept": _fill_name,
    "sets": _fill_sets,
    "abilities": _fill_abilities,
    "complications": _fill_complications,
    "equipment": _fill_equipment,
    "description": _fill_description,
}
