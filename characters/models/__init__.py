from characters.models.character import (
    Character,
    Portrait,
    Revision,
    StoredRulebook,
    discard_rulebook,
    load_rulebook,
    store_rulebook,
)
from characters.models.checks import RolledCheck
from characters.models.fields import TextJSONField
from characters.models.records import LedgerEntry, Operation, PrintedSheet, Roll, UnaddedEntry, Upload
