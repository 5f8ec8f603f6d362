"""Taking, giving and leaving posts. The caller holds the campaign's lock."""

from uuid import UUID

from campaigns.activity.feed import announce_about, announce_by_name, mark_changed
from campaigns.models import Campaign, Membership, Seat
from campaigns.posts.holders import AS_CREW, crew, eligible, holders, is_cleared, living
from characters.api.posts import PostKind, PostRules, best_filling
from characters.api.services import CharacterView, RefusedError


def rules_of(campaign: Campaign) -> PostRules:
    if not (rules := campaign.game.posts):
        raise RefusedError(f"{campaign.game.name} has no posts.")
    return rules


def kind_of(campaign: Campaign, key: str) -> PostKind:
    if not (kind := rules_of(campaign).kinds.get(key)):
        raise RefusedError("There is no such post.")
    return kind


def is_own(member: Membership, view: CharacterView) -> bool:
    return view.character.owner_id == member.user_id and view.character.seat.is_crew


def assign(member: Membership, key: str, character_id: UUID) -> None:
    campaign, kind = member.campaign, kind_of(member.campaign, key)
    if not (view := living(eligible(campaign).filter(pk=character_id)).get(character_id)):
        raise RefusedError("Only a living PC, or an NPC whom the crew knows, can hold a post.")
    holder = holders(campaign).get(key)
    if holder and holder.character == view.character:
        return
    if not member.is_gm:
        if not is_own(member, view):
            raise RefusedError("You can take a post only with your own PC.")
        if holder:
            raise RefusedError(f"{holder.draft.title} is the {kind.name} already. Your GM can change that.")
        if not is_cleared(view):
            raise RefusedError(f"{view.draft.title} is not in play yet, so only a GM can give them a post.")
    _appoint(member, kind, view)


def leave(member: Membership, key: str, character_id: UUID) -> None:
    kind, holder = kind_of(member.campaign, key), holders(member.campaign).get(key)
    if not holder or holder.character.pk != character_id:
        return  # a second tap, or the post has changed hands
    if not (member.is_gm or is_own(member, holder)):
        raise RefusedError(f"Only a GM or their own player can take {holder.draft.title} off a post.")
    member.campaign.posts.filter(key=key).delete()
    _announce(member, holder, f"took {holder.draft.title} off the post of {kind.name}")


def suggestions(
    rules: PostRules, held: dict[str, CharacterView], pcs: list[CharacterView]
) -> dict[str, CharacterView]:
    """Who should take each vacant post."""
    vacant = [kind for key, kind in rules.kinds.items() if key not in held]
    scores = {kind.key: [rules.score(view.sheet, kind).value for view in pcs] for kind in vacant}
    counts = [sum(each.character == view.character for each in held.values()) for view in pcs]
    chosen = best_filling(scores, counts)
    return {kind.key: pcs[chosen[kind.key]] for kind in vacant if kind.key in chosen}


def fill(gm: Membership) -> None:
    rules = rules_of(gm.campaign)
    if not (pcs := crew(gm.campaign)):
        raise RefusedError("There is no finished PC to give a post to.")
    for key, view in suggestions(rules, holders(gm.campaign), pcs).items():
        _appoint(gm, rules.kinds[key], view)


def note_entry(seat: Seat) -> None:
    """Players' pages ignore the ledger of an NPC with a hidden sheet, unless it has just vacated a post."""
    character = seat.character
    if seat.is_name_only and character.posts.exists():
        before, now = (CharacterView.in_play(character, AS_CREW) for _ in range(2))
        before.ledger_length = character.ledger_length - 1
        mark_changed(seat.campaign, gm_only=before.is_gone == now.is_gone)


def _appoint(member: Membership, kind: PostKind, view: CharacterView) -> None:
    member.campaign.posts.update_or_create(key=kind.key, defaults={"character": view.character})
    _announce(member, view, f"made {view.draft.title} the {kind.name}")


def _announce(member: Membership, view: CharacterView, text: str) -> None:
    seat = view.character.seat
    (announce_by_name if seat.is_name_only else announce_about)(seat, member.user, text)
