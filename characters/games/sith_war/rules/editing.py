"""Changes to a build that touch several of its choices at once."""

from characters.rules.schema import number_rows
from .build import FeatChoice, Level, Subject
from .career import Career
from .draft import Draft, Rulebook
from .equipment import starting_kit
from .evaluation import feats_of
from .picks import SPECIALTIES
from .slots import Slot
from .terms import LIGHTSABER, USUAL_START


def set_level(draft: Draft, level: int) -> None:
    """Levels taken away are shelved with their feats, and come back when they are added again."""
    build = draft.build
    while build.level > level:
        feats = feats_of(draft)
        keys = [slot.key for slot in feats.slots if slot.level == build.level]
        rows = [row for key, row in feats.placed.items() if key in keys]
        build.feats = [row for row in build.feats if row not in rows]
        stash_key = f"level.{build.level}"
        draft.stash[stash_key] = {
            "level": build.levels.pop().model_dump(mode="json"),
            "feats": [row.model_dump(mode="json") for row in rows],
        }
    if build.level < level and not Career(draft).jedi_level():
        build.lightsaber_paid = any(item.key == LIGHTSABER for item in build.equipment)
    while build.level < level:
        stashed = draft.stash.pop(f"level.{build.level + 1}", {"level": {}, "feats": []})
        build.levels.append(Level.model_validate(stashed["level"]))
        build.feats += [FeatChoice.model_validate(row) for row in stashed["feats"]]
    build.starting_level = min(build.starting_level, level)
    number_rows(build.levels)
    number_rows(build.feats)
    _forget_unknown(draft)


def set_starting_level(draft: Draft, level: int) -> None:
    """A character that has gained no level since its start moves with it."""
    build = draft.build
    highest = min(max(build.starting_level, build.lowered_from or 0), USUAL_START)
    build.lowered_from = highest if level < highest else None
    set_level(draft, level if build.level == build.starting_level else max(level, build.level))
    build.starting_level = level


def grant_level(draft: Draft, level: int) -> None:
    """A character with all its classes chosen levels up. Any other starts at the new level."""
    is_begun = all(row.class_key for row in draft.build.levels)
    set_level(draft, level)
    if not is_begun:
        draft.build.starting_level, draft.build.lowered_from = level, None


def set_feat(draft: Draft, slot: Slot, feat: str | None, choice: str | None = None) -> None:
    """Where the slot leaves only one way to take the feat, that is the choice."""
    feats = feats_of(draft)
    for key, row in feats.placed.items():
        row.slot = key  # so that none of the others moves
    build, old = draft.build, feats.placed.get(slot.key)
    build.feats = [row for row in build.feats if row is not old]
    if feat:
        ways = feats.open_choices(feats.by_key[feat], slot)
        choice = choice or (ways[0] if len(ways) == 1 else None)
        build.feats.append(FeatChoice(id=old.id if old else "", feat=feat, choice=choice, slot=slot.key))
        number_rows(build.feats)


def add_subject(draft: Draft, skill: str, name: str) -> Subject:
    subjects = draft.build.subjects
    for each in subjects:
        if (each.skill, each.name.casefold()) == (skill, name.casefold()):
            return each
    subjects.append(Subject(skill=skill, name=name))
    number_rows(subjects)
    return subjects[-1]


def remove_subject(draft: Draft, subject: Subject) -> None:
    draft.build.subjects.remove(subject)
    _forget_unknown(draft)


def adopt(draft: Draft, rulebook: Rulebook) -> None:
    for item, gear in starting_kit(draft):
        if item.key and item.key not in rulebook.catalogue.by_key("equipment"):
            item.key, item.name, item.price, item.weight = None, gear.name, gear.price, gear.weight
    draft.rulebook = rulebook
    _forget_unknown(draft)


def _forget_unknown(draft: Draft) -> None:
    build, known = draft.build, draft.catalogue.by_key
    build.species = build.species if build.species in known("species") else None
    build.role = build.role if build.role in known("roles") else None
    build.subjects = [each for each in build.subjects if each.skill in known("skills")]
    build.languages = {key: how for key, how in build.languages.items() if key in known("languages")}
    studies = {*known("skills"), *(each.key for each in build.subjects)}
    for row in build.levels:
        row.class_key = row.class_key if row.class_key in known("classes") else None
        row.pick = row.pick if row.pick in (*studies, *SPECIALTIES) else None
        row.skills = {key: points for key, points in row.skills.items() if key in studies}
    build.feats = [row for row in build.feats if row.feat in known("feats")]
    feats = feats_of(draft)
    for chosen in build.feats:
        if chosen.choice not in feats.choices_for(feats.by_key[chosen.feat]):
            chosen.choice = None
