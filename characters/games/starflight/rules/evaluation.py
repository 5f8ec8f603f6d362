"""From choices to a sheet: a pure function, for any draft however incomplete."""

from collections.abc import Iterator
from dataclasses import replace

from characters.rules.figures import Figure, Pool
from characters.rules.findings import Finding, advice, error
from characters.rules.limits import NO_LIMITS, Limits
from . import ageing, description, equipment, skills, traits
from .allotments import allotments, check_allotment, training_maximum
from .derived import derived_figures
from .draft import Draft
from .groups import DISCIPLINES
from .kit import free_outfit, worn
from .play.ledger_checks import check_damaged_gear, check_ledger
from .progress import StarflightProgress
from .remedies import with_remedy
from .scores import Group, played_groups
from .sheet import Sheet
from .stages import ADULT

HEADLINE = ("hp", "hd", "initiative", "mab", "rab", "si")


def evaluate(draft: Draft, limits: Limits = NO_LIMITS) -> Sheet:
    """The build's own choices are judged as they were made, and then what play has added to them."""
    sheet = built = _sheet(draft, StarflightProgress())
    findings = list(map(with_remedy, _findings(draft, built, limits)))
    progress = draft.progress
    if progress.played(draft) is not draft:
        sheet = replace(_sheet(draft, progress), built=built)
        findings = [finding for finding in findings if not _is_overtaken(finding, sheet)]
        findings += [finding for group in sheet.groups.values() for finding in _check_training(group)]
        findings += check_ledger(sheet, progress)
    sheet.findings = built.findings = limits.applied_to([*findings, *check_damaged_gear(sheet)])
    return sheet


def _is_overtaken(finding: Finding, played: Sheet) -> bool:
    """Training goes by the scores as they are now. A kit that only play can change is mended there."""
    match finding.code:
        case "overspent":
            return played.figures["money"].value >= 0
        case "two-armors" | "two-shields":
            kind = finding.code.removeprefix("two-").removesuffix("s")
            return len(worn(played.played.build, kind)) <= 1
    return finding.code == "above-training-maximum"


def _sheet(built: Draft, progress: StarflightProgress) -> Sheet:
    draft, outfit = progress.played(built), free_outfit(built)
    build, species = draft.build, draft.species
    allotted = allotments(draft)
    adults = skills.adult_groups(draft, allotted)
    groups = played_groups(draft, adults, progress.gain_terms)

    figures = {}
    if species:
        for key in DISCIPLINES:
            start = allotted["disciplines"].start(build, key)
            groups[key].training_maximum = training_maximum(draft, species, key, start)
        figures = derived_figures(draft, species, groups)
    money = equipment.money(built)
    figures["money"] = replace(money, terms=[*money.terms, *progress.balance_terms("money")])
    figures["points"] = Figure("Points to spend", progress.balance_terms("points"))
    figures["courses"] = Figure("Training courses", progress.balance_terms("courses"))
    figures["general_pool"] = traits.general_pool(draft)
    for group in groups.values():
        figures |= _group_figures(group)

    return Sheet(
        draft=built,
        summary=_summary(draft),
        is_npc=build.kind == "npc",
        figures=figures,
        headline=[figures[key] for key in HEADLINE if key in figures],
        strengths=[groups[key].score for key in DISCIPLINES],
        findings=[],
        played=draft,
        free_outfit_id=outfit.id if outfit else None,
        species=species,
        stage=draft.stage,
        traits=traits.taken_traits(draft),
        allotments=allotted,
        general_pool=Pool(
            figures["general_pool"].value, sum(build.general_pool.get(key, 0) for key in groups)
        ),
        groups=groups,
        placements=ageing.placements(draft, adults),
    )


def _group_figures(group: Group) -> dict[str, Figure]:
    key = group.key
    figures = {f"score.{key}": group.score, f"modifier.{key}": group.modifier}
    if group.training_maximum:
        figures[f"training_max.{key}"] = group.training_maximum
    for line in group.lines:
        figures[f"check.{line.slot.key}"] = line.check
    return figures


def _summary(draft: Draft) -> str:
    species, hero_points = draft.species, draft.build.hero_points
    parts = [
        "NPC" if draft.build.kind == "npc" else "",
        species.name if species else "No species yet",
        draft.role.name if draft.role else "",
        "" if draft.stage is ADULT else draft.stage.name,
        f"hero level {hero_points}" if hero_points else "",
    ]
    return " · ".join(filter(None, parts))


def _findings(draft: Draft, sheet: Sheet, limits: Limits) -> Iterator[Finding]:
    """In the order of the steps."""
    build, species = draft.build, sheet.species
    yield from _check_unused(draft, sheet)
    if not species:
        yield error("species-missing", "Choose a species.", "species", "species")
    elif not draft.restrictions.allows_species(species.key):
        yield error("species-not-allowed", f"The GM does not allow {species.name}.", "species", "species")
    yield from traits.check_hero_level(draft, limits)
    yield from traits.check_traits(draft)
    if species:
        if not (species.synthetic or draft.restrictions.allows_method(build.discipline_method)):
            message = f"The GM does not allow {build.discipline_method} Disciplines."
            yield error("method-not-allowed", message, "disciplines", "discipline_method")
        for allotment in sheet.allotments.values():
            yield from check_allotment(build, species, allotment)
    adults = {key: group.adult for key, group in sheet.groups.items()}
    yield from skills.check_general_pool(draft, sheet.general_pool, adults)
    for group in sheet.groups.values():
        yield from skills.check_group(group.adult)
        yield from _check_training(group)
    yield from skills.check_specializations(draft)
    if species and (hit_points := sheet.figures["hp"]).value <= 0:
        message = f"With {hit_points} hit points, this character cannot survive any harm."
        yield advice("no-hit-points", message, "age", "life_stage")
    if not draft.name:
        yield error("name-missing", "Give the character a name.", "description", "name")
    yield from description.check_height(draft)
    yield from ageing.check_life_stage(draft)
    yield from ageing.check_placements(build, sheet.placements)
    yield from equipment.check_equipment(draft, sheet.figures["money"])


def _check_training(group: Group) -> Iterator[Finding]:
    score = max(group.score.value, group.adult.score.value)  # youth's drain is only temporary
    if group.training_maximum and score > group.training_maximum.value:
        message = (
            f"{group.name} is {score}, above its training maximum of {group.training_maximum}, "
            "so training cannot raise it."
        )
        yield advice("above-training-maximum", message, "skills", f"group.{group.key}")


def _check_unused(draft: Draft, sheet: Sheet) -> Iterator[Finding]:
    """A file may hold choices that its style or species has no use for. They count for nothing, so say so."""
    if not sheet.species:
        return
    build, used_skills = draft.build, draft.rulebook.group_of_skill
    rolled = {group for each in sheet.allotments.values() if each.dice for group in each.groups}
    unused = [f"the roll on {key.title()}" for key in build.assigned if key not in rolled]
    unused += [
        f"pool points on {key.title()}"
        for key, added in build.attribute_pool.items()
        if added and key not in sheet.groups
    ]
    skill_points = [*build.skills.items(), *((each.skill, each.points) for each in build.specializations)]
    unused += [
        draft.rulebook.catalogue.skills_by_key[key].name
        for key, spent in skill_points
        if spent and key not in used_skills
    ]
    if unused:
        message = f"This species and style have no use for {', '.join(unused)}, so they are not counted."
        yield advice("unused-choices", message, "concept", "style")
