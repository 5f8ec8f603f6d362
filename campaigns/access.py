"""Who may see and change a character in a campaign. One that has no seat is treated as built alone."""

from django.db.models import Q, QuerySet

from campaigns.activity import roll_log
from campaigns.models import MemberRole
from campaigns.seats import access_to, seat_of, with_seats
from characters.api.services import Access, AccessPolicy, User
from characters.models import Character, RolledCheck


class CampaignAccessPolicy(AccessPolicy):
    def characters(self) -> QuerySet[Character]:
        return with_seats(Character.objects.all()).select_related("seat__approval__decided_by")

    def own(self, user: User) -> QuerySet[Character]:
        """NPCs, ready-made PCs and a sample's crew are on their campaign's page instead, until deleted."""
        on_the_board = Q(seat__is_npc=True) | Q(seat__is_offered=True) | Q(seat__is_sample=True)
        own = super().own(user).exclude(on_the_board, deleted_at=None)
        return own.filter(seat__campaign__deleted_at=None)

    def access(self, user: User, character: Character) -> Access | None:
        if not (seat := seat_of(character)):
            return super().access(user, character)
        role = None if seat.campaign.deleted_at else seat.campaign.role_of(user)
        return access_to(seat, user.pk, is_gm=role == MemberRole.GM) if role else None

    def checks(self, character: Character, user: User) -> QuerySet[RolledCheck]:
        if not (seat := seat_of(character)):
            return super().checks(character, user)
        return roll_log.seen_by(seat.campaign, user, is_gm=seat.campaign.role_of(user) == MemberRole.GM)

    def is_concealed(self, check: RolledCheck) -> bool:
        return check.secret or roll_log.is_for_gms(check)
