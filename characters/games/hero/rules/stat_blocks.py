"""Foes with no build."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import AfterValidator, Field

from characters.rules.fight import Fighter, StatBlock
from characters.rules.figures import Figure, Term
from characters.rules.play import Counter
from characters.rules.schema import OMITTED_IF_EMPTY, FrozenModel, Name, Whole
from characters.rules.shapes import Heading, OneOf
from characters.rules.stat_block_fields import Attacks, Loot, OwnPicture, Purse
from .attacks import DamageDice, attack
from .catalogue import Count, HeroOrigin
from .characteristics import CHARACTERISTICS, SEGMENTS
from .counters import with_floors

MAX_RESERVE = 999
DRAWINGS = ("shield", "human", "beast", "crawler")
DEFENSES = ("total.dcv", "total.ocv", "spd", "con", "total.pd", "total.ed", "resistant.pd")

Reserve = Annotated[Whole, Field(ge=1, le=MAX_RESERVE)]


def _check_damage(text: str) -> str:
    if not DamageDice.read(text):
        raise ValueError("start with six-sided dice, as in “4d6 normal” or “1d6+1 killing, ranged”")
    return text


class BlockAttack(FrozenModel):
    name: Name
    damage: Annotated[
        Name,
        AfterValidator(_check_damage),
        Field(description="Such as “4d6 normal” or “1d6+1 killing, ranged”."),
    ]

    def __str__(self) -> str:
        return f"{self.name} ({self.damage})"


class HeroStatBlock(StatBlock):
    essentials = ("body", "stun", "ocv", "dcv", "dex", "spd", "pd", "armor", "attacks")

    origin: HeroOrigin = HeroOrigin.HOUSE
    body: Annotated[Reserve, Heading("Characteristics"), Field(title="BODY")] = 10
    stun: Annotated[Reserve, Field(title="STUN")] = 20
    ocv: Annotated[Count, Field(title="OCV")] = 3
    dcv: Annotated[Count, Field(title="DCV")] = 3
    dex: Annotated[Count, Field(title="DEX")] = 10
    spd: Annotated[Whole, Field(ge=1, le=len(SEGMENTS), title="SPD")] = 2
    pd: Annotated[Count, Field(title="PD", description="Without armor.")] = 2
    armor: Annotated[Count, Field(description="Resistant. Adds to PD and ED.")] = 0
    ed: Annotated[Count | None, Field(title="ED", description="Without armor. If empty, as PD.")] = None
    con: Annotated[Count, Field(title="CON")] = 10
    attacks: Attacks[BlockAttack] = ()
    carries: Annotated[Loot, OMITTED_IF_EMPTY] = ()
    money: Annotated[Purse, Field(title="Silver (SP)")] = 0
    drawing: Annotated[str, OneOf(DRAWINGS), Heading("Face")] = "shield"
    picture: OwnPicture = None

    def maxima(self) -> dict[str, tuple[str, int]]:
        return {"body": ("BODY", self.body), "stun": ("STUN", self.stun)}

    def drains(self, harm: str) -> list[str]:
        return [harm] if harm in self.maxima() else []

    def fighter(self, counters: Mapping[str, Counter]) -> Fighter:
        figures = {
            key: Figure(each.name, [Term(self.name, getattr(self, key))], abbreviation=each.short)
            for key, each in CHARACTERISTICS.items()
            if key in ("ocv", "dcv", "dex", "spd", "con")
        }
        figures |= {f"total.{key}": figures[key] for key in ("ocv", "dcv")}
        armor = Term("Armor", self.armor)
        for key, own in (("pd", self.pd), ("ed", self.pd if self.ed is None else self.ed)):
            figures[f"total.{key}"] = Figure(f"Total {key.upper()}", [Term(key.upper(), own), armor])
            figures[f"resistant.{key}"] = Figure("Resistant", [armor])
        attacks = [attack(str(at), each.name, self.ocv, each.damage) for at, each in enumerate(self.attacks)]
        defenses = [figures[key] for key in DEFENSES]
        return Fighter(with_floors(counters), figures, figures["dex"], defenses, attacks)
