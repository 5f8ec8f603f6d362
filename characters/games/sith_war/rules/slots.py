"""The places that a career has for feats."""

from collections.abc import Iterator
from typing import NamedTuple

from .career import Career, Rung
from .catalogue import Feature
from .terms import SKILL_EMPHASIS

GM_SLOT = "gm"


class Slot(NamedTuple):
    key: str
    level: int
    title: str
    offers: tuple[tuple[str, str | None], ...] | None = None  # each a feat, and any choice it is held to

    @property
    def field(self) -> str:
        return f"feats.{self.key}"

    @property
    def is_gms(self) -> bool:
        return self.key.startswith(GM_SLOT)

    def lists(self, feat: str) -> bool:
        return self.offers is None or any(feat == key for key, _ in self.offers)

    def accepts(self, feat: str, choice: str | None) -> bool:
        whole_skill = choice and choice.partition(".")[0]
        return self.offers is None or any(
            feat == key and (only in (None, whole_skill) or choice is None) for key, only in self.offers
        )


def slots_of(career: Career) -> list[Slot]:
    """In the order in which they are filled."""
    slots: list[Slot] = []
    for rung in career.rungs:
        for feature in rung.features:
            key = f"{feature.kind}-{rung.number}"
            if (offers := tuple(_offers(career, rung, feature))) and all(key != each.key for each in slots):
                slots.append(Slot(key, rung.number, f"{rung.title}: {feature.name}", offers))
        if rung.number == 1 or rung.number % 3 == 0:
            slots.append(Slot(f"level-{rung.number}", rung.number, f"Level {rung.number} feat"))
        if rung.number == 1 and career.species and career.species.adaptable:
            slots.append(Slot("species", 1, f"{career.species.name} bonus feat"))
        if rung.taken and rung.taken.gm_feats:
            slots.append(Slot(f"{GM_SLOT}-{rung.number}", rung.number, f"{rung.title}: granted by the GM"))
    return slots


def _offers(career: Career, rung: Rung, feature: Feature) -> Iterator[tuple[str, str | None]]:
    assert rung.taken
    if feature.kind == "bonus-feat":
        yield from ((grant.feat, grant.choice) for grant in rung.taken.bonus_feats)
    elif feature.kind == "skill-emphasis":
        limited = rung.taken.first_emphasis if rung.class_level == 1 else ()
        yield from ((SKILL_EMPHASIS, skill) for skill in limited or (None,))
    else:
        feats = career.draft.catalogue.feats
        yield from ((feat.key, feat.only_for) for feat in feats if feat.offered_as == feature.kind)
