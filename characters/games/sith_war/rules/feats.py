"""The feats that a character holds, where each came from, and what each needs."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from characters.rules.catalogue import offered
from characters.rules.figures import Term, counted, total_of
from characters.rules.shapes import in_words
from .build import FeatChoice
from .catalogue import Boon, Catalogue, Feat, Gear, Grant
from .force import dark_side_points
from .ranks import Ranks
from .slots import Slot, slots_of
from .terms import (
    ATTRIBUTES,
    EXOTIC_WEAPON,
    FORCE_SENSITIVE,
    STARSHIPS,
    TOP_LEVEL,
    WEAPON_GROUP,
    WEAPON_GROUPS,
)

PRIMITIVE_GROUPS = tuple(Grant(feat=WEAPON_GROUP, choice=group) for group in ("primitive", "simple"))


class Held(NamedTuple):
    feat: Feat
    choice: str | None
    name: str
    level: int
    source: str
    slot: Slot | None = None  # None when it came free


def prerequisites(feat: Feat, catalogue: Catalogue) -> dict[tuple[str, str], str]:
    """Each in words, by its kind and what it names."""
    feats, skills = catalogue.by_key("feats"), catalogue.by_key("skills")
    counts = {
        "bab": "base attack +{}",
        "force_level": "Force level {}",
        "jedi_level": "Jedi level {}",
        "dark_side_points": "{} Dark Side Points",
    }
    return {
        **{("score", key): f"{ATTRIBUTES[key]} {least}" for key, least in feat.scores.items()},
        **{("feat", each.feat): feats[each.feat].name + _for(each.choice) for each in feat.needs},
        **{
            ("ranks", key): f"{skills[key].name} {counted(least, 'ranks')}"
            for key, least in feat.ranks.items()
        },
        **{
            (key, ""): words.format(getattr(feat, key)) for key, words in counts.items() if getattr(feat, key)
        },
        **{("without", key): f"not having {feats[key].name}" for key in feat.excludes},
    }


def _for(choice: str | None) -> str:
    return f" ({in_words(choice).lower()})" if choice else ""


class Feats:
    def __init__(self, ranks: Ranks) -> None:
        self.ranks, self.career = ranks, ranks.career
        self.catalogue = self.career.draft.catalogue
        self.by_key: dict[str, Feat] = self.catalogue.by_key("feats")
        self.slots = slots_of(self.career)
        self.held: list[Held] = []
        self.placed: dict[str, FeatChoice] = {}
        self.homeless: list[FeatChoice] = []  # these have no slot, and count for nothing
        self._grant_free_feats()
        self._place_chosen_feats()
        self.held.sort(key=lambda each: each.level)

    def has(self, key: str, choice: str | None = None, level: int = TOP_LEVEL) -> bool:
        return any(
            each.feat.key == key and choice in (None, each.choice) and each.level <= level
            for each in self.held
        )

    def counted(self) -> list[Held]:
        """Less any repeat of a feat that does not stack."""
        return list(
            {at if each.feat.stacks else each.name: each for at, each in enumerate(self.held)}.values()
        )

    def boons(self) -> list[tuple[str, Boon]]:
        species = self.career.species
        return [*([(species.name, species)] if species else []), *((e.name, e.feat) for e in self.counted())]

    def bonuses(self, key: str) -> list[Term]:
        return [Term(name, boon.bonuses[key]) for name, boon in self.boons() if boon.bonuses.get(key)]

    def chosen_bonuses(self, kind: str, choice: str) -> list[Term]:
        return [
            Term(each.feat.name, each.feat.chosen_bonus)
            for each in self.counted()
            if (each.feat.choice, each.choice) == (kind, choice) and each.feat.chosen_bonus
        ]

    def is_proficient(self, weapon: Gear, level: int = TOP_LEVEL) -> bool:
        if weapon.group == "exotic":
            return self.has(EXOTIC_WEAPON, weapon.key, level)
        return self.has(WEAPON_GROUP, weapon.group, level)

    def choices_for(self, feat: Feat) -> dict[str, str]:
        """What the feat can be taken for, with names."""
        match feat.choice:
            case "skill":
                return {key: study.name for key, study in self.ranks.studies.items() if study.takes_points}
            case "weapon" | "exotic-weapon":
                return {
                    each.key: each.name
                    for each in self.catalogue.equipment
                    if each.kind == "weapon" and (feat.choice == "weapon" or each.group == "exotic")
                }
        return {"weapon-group": WEAPON_GROUPS, "starship": STARSHIPS}.get(feat.choice or "", {})

    def name_of(self, feat: Feat, choice: str | None) -> str:
        named = self.choices_for(feat).get(choice or "")
        return f"{feat.name} ({named})" if named else feat.name

    def unmet(self, feat: Feat, choice: str | None, level: int) -> list[str]:
        """The prerequisites that are not met at that level, in words."""
        needed = prerequisites(feat, self.catalogue)
        missing = [words for need, words in needed.items() if not self._meets(feat, choice, level, *need)]
        if weapon := self.catalogue.by_key("equipment").get(choice or ""):
            if feat.choice == "weapon" and not self.is_proficient(weapon, level):
                missing.append(f"proficiency with the {weapon.name}")
            if (
                feat.choice == "exotic-weapon"
                and self.career.score("dexterity", level).value < weapon.dexterity
            ):
                missing.append(f"Dex {weapon.dexterity}")
        return missing

    def is_repeat(self, feat: Feat, choice: str | None, slot: Slot) -> bool:
        """A feat that only comes free at a later level may still be bought before it."""
        return not feat.stacks and any(
            each.feat is feat
            and each.slot != slot
            and (not feat.choice or (choice and each.choice == choice))
            and (each.slot or each.level <= slot.level)
            for each in self.held
        )

    def open_choices(self, feat: Feat, slot: Slot) -> list[str | None]:
        """The ways in which the slot could legally take the feat. For a feat with no choice, that is None."""
        if not slot.lists(feat.key) or self.unmet(feat, None, slot.level):
            return []
        choices: Iterable[str | None] = self.choices_for(feat) if feat.choice else [None]
        return [
            choice
            for choice in choices
            if slot.accepts(feat.key, choice)
            and not (self.is_repeat(feat, choice, slot) or (choice and self.unmet(feat, choice, slot.level)))
        ]

    def open_to(self, slot: Slot) -> Iterator[Feat]:
        return (feat for feat in offered(self.catalogue.feats) if self.open_choices(feat, slot))

    def _meets(self, feat: Feat, choice: str | None, level: int, kind: str, key: str) -> bool:
        match kind:
            case "score":
                return self.career.score(key, level).value >= feat.scores[key]
            case "feat":
                shared = choice if self.by_key[key].choice == feat.choice else None
                return all(self.has(key, e.choice or shared, level) for e in feat.needs if e.feat == key)
            case "ranks":
                studies = [each for each in self.ranks.studies.values() if each.skill.key == key]
                return any(self.ranks.halves(each.key, level) >= 2 * feat.ranks[key] for each in studies)
            case "without":
                return not self.has(key)
            case "bab":
                return total_of(self.career.column("bab", level)) >= feat.bab
            case "force_level":
                return self.career.force_level(level) >= feat.force_level
            case "jedi_level":
                return self.career.jedi_level(level) >= feat.jedi_level
        return dark_side_points(self.career.draft).value >= feat.dark_side_points

    def _grant_free_feats(self) -> None:
        species = self.career.species
        if species:
            self._grant([*species.grants, *(PRIMITIVE_GROUPS if species.primitive else ())], 1, species.name)
        for rung in self.career.rungs:
            if rung.taken and rung.class_level == 1:
                withheld = {WEAPON_GROUP} if species and species.primitive else set()
                withheld |= {FORCE_SENSITIVE} if rung.number > self.career.build.starting_level else set()
                grants = [grant for grant in rung.taken.grants if grant.feat not in withheld]
                self._grant(grants, rung.number, rung.taken.name)

    def _grant(self, grants: Iterable[Grant], level: int, source: str) -> None:
        for grant in grants:
            if (feat := self.by_key.get(grant.feat)) and not self.has(grant.feat, grant.choice, level):
                self._hold(Held(feat, grant.choice, self.name_of(feat, grant.choice), level, source))

    def _hold(self, held: Held) -> None:
        # Bought earlier than it comes free, it is still held only once.
        self.held = [
            each for each in self.held if each.slot or each[:2] != held[:2] or each.level <= held.level
        ]
        self.held.append(held)
        self._grant(held.feat.grants, held.level, held.feat.name)

    def _place_chosen_feats(self) -> None:
        by_key = {slot.key: slot for slot in self.slots}
        for row in self.career.build.feats:
            if (slot := by_key.get(row.slot or "")) and slot.key not in self.placed:
                self._place(row, slot)
            else:
                self.homeless.append(row)
        own = [slot for slot in self.slots if not slot.is_gms]
        listed = {key for slot in own for key, _ in slot.offers or ()}
        self.homeless.sort(key=lambda row: row.feat in listed)  # so that open slots go to those with no other
        for only_legal in (True, False):
            for slot in (each for each in own if each.key not in self.placed):
                for row in self.homeless:
                    is_legal = not self.unmet(self.by_key[row.feat], row.choice, slot.level)
                    if slot.accepts(row.feat, row.choice) and (is_legal or not only_legal):
                        self.homeless.remove(row)
                        self._place(row, slot)
                        break

    def _place(self, row: FeatChoice, slot: Slot) -> None:
        feat = self.by_key[row.feat]
        self.placed[slot.key] = row
        self._hold(Held(feat, row.choice, self.name_of(feat, row.choice), slot.level, slot.title, slot))
