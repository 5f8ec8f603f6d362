"""Reading and changing characters, and the three things that a campaign supplies or listens to."""

from characters import signals
from characters.access import OWNER_ACCESS, TABLE_ACCESS, Access, AccessPolicy, Audience, access_policy
from characters.character_view import CharacterView, compare
from characters.faces import Face
from characters.services import checks as check_service
from characters.services import ledger as ledger_service
from characters.services import revisions
from characters.services.checks import Attempt, chance_in_words
from characters.services.errors import RefusedError, StalePreviewError, UnconfirmedError, require_confirmation
from characters.services.revisions import Edit, editing, warnings_of_playing
from characters.table_rules import DiceAllowance, Status, TableRules, table_rules
from characters.users import User
