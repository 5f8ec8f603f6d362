from campaigns.models.campaign import Campaign, Event, HeroLevel, Invite, MemberRole, Membership
from campaigns.models.log import LoggedCheck
from campaigns.models.seat import GmNote, Review, Seat, State, Stay, Throw
