"""Filling in what is open on each step, as a role would. Nothing that is chosen is changed."""

from collections.abc import Sequence
from random import Random

from characters.rules.catalogue import offered
from characters.rules.data_files import load_toml
from characters.rules.schema import number_rows
from . import editing, equipment, outfitting
from .career import HIGHEST, LOWEST, Career, Rung, attribute_pool, bought, cost_of
from .catalogue import Feat, Gear, Role
from .draft import Draft
from .evaluation import feats_of
from .feats import Feats
from .languages import Languages
from .picks import class_obstacle, open_picks
from .ranks import Ranks
from .skills import is_open
from .slots import Slot
from .terms import ATTRIBUTES, FORCE_SENSITIVE

NAMES = load_toml(__name__, "names")
# Scores to aim for, best first, as far as the points go.
SPREADS = ((16, 14, 14, 12, 12, 10), (17, 14, 13, 12, 10, 10), (16, 15, 14, 12, 10, 10))
SHUFFLE = 3  # how many places a preference may slip, so that no two characters are alike


def preferred(keys: Sequence[str], wishes: Sequence[str], generator: Random) -> list[str]:
    """What is wished for first, roughly in order, and then the rest at random."""
    places = {key: wishes.index(key) if key in wishes else len(wishes) + SHUFFLE for key in keys}
    return sorted(keys, key=lambda key: places[key] + generator.random() * SHUFFLE)


def fill_species(draft: Draft, role: Role, generator: Random) -> None:
    if not draft.species and (open_to := draft.species_on_offer()):
        lead = role.attributes[0] if role.attributes else ""
        suited = [each for each in open_to if not each.needs_approval and each.attributes.get(lead, 0) >= 0]
        usual = [each for each in suited if not each.primitive]
        draft.build.species = generator.choice(usual or suited or open_to).key


def fill_attributes(draft: Draft, role: Role, generator: Random) -> None:
    build = draft.build
    rest = [key for key in ATTRIBUTES if key not in role.attributes]
    order = [*dict.fromkeys(role.attributes), *generator.sample(rest, len(rest))]
    untouched = [key for key in order if bought(build, key) == LOWEST]
    aims = dict(zip(order, generator.choice(SPREADS), strict=True))
    for key, aim in [*((key, aims[key]) for key in untouched), *((key, HIGHEST) for key in untouched)]:
        while (score := bought(build, key)) < aim:
            if cost_of(score + 1) - cost_of(score) > attribute_pool(build).left:
                break
            build.attributes[key] = score + 1


def fill_classes(draft: Draft, role: Role, generator: Random) -> None:
    on_offer = {each.key: each for each in offered(draft.catalogue.classes)}
    for at, row in enumerate(draft.build.levels):
        if not row.class_key:
            feats = feats_of(draft)
            held = [each.key for each, _ in feats.career.classes()]
            cycle = role.classes if role.classes and set(held) <= set(role.classes) else held
            wishes = [*cycle[at % len(cycle) :], *held] if cycle else []
            wishes += generator.sample(list(on_offer), len(on_offer))
            rung = feats.career.rungs[at]
            legal = (
                key for key in wishes if key in on_offer and not class_obstacle(feats, rung, on_offer[key])
            )
            row.class_key = next(legal, None)
        ranks = Ranks(Career(draft))
        rung = ranks.career.rungs[at]
        if rung.has_increase and not row.increase:
            row.increase = generator.choice(role.attributes[:2] or list(ATTRIBUTES))
        if not row.pick and (picks := open_picks(ranks, rung)):
            unranked = [key for key in picks if not ranks.halves(key)]
            is_mastery = rung.pick_feature and rung.pick_feature.kind == "instant-mastery"
            row.pick = preferred(unranked or picks, () if is_mastery else role.skills, generator)[0]


def fill_feats(draft: Draft, role: Role, generator: Random) -> None:
    for slot in (feats := feats_of(draft)).slots:
        if row := feats.placed.get(slot.key):
            feat = feats.by_key[row.feat]
            if not feat.choice or row.choice:
                continue
            wanted = [feat]
        elif slot.is_gms:
            continue
        else:
            wanted = _feats_for(feats, slot, role, generator)
        gear = outfitting.gear_in_view(feats, role)
        if found := _first_of_use(feats, slot, wanted, gear):
            feat, ways = found
            wishes = [*(each.key for each in gear if each.kind == "weapon"), *role.skills]
            choices = preferred([way for way in ways if way], wishes, generator)
            editing.set_feat(draft, slot, feat.key, next(iter(choices), None))
            feats = feats_of(draft)


def _first_of_use(
    feats: Feats, slot: Slot, wanted: list[Feat], gear: list[Gear]
) -> tuple[Feat, list[str | None]] | None:
    """With the ways to take it. A slot must be filled, so failing that it is the first that is legal."""
    legal = None
    for feat in wanted:
        if ways := feats.open_choices(feat, slot):
            if useful := [way for way in ways if outfitting.is_of_use(feats, feat, way, gear)]:
                return feat, useful
            legal = legal or (feat, ways)
    return legal


def _feats_for(feats: Feats, slot: Slot, role: Role, generator: Random) -> list[Feat]:
    """Last come those already held, and those that a class's own slots may need."""
    keys = preferred([each.key for each in offered(feats.catalogue.feats)], role.feats, generator)
    keys.sort(key=lambda key: feats.has(key) or (not slot.offers and bool(feats.by_key[key].offered_as)))
    if feats.career.force_level() and not feats.has(FORCE_SENSITIVE):
        keys.sort(key=lambda key: key != FORCE_SENSITIVE)
    return [feats.by_key[key] for key in keys]


def fill_languages(draft: Draft, role: Role, generator: Random) -> None:
    languages = Languages(Career(draft))
    known = {tongue.language.key for tongue in languages.known}
    keys = [
        each.key for each in offered(draft.catalogue.languages) if each.learnable and each.key not in known
    ]
    for key in generator.sample(keys, min(languages.free_left, len(keys))):
        draft.build.languages[key] = "written"


def fill_skills(draft: Draft, role: Role, generator: Random) -> None:
    skills = offered(draft.catalogue.skills)
    order = preferred([skill.key for skill in skills], role.skills, generator)
    feats = feats_of(draft)
    for rung in feats.career.rungs:
        left = Ranks(feats.career).pool(rung).left
        paid = max(min(Languages(feats.career).owed, left), 0)
        rung.row.language_points += paid
        _spend(feats, rung, left - paid, order, generator)


def _spend(feats: Feats, rung: Rung, left: int, order: list[str], generator: Random) -> None:
    """Class skills first, each to its cap, but for any that a feat names and that cannot be used yet."""
    draft, ranks = feats.career.draft, Ranks(feats.career)
    studies = [study for key in order if is_open(feats, study := ranks.studies[key], rung.number)]
    studies.sort(key=lambda study: not ranks.is_class_skill(study, rung))
    named = [ranks.studies.get(each.choice or "") for each in feats.held if each.feat.choice == "skill"]
    untrained = {each.skill.key for each in named if each and ranks.halves(each.key) < 2}
    studies.sort(key=lambda study: not (study.skill.trained_only and study.key in untrained))
    for study in studies:
        if left <= 0:
            return
        if not study.takes_points:
            known = [each for each in draft.build.subjects if each.skill == study.key]
            name = known[0].name if known else generator.choice(study.skill.subjects or ("general",))
            key = editing.add_subject(draft, study.key, name).key
            ranks = Ranks(feats.career)
            study = ranks.studies[key]
        if (spent := min(left, ranks.room(study, rung))) > 0:
            rung.row.skills[study.key] = rung.row.skills.get(study.key, 0) + spent
            left -= spent


def fill_force(draft: Draft, role: Role, generator: Random) -> None:
    build = draft.build
    if role.dark_side and draft.restrictions.dark_side and Career(draft).jedi_level() and not build.dark_side:
        build.dark_side = True
        build.force_points_traded = build.force_points_traded or generator.randint(2, 3)


def fill_equipment(draft: Draft, role: Role, generator: Random) -> None:
    if draft.build.equipment:
        return
    feats, on_sale = feats_of(draft), {each.key: each for each in offered(draft.catalogue.equipment)}
    extras = generator.sample(NAMES["odds_and_ends"], 2)
    listed = outfitting.shopping_list(feats, role)
    for gear in listed + [on_sale[key] for key in extras if key in on_sale and on_sale[key] not in listed]:
        equipment.add_item(draft, gear)
        if equipment.credits_left(feats.career).value < 0:
            draft.build.equipment.pop()
    number_rows(draft.build.equipment)


def fill_description(draft: Draft, role: Role, generator: Random) -> None:
    profile = draft.profile
    draft.name = draft.name or f"{generator.choice(NAMES['given'])} {generator.choice(NAMES['family'])}"
    charm = "plain" if Career(draft).score("charisma").value < 13 else "striking"
    profile.charisma_note = profile.charisma_note or generator.choice(NAMES[charm])
    profile.notables = profile.notables or generator.choice(NAMES["notables"])
