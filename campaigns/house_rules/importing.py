"""Entries that arrive in a file, set against those that the campaign has."""

import hashlib
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from django import forms
from django.http import HttpRequest

from campaigns.house_rules import stat_blocks
from campaigns.models import Campaign
from characters.api.catalogue import (
    MAX_ENTRIES,
    Catalogue,
    CatalogueEntry,
    EditRefusedError,
    Section,
    changed_fields,
    facts,
    house_edits,
    npc_only,
    pack_file,
    references,
)
from characters.api.rules import Change, Rulebook, StatBlock

ANSWERS = {"keep": "Keep ours", "replace": "Use the file's"}


class FileForm(forms.Form):
    file = forms.FileField(error_messages={"required": "Choose a file.", "empty": "The file is empty."})

    def __init__(self, label: str, request: HttpRequest) -> None:
        is_sent = request.method == "POST"
        super().__init__(request.POST if is_sent else None, request.FILES if is_sent else None)
        self.fields["file"].label = label


class IncomingEntry(NamedTuple):
    section: Section
    entry: CatalogueEntry
    facts: list[tuple[str, str]]
    row: int | None


@dataclass(frozen=True)
class Clash:
    section: Section
    ours: CatalogueEntry
    theirs: CatalogueEntry
    changes: list[Change]
    answer: str
    row: int | None

    @property
    def field(self) -> str:
        """It changes with our entry, so an answer counts only for the entry that the GM was shown."""
        return _field(self.section, self.ours)


def _field(section: Section, ours: CatalogueEntry) -> str:
    return f"{section.key}.{ours.key}.{hashlib.sha256(ours.model_dump_json().encode()).hexdigest()[:8]}"


class Import:
    answers = ANSWERS

    def __init__(
        self,
        campaign: Campaign,
        entries: Catalogue,
        answers: Any,
        rows: Mapping[str, int] | None = None,
        fields: Collection[str] = (),
    ) -> None:
        """A spreadsheet gives each key's row, and the fields that it has columns for."""
        self.rows, self.fields = rows or {}, fields
        self.rulebook, self.given = campaign.proposed_rules, answers
        self.new: list[IncomingEntry] = []
        self.clashes: list[Clash] = []
        self.same = 0
        catalogue, blocks = self.rulebook.catalogue, stat_blocks.by_key(campaign)
        self.ours = {key: catalogue.by_key(key) for key in catalogue.sections()} | {
            pack_file.STAT_BLOCKS: blocks
        }
        for key, section in entries.sections().items():
            for entry in entries.by_key(key).values():
                _check_references(entry, entries, catalogue)
            if len(self.ours[key] | entries.by_key(key)) > MAX_ENTRIES:
                raise EditRefusedError(f"{section.title} can have at most {MAX_ENTRIES} entries.")
        together = catalogue.with_entries(entries)
        for key, entry in entries.entries():
            if isinstance(entry, StatBlock):
                self._sort(entries.sections()[key], stat_blocks.as_own(entry), together)
            else:
                self._sort(entries.sections()[key], house_edits.credited(catalogue, key, entry), together)

    def _sort(self, section: Section, entry: CatalogueEntry, together: Catalogue) -> None:
        catalogue, row = self.rulebook.catalogue, self.rows.get(entry.key)
        if not (ours := self.ours[section.key].get(entry.key)):
            self.new.append(IncomingEntry(section, entry, facts(entry, together, self.fields), row))
        elif changes := changed_fields(ours, entry, catalogue, together):
            is_own = isinstance(ours, StatBlock) or entry.key in catalogue.house.by_key(section.key)
            usual = "keep" if is_own else "replace"
            answer = self.given.get(_field(section, ours), usual)
            self.clashes.append(Clash(section, ours, entry, list(changes.values()), answer, row))
        else:
            self.same += 1

    @property
    def taken(self) -> list[tuple[str, CatalogueEntry]]:
        replacing = [(each.section.key, each.theirs) for each in self.clashes if each.answer == "replace"]
        return [(each.section.key, each.entry) for each in self.new] + replacing

    @property
    def taken_rules(self) -> list[tuple[str, CatalogueEntry]]:
        return [(section, entry) for section, entry in self.taken if not isinstance(entry, StatBlock)]

    @property
    def taken_stat_blocks(self) -> list[StatBlock]:
        return [entry for _, entry in self.taken if isinstance(entry, StatBlock)]

    @cached_property
    def sections_for_npcs(self) -> set[str]:
        """Those whose entries may be kept for NPCs. A pack does not say which were, so the GM is asked."""
        return {key for key in self.rulebook.catalogue.sections() if npc_only.option_for(self.rulebook, key)}

    @cached_property
    def ticked_for_npcs(self) -> set[str]:
        """The ticks survive the preview being shown again."""
        return {
            each.entry.key
            for each in self.new
            if f"npc-only.{each.section.key}.{each.entry.key}" in self.given
        }

    def require_answers(self) -> None:
        if any(self.given.get(clash.field) not in ANSWERS for clash in self.clashes):
            raise EditRefusedError(
                "The rules changed after you opened this preview. Check the clashes again."
            )

    def applied_to(self, rulebook: Rulebook) -> Rulebook:
        rulebook = house_edits.put(rulebook, self.taken_rules)
        for section, entry, *_ in self.new:
            if section.key in self.sections_for_npcs and f"npc-only.{section.key}.{entry.key}" in self.given:
                rulebook = npc_only.set_kept_back(rulebook, section.key, entry.key, kept=True)
        return rulebook


def _check_references(entry: CatalogueEntry, *catalogues: Catalogue) -> None:
    for _, section, key in references(entry):
        if not any(key in catalogue.by_key(section) for catalogue in catalogues):
            raise EditRefusedError(
                f"{entry.name} names “{key}”, which is in neither the file nor the {section} here."
            )
