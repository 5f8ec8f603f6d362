"""Changing an early choice without losing later work.

A new species, style or method changes some allotments. The work done on each of those goes on the
draft's stash, and comes back when its allotment does. A style leaves the Disciplines' dice as they
are, so what was changed under it comes back too.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from characters.rules.merging import merged
from characters.rules.schema import number_rows
from .allotments import Allotment, allotments
from .build import MAX_TRAITS, Build, Profile, TraitChoice
from .draft import Draft
from .filled import copy_of_draft
from .groups import Purpose
from .looks import looks_following
from .skills import adult_groups
from .stages import StageKey
from .traits import missing_compulsory_traits

WORK_FIELDS = {"rolls", "assigned", "attribute_pool", "skills", "specializations", "ageing"}
IMPOSED_TRAITS = "imposed-traits"  # in the stash: the rows that the present species added
LIFE_STAGE = "life-stage"  # in the stash: the one chosen before a synthetic species, which is always Adult
ARRIVED = "arrived:{}"  # in the stash: a section's work just after the last change rearranged it
SECTION_NAMES: dict[Purpose, str] = {
    "disciplines": "Disciplines",
    "physical": "physical Attributes",
    "mental": "mental Attributes",
}


class AllotmentWithSkills(NamedTuple):
    """An allotment, with the skills that its points go into."""

    allotment: Allotment
    skills: list[str]

    @property
    def stash_key(self) -> str:
        each = self.allotment
        source = each.dice or "/".join(map(str, each.fixed.values()))
        return f"{each.purpose}:{source}:{each.pool_size}:{each.doubled}:{len(self.skills)}"


def _sections(draft: Draft) -> dict[Purpose, AllotmentWithSkills]:
    by_group = draft.rulebook.skills_by_group
    return {
        purpose: AllotmentWithSkills(
            allotment, [skill.key for group in allotment.groups for skill in by_group[group]]
        )
        for purpose, allotment in allotments(draft).items()
    }


@contextmanager
def rearranging(draft: Draft) -> Iterator[None]:
    """Wrap a change of species, options or Discipline method."""
    before = _sections(draft)
    yield
    after = _sections(draft)
    lifted = {}
    for purpose, section in before.items():
        if section != after.get(purpose):
            work = lifted[purpose] = _lift(draft.build, section)
            if work != Build():  # an empty section, coming back, would displace work that still fits
                draft.stash[section.stash_key] = _dumped(work)
    for purpose, section in after.items():
        if section == before.get(purpose):
            continue
        arrived = draft.stash.pop(ARRIVED.format(purpose), None)
        if stashed := draft.stash.pop(section.stash_key, None):
            older = newer = Build.model_validate(stashed)
            if arrived and purpose in before and before[purpose].allotment == section.allotment:
                newer = Build.model_validate(merged(arrived, _dumped(lifted[purpose]), stashed))
            _put_back(draft.build, newer, section)
            _replace_overspent(draft, section, older)
        elif purpose in lifted:
            _keep_what_fits(draft, lifted[purpose], before[purpose], section)
        if purpose == "disciplines":
            draft.stash[ARRIVED.format(purpose)] = _dumped(_work(draft.build, section))


def _dumped(work: Build) -> dict[str, Any]:
    return work.model_dump(mode="json", include=WORK_FIELDS)


def choose_species(draft: Draft, key: str) -> None:
    """Its compulsory traits come with a species, and leave with it unless the player has edited them."""
    build = draft.build
    with looks_following(draft), rearranging(draft):
        build.species = key
        _fit_life_stage(draft)
    imposed = draft.stash.pop(IMPOSED_TRAITS, [])
    build.traits = [choice for choice in build.traits if choice.model_dump() not in imposed]
    added = []
    for needed in missing_compulsory_traits(draft):
        if len(build.traits) < MAX_TRAITS and all(choice.trait != needed.trait for choice in build.traits):
            added.append(TraitChoice(trait=needed.trait, points=needed.points))
            build.traits.append(added[-1])
    number_rows(build.traits)
    if added:
        draft.stash[IMPOSED_TRAITS] = [choice.model_dump() for choice in added]


def _fit_life_stage(draft: Draft) -> None:
    build, species = draft.build, draft.species
    if species and species.synthetic:
        if build.life_stage != "adult":
            draft.stash[LIFE_STAGE], build.life_stage = build.life_stage, "adult"
    elif (earlier := draft.stash.pop(LIFE_STAGE, None)) and build.life_stage == "adult":
        build.life_stage = earlier


def choose_life_stage(draft: Draft, key: StageKey) -> None:
    with looks_following(draft):
        draft.build.life_stage = key
    draft.stash.pop(LIFE_STAGE, None)


def disturbed_by_species(draft: Draft, key: str) -> list[str]:
    """The parts of the build whose work would be set aside by choosing this species."""
    trial = copy_of_draft(draft)
    trial.profile = Profile()  # looks disturb nothing, and are slow to draw
    choose_species(trial, key)
    parts = [
        SECTION_NAMES[purpose]
        for purpose, section in _sections(draft).items()
        if (work := _work(draft.build, section)) != Build() and work != _work(trial.build, section)
    ]
    if draft.build.life_stage not in ("adult", trial.build.life_stage):
        parts.append("life stage")
    return parts


def _work(build: Build, section: AllotmentWithSkills) -> Build:
    """The part of a build that rests on one section."""
    purpose, groups = section.allotment.purpose, section.allotment.groups
    ageing = {
        stage: {key: change for key, change in changes.items() if key in section.skills}
        for stage, changes in build.ageing.items()
    }
    return Build(
        ageing={stage: changes for stage, changes in ageing.items() if changes},
        rolls={key: rolls for key, rolls in build.rolls.items() if key == purpose},
        assigned={key: value for key, value in build.assigned.items() if key in groups},
        attribute_pool={key: value for key, value in build.attribute_pool.items() if key in groups},
        skills={key: value for key, value in build.skills.items() if key in section.skills},
        specializations=[each for each in build.specializations if each.skill in section.skills],
    )


def _lift(build: Build, section: AllotmentWithSkills) -> Build:
    work = _work(build, section)
    build.rolls.pop(section.allotment.purpose, None)
    for name in ("assigned", "attribute_pool", "skills"):
        for key in getattr(work, name):
            del getattr(build, name)[key]
    for stage, changes in work.ageing.items():
        for key in changes:
            del build.ageing[stage][key]
        if not build.ageing[stage]:
            del build.ageing[stage]
    build.specializations = [each for each in build.specializations if each.skill not in section.skills]
    return work


def _put_back(build: Build, work: Build, section: AllotmentWithSkills) -> None:
    work = _work(work, section)
    build.rolls |= work.rolls
    build.assigned |= work.assigned
    build.attribute_pool |= work.attribute_pool
    build.skills |= work.skills
    for stage, changes in work.ageing.items():
        build.ageing.setdefault(stage, {}).update(changes)
    build.specializations += work.specializations
    number_rows(build.specializations)  # rows added in the meantime may have taken these rows' ids


def _keep_what_fits(draft: Draft, work: Build, old: AllotmentWithSkills, new: AllotmentWithSkills) -> None:
    if old.allotment.dice != new.allotment.dice:
        work.rolls, work.assigned = {}, {}
    if sum(work.attribute_pool.values()) > new.allotment.pool_size:
        work.attribute_pool = {}
    _put_back(draft.build, work, new)
    _replace_overspent(draft, new, Build())


def _replace_overspent(draft: Draft, section: AllotmentWithSkills, other: Build) -> None:
    """A group whose skills do not fit its points gets those of `other`."""
    build, groups = draft.build, adult_groups(draft, allotments(draft))
    overspent = {
        slot.skill.key
        for key in section.allotment.groups
        if groups[key].pool.left < 0
        for slot in groups[key].slots
    }
    build.skills = {skill: value for skill, value in build.skills.items() if skill not in overspent}
    build.skills |= {skill: value for skill, value in other.skills.items() if skill in overspent}
    build.specializations = [each for each in build.specializations if each.skill not in overspent]
    build.specializations += [each for each in other.specializations if each.skill in overspent]
    number_rows(build.specializations)
