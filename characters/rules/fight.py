"""A fight, as every game offers it. A game supplies its order, its attacks and their damage."""

from abc import abstractmethod
from collections import Counter as Losses
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cache
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Self

from characters.rules.base import Draft
from characters.rules.catalogue import Catalogue, CatalogueEntry, references
from characters.rules.data_files import load_toml
from characters.rules.dice import Dice
from characters.rules.faces import Drawing
from characters.rules.figures import Figure, Term
from characters.rules.game import Game
from characters.rules.ledger import MAX_CHANGE, Entry, in_effect
from characters.rules.play import Counter, Extra, Play
from characters.rules.turns import Clock

UNHURT = "Unhurt"
# Each word holds above this percentage.
WOUND_WORDS = {80: "Slightly wounded", 50: "Moderately wounded", 20: "Heavily wounded"}
WORST_WOUND = "Critically wounded"


def word_for_wounds(counters: Sequence[Counter]) -> str:
    """By the lowest of them."""
    hurt = [each for each in counters if each.lost and each.maximum]
    if not hurt:
        return UNHURT
    percent = min(100 * each.current // each.maximum for each in hurt)
    return next((word for above, word in WOUND_WORDS.items() if percent > above), WORST_WOUND)


@dataclass(frozen=True, slots=True)
class AttackOption:
    """A game whose damage is rolled adds its dice in a subclass."""

    key: str
    name: str
    verb: str  # as in “Lisa shoots Spemin 1”
    dice: Dice
    bonus: Figure
    harm: str  # one of `Play.harms`
    damage: int  # the average, if it is rolled, and 0 if the GM types it
    effect: str  # the damage in words, such as “40 non-lethal”
    is_touch: bool = False
    reach: str = ""  # such as “melee”
    notes: str = ""  # for a printed card

    def bonus_with(self, situation: int) -> Figure:
        terms = [*self.bonus.terms, *([Term("Situation", situation)] if situation else [])]
        return Figure(self.bonus.label, terms, self.bonus.notation)


@dataclass(frozen=True, slots=True)
class Fighter:
    """All that a fight needs of a character or a stat block, as it stands."""

    counters: Mapping[str, Counter]
    figures: Mapping[str, Figure]  # by the game's own keys
    initiative: Figure | None
    defenses: Sequence[Figure]
    attacks: Sequence[AttackOption]
    drains: Mapping[str, Sequence[str]] = field(default_factory=dict)  # by harm, the counters that it empties
    extras: Sequence[Extra] = ()  # what may be ticked for an attack

    def bonus_from(self, ticked: Collection[str]) -> int:
        return sum(each.term.value for each in self.extras if each.key in ticked)


class StatBlock(CatalogueEntry):
    """A foe with no build."""

    essentials: ClassVar[tuple[str, ...]] = ()  # the fields that its form shows first

    if TYPE_CHECKING:  # each game declares them, or they would come first in its form
        drawing: str = ""
        picture: str | None = None

    @classmethod
    @cache
    def bestiary(cls) -> dict[str, Self]:
        """From the game's data/bestiary.toml. It is in no rulebook, which players' characters carry."""
        entries = load_toml(cls.__module__, "bestiary")
        return {key: cls.model_validate({"key": key, **entry}) for key, entry in entries.items()}

    def within(self, catalogue: Catalogue) -> Self:
        """Without whatever its lists name that the catalogue no longer has."""
        gone = {each.path for each in references(self) if each.key not in catalogue.by_key(each.section)}
        kept = {
            str(name): [each for at, each in enumerate(getattr(self, str(name))) if (name, at) not in gone]
            for name, *_ in gone
        }
        return self.changed(**kept) if kept else self

    @property
    def look(self) -> Drawing:
        return Drawing(self.drawing, self.picture)

    @abstractmethod
    def maxima(self) -> dict[str, tuple[str, int]]:
        """Each counter's label and full value, by its key."""

    @abstractmethod
    def drains(self, harm: str) -> list[str]:
        """The keys of the counters that a kind of damage empties, in order."""

    @abstractmethod
    def fighter(self, counters: Mapping[str, Counter]) -> Fighter: ...

    def after(self, ledger: Sequence[Entry] = ()) -> Fighter:
        """With the damage and healing that one foe has had."""
        lost: Losses[str] = Losses()
        for _number, entry in in_effect(ledger):
            lost.update(entry.losses_after(lost))
            lost = +lost  # healing is never stored up for later
        return self.fighter({key: Counter(key, *each, lost[key]) for key, each in self.maxima().items()})


class AttackResult(NamedTuple):
    total: int
    defense: Figure
    is_hit: bool


class Blow(NamedTuple):
    """A whole attack. Players read all but the entry, so nothing else may betray the target's figures."""

    total: int
    is_hit: bool
    words: str  # for the log, such as “Hit for 12”
    entry: Entry | None = None  # the damage, for the target's ledger
    terms: Sequence[tuple[str, int]] | None = None  # what was added to the dice, if not the attack's bonus


class FightRules:
    """As it stands, it has the sheet's order, and leaves attacks to checks and typed damage."""

    clock = Clock()
    stat_block_model: type[StatBlock] | None = None
    initiative_dice: Dice | None = None
    conditions: Sequence[str] = ()  # suggestions, since a GM may type any
    strength_name = ""  # of the figure that compares two sides
    off_bars: Sequence[str] = ()  # the counters that a fight does not show
    typed_harms: Sequence[str] = ()  # what a GM may deal for a hit whose `Blow` has no entry
    no_defense = "is too unfinished to be attacked"  # why `defense` gave None

    def __init__(self, play: Play[Any, Any]) -> None:
        self.play = play

    @property
    def has_stat_blocks(self) -> bool:
        """For templates, which would call the model."""
        return self.stat_block_model is not None

    def attacks(self, sheet: Any) -> list[AttackOption]:
        return []

    def defense(self, attack: AttackOption | None, target: Fighter, *, is_surprised: bool) -> Figure | None:
        """What the attack must beat. None for someone too unfinished to have it."""
        return target.defenses[0] if target.defenses else None

    def strength(self, fighter: Fighter) -> int:
        return 0

    def fighter(self, draft: Draft, sheet: Any) -> Fighter:
        play = self.play
        counters, attacks = play.counters(draft, sheet), self.attacks(sheet)
        drains = {harm: play.drains(sheet, harm) for harm in play.harms}
        return Fighter(counters, sheet.figures, play.initiative(sheet), play.defenses(sheet), attacks, drains)

    def block_fighter(self, block: StatBlock, ledger: Sequence[Entry] = ()) -> Fighter:
        return replace(block.after(ledger), drains={harm: block.drains(harm) for harm in self.play.harms})

    def roll_initiative(self, fighter: Fighter, generator: Random) -> int | None:
        if not fighter.initiative:
            return None
        dice = self.initiative_dice
        return fighter.initiative.value + (dice.total(dice.throw(generator)) if dice else 0)

    def is_down(self, fighter: Fighter) -> bool:
        """Whether its turns are skipped."""
        return any(each.lost and not each.current for each in self.vital_counters(fighter)) and bool(
            self.play.condition(fighter.counters)
        )

    def vital_counters(self, fighter: Fighter) -> list[Counter]:
        vital = self.play.vital or self.play.harms
        return [each for key, each in fighter.counters.items() if key in vital]

    def in_order_of_loss(self, counters: Mapping[str, Counter]) -> list[Counter]:
        return list(counters.values())

    def wound_word(self, fighter: Fighter) -> str:
        """All that others see of a foe's counters."""
        return self.play.condition(fighter.counters) or word_for_wounds(self.vital_counters(fighter))

    def resolve(self, attack: AttackOption, defense: Figure, rolled: int, situation: int = 0) -> AttackResult:
        result = self.play.resolve(rolled, attack.bonus.value + situation, defense.value)
        return AttackResult(result.total, defense, bool(result.success))

    def strike(
        self,
        attack: AttackOption,
        target: Fighter,
        defense: Figure,
        rolled: int,
        situation: int,
        generator: Random,
    ) -> Blow:
        """`rolled` is what the attack's dice show. Any further dice come from the generator."""
        total, _, is_hit = self.resolve(attack, defense, rolled, situation)
        if not is_hit:
            return Blow(total, False, "Miss")
        entry = self.damage(target, attack.harm, min(attack.damage, MAX_CHANGE)) if attack.damage else None
        return Blow(total, True, f"Hit for {attack.effect}", entry)

    def damage(self, target: Fighter, harm: str, amount: int) -> Entry:
        """Before any protection. What a GM types for a stat block comes here too."""
        drained = [key for key in target.drains.get(harm, ()) if key in target.counters]
        return self.play.hit(target.counters, drained, harm, amount)

    def hits_to_drop(self, attack: AttackOption, target: Fighter) -> int | None:
        """As it stands, by average damage. None if the attack never would."""
        drained = [target.counters.get(key) for key in target.drains.get(attack.harm, ())]
        if attack.damage <= 0 or not drained or not all(drained):
            return None
        return -(-sum(each.current for each in drained if each) // attack.damage)

    def fewest_hits(self, attacker: Fighter, target: Fighter) -> tuple[int, AttackOption] | None:
        counts = [(hits, each) for each in attacker.attacks if (hits := self.hits_to_drop(each, target))]
        return min(counts, key=lambda each: each[0], default=None)

    def chance(self, attack: AttackOption, defense: Figure, situation: int = 0) -> Fraction:
        return self.play.chance(attack.dice, attack.bonus.value + situation, defense.value)


@cache
def fight_rules(game: Game[Any]) -> FightRules:
    return (game.fight_class or FightRules)(game.play)
