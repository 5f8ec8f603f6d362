"""What a campaign grants and asks of a character. One that has no seat is treated as built alone."""

from django.db.models import QuerySet
from django.urls import reverse

from campaigns.models import MemberRole, Membership, State
from campaigns.review import dice, ledgers
from campaigns.seats import crewmates_of, pcs_in, seat_of
from characters.api.printing import local_day
from characters.api.rules import Draft, Limits, Sheet
from characters.api.services import Access, Audience, CharacterView, DiceAllowance, Status, TableRules, User
from characters.models import Character, Revision, Roll

STATUSES = {
    State.DRAFT: Status("Draft", "todo"),
    State.SUBMITTED: Status("Submitted", "waiting"),
    State.RETURNED: Status("Changes requested", "bad"),
    State.APPROVED: Status("Approved", "done"),
}
WHILE_IN_PLAY = {
    State.DRAFT: "Approved · changes in draft",
    State.SUBMITTED: "Approved · changes submitted",
    State.RETURNED: "Approved · changes sent back",
}


class CampaignTableRules(TableRules):
    def limits(self, character: Character, draft: Draft, revision: Revision | None = None) -> Limits:
        if not (seat := seat_of(character)):
            return super().limits(character, draft)
        if seat.is_npc:
            return Limits(has_gm=True)
        approval = seat.approval
        exceptions = approval.exceptions if approval else {}
        if approval and (revision or character.working).build_digest == seat.approved_digest:
            # An approved build keeps the terms it was approved on, whatever the GM edits later.
            return Limits(
                max(approval.granted_points, seat.hero_level.points), has_gm=True, exceptions=exceptions
            )
        return Limits(
            seat.hero_level.points,
            True,
            (*dice.findings(seat, draft), *ledgers.findings(seat, draft)),
            exceptions,
        )

    def status(self, character: Character, sheet: Sheet) -> Status:
        if not (seat := seat_of(character)):
            return super().status(character, sheet)
        facts = [("Campaign", seat.campaign.name)]
        if seat.is_name_only:
            status = Status("Name and face only", "waiting")
        elif seat.is_npc:
            status = Status("Hidden NPC" if seat.hidden else "NPC", "waiting" if seat.hidden else "done")
        elif seat.is_offered:
            status = Status("Ready-made", "waiting")
        elif not seat.needs_approval:
            status = super().status(character, sheet)
        elif seat.approval and seat.approval.decided_at:
            status = STATUSES[seat.state]
            status = status._replace(label=WHILE_IN_PLAY.get(seat.state, status.label))
            count = len(seat.approval.exceptions)
            excepted = f", with {count} exception{'s' * (count > 1)}" if count else ""
            facts.append(("Approval", f"Approved {local_day(seat.approval.decided_at)}{excepted}"))
        else:
            status = STATUSES[seat.state]
            facts.append(("Approval", f"Not approved: {status.label.lower()}"))
            if seat.state == State.SUBMITTED and not sheet.legal:
                status = Status("Submitted, with rule breaks", "bad")
        return status._replace(facts=tuple(facts))

    def rolls(self, character: Character) -> QuerySet[Roll]:
        return dice.usable_rolls(seat) if (seat := seat_of(character)) else super().rolls(character)

    def dice_allowance(self, character: Character, user: User) -> DiceAllowance:
        return dice.allowance(seat, user) if (seat := seat_of(character)) else DiceAllowance()

    def may_type_rolls(self, character: Character, user: User) -> bool:
        seat = seat_of(character)
        return not seat or seat.campaign.table_dice or seat.campaign.role_of(user) == MemberRole.GM

    def may_rebuild(self, character: Character, user: User) -> bool:
        seat = seat_of(character)
        return not (seat and seat.creation_closed) or seat.campaign.role_of(user) == MemberRole.GM

    def crew_strengths(self, character: Character) -> list[int]:
        if not (seat := seat_of(character)) or seat.is_npc:
            return []
        game = character.game
        rows = [game.evaluate(draft).strengths for draft in crewmates_of(seat).values()]
        return [max((row[at].value for row in rows), default=0) for at in range(len(game.board.columns))]

    def crew_roles(self, character: Character) -> dict[str, list[str]] | None:
        if not (seat := seat_of(character)) or seat.is_npc:
            return None
        roles: dict[str, list[str]] = {}
        for other in pcs_in(seat.campaign).exclude(pk=seat.pk).filter(seat__hidden=False):
            view = CharacterView.in_play(other, Access(Audience.CREW))
            if (role := other.game.quick.role_name(view.draft)) and not (
                other.ledger_length and view.is_gone
            ):
                roles.setdefault(role, []).append(view.draft.title)
        return roles

    def version(self, character: Character, user: User) -> str:
        if not (seat := seat_of(character)):
            return super().version(character, user)
        return Membership(campaign=seat.campaign, role=seat.campaign.role_of(user) or "").version

    def tabs(self, character: Character) -> dict[str, str]:
        seat = seat_of(character)
        return {"Ship": reverse("campaigns:character-ship", args=[seat.pk])} if seat and seat.ship else {}

    def panel(self, place: str, character: Character) -> str:
        return f"campaigns/panels/{place}.html" if seat_of(character) else super().panel(place, character)
