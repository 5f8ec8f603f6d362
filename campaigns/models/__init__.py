from campaigns.models.campaign import Campaign, Event, HeroLevel, Invite, MemberRole, Membership
from campaigns.models.fight import Combatant, Fight, RolledAttack
from campaigns.models.log import AppliedAction, LoggedCheck
from campaigns.models.seat import GmNote, Review, Seat, State, Stay, Throw
from campaigns.models.transfer import ActPart, JointAct, Loot
