"""Catalogue entries: their shapes, a GM's edits, and files."""

from characters.rules.amounts import tidy_number
from characters.rules.catalogue import (
    MAX_ENTRIES,
    Catalogue,
    CatalogueEntry,
    Section,
    names_by_key,
    references,
)
from characters.rules.files import character_file, pack_file
from characters.rules.files.decoding import NotTextError, decode
from characters.rules.files.json_file import UnreadableFileError, shown
from characters.rules.house import edits as house_edits
from characters.rules.house import npc_only
from characters.rules.house.changes import changed_entries, changed_fields, changed_options
from characters.rules.house.edits import EditRefusedError, change_options, key_for, key_lists, listed_in
from characters.rules.search import folded
from characters.rules.shapes import Path, Shape, shape_of
from characters.rules.wording import facts, names_for, problem_in_words, problem_path, value_in_words
