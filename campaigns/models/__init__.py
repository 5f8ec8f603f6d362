from campaigns.models.campaign import Campaign, Event, HeroLevel, Invite, MemberRole, Membership, new_token
from campaigns.models.encounter import Encounter, SavedStatBlock
from campaigns.models.evening import Evening
from campaigns.models.fight import Combatant, Fight, RolledAttack
from campaigns.models.granted_level import GrantedLevel
from campaigns.models.log import AppliedAction, LoggedCheck
from campaigns.models.log_entry import EntryKind, EntryPicture, LogEntry, Readership
from campaigns.models.post import Post
from campaigns.models.roll_request import RequestedRoll, RollRequest
from campaigns.models.seat import GmNote, Review, Seat, State, Stay, Throw
from campaigns.models.ship import Ship, ShipEntry
from campaigns.models.transfer import ActPart, JointAct, Loot
