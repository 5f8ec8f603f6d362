"""A character's row on the crew board."""

from dataclasses import dataclass
from typing import Self
from uuid import UUID

from campaigns.models import State
from characters.api.services import CharacterView, Face, Status


@dataclass(frozen=True)
class Crewmate:
    """Plain values, so that the row is rendered again only when one of them changes."""

    pk: UUID
    campaign_id: UUID
    title: str
    face: Face
    byline: str
    figures: list[tuple[str, int | None, str]]  # a label, what is left if any is lost, and the whole
    badges: list[Status]
    stuck_at: str
    asked_level: str
    may_review: bool
    may_play: bool
    may_claim: bool

    @classmethod
    def of(cls, view: CharacterView) -> Self:
        seat, sheet, access = view.character.seat, view.sheet, view.access
        state, is_retired = seat.state, view.is_retired
        may_manage = access.is_gm and access.may_edit
        step = view.unfinished_step if state == State.DRAFT and not seat.approval else None
        byline = [
            view.player if seat.is_crew else "",
            f"lent to {'you' if access.is_borrowed else seat.borrower}" if seat.borrower_id else "",
            sheet.summary,
            "on older rules" if seat.is_on_old_rules else "",
        ]
        is_ready = bool(seat.approval or sheet.legal or (seat.is_npc and sheet.headline))
        return cls(
            pk=seat.pk,
            campaign_id=seat.campaign_id,
            title=view.draft.title,
            face=view.face,
            byline=" · ".join(filter(None, byline)),
            figures=[
                (each.short_label, worn.current if worn else None, str(each)) for each, worn in view.headline
            ],
            badges=view.badges,
            stuck_at=f"Step {step.number}: {step.label}" if step else "",
            asked_level=seat.asked_level.name if may_manage and seat.asked_level else "",
            may_review=may_manage and seat.needs_approval and state == State.SUBMITTED,
            may_play=access.may_play and is_ready and not (is_retired or seat.is_offered),
            may_claim=seat.is_offered and not (access.is_gm or seat.campaign.archived_at),
        )
