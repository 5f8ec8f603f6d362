"""What is wrong with a character's feats."""

from collections.abc import Iterator

from characters.rules.differences import in_a_list
from characters.rules.findings import Finding, advice, error
from .feats import Feats, Held
from .slots import Slot


def check_feats(feats: Feats) -> Iterator[Finding]:
    by_slot = {each.slot: each for each in feats.held}
    for slot in feats.slots:
        if held := by_slot.get(slot):
            yield from _check(feats, held, slot)
        elif not slot.is_gms and any(feats.open_to(slot)):
            yield error("feat-missing", f"Choose a feat ({slot.title}).", "feats", slot.field)
    for row in feats.homeless:
        message = f"No level or class has room for {feats.by_key[row.feat].name}. Remove it."
        yield error("feat-extra", message, "feats", f"extra.{row.id}")


def _check(feats: Feats, held: Held, slot: Slot) -> Iterator[Finding]:
    feat, choice, where = held.feat, held.choice, ("feats", slot.field)
    if feat.choice and choice not in feats.choices_for(feat):
        yield error(
            "feat-choice-missing", f"Choose what {feat.name} is for.", "feats", f"{slot.field}.choice"
        )
    if not slot.accepts(feat.key, choice):
        yield error("feat-not-listed", f"{held.name} is not on the list for {slot.title}.", *where)
    if feats.is_repeat(feat, choice, slot):
        yield error("feat-repeated", f"{held.name} is already held, and counts only once.", *where)
    if unmet := feats.unmet(feat, choice, slot.level):
        yield error(
            "feat-prerequisite", f"{held.name} needs {in_a_list(unmet)} by level {slot.level}.", *where
        )
    if slot.is_gms:
        message = f"{held.name} is claimed as a bonus feat that the GM grants."
        yield advice("feat-from-gm", message, *where, needs_consent=True)
