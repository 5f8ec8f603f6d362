"""The form for an entry of any game, rendered from the entry's model."""

from dataclasses import replace
from typing import Any

from django import forms
from pydantic import ValidationError

from campaigns.house_rules.inputs import Canvas, FieldGroup, Part, Places
from characters.api.catalogue import (
    CatalogueEntry,
    EditRefusedError,
    Section,
    changed_fields,
    house_edits,
    npc_only,
    shape_of,
)
from characters.api.rules import Rulebook

KEY_HELP = "Names it in files, and never changes. Leave it empty to make one from the name."
AUDIENCES = {"players": "Players may choose it", "npcs": "NPCs only: players do not see it"}


class HouseEntryForm(Canvas):
    """Changes `original`, as it was in the rulebook that the GM saw, or else adds an entry like `pattern`."""

    warned_at = forms.CharField(required=False, widget=forms.HiddenInput)  # the rules when a clash was shown
    entry: CatalogueEntry

    def __init__(
        self,
        seen: Rulebook,
        section: Section,
        data: Any,
        original: CatalogueEntry | None,
        pattern: CatalogueEntry | None,
        files: Any = None,
    ) -> None:
        super().__init__(data and data.copy(), files or None)
        self.catalogue, self.section, self.original = seen.catalogue, section, original
        shape = shape_of(section.model)
        shapes = {"name": shape.fields["name"]}
        if not original:
            shapes["key"] = replace(shape.fields["key"], help=KEY_HELP)
        shapes |= {
            name: each for name, each in shape.fields.items() if name not in ("key", "origin", "retired")
        }
        start = section.model.model_construct(key="", name="").model_dump()
        if original:
            start = original.model_dump()
        elif pattern:
            start = pattern.model_dump() | {"key": "", "name": f"{pattern.name} (copy)"}
        self.root = FieldGroup(self, "", replace(shape, fields=shapes), start)
        self.places: Places = {}
        if npc_only.option_for(seen, section.key):
            self._ask_who_it_is_for(seen, original or pattern)

    def _ask_who_it_is_for(self, seen: Rulebook, shown: CatalogueEntry | None) -> None:
        """A built-in entry is no secret, and the table options say whether PCs may take it."""
        section = self.section.key
        if self.original and self.original.key in seen.catalogue.built_in().by_key(section):
            return
        audience = "npcs" if shown and (section, shown.key) in npc_only.kept_back(seen) else "players"
        self.fields["offered_to"] = forms.ChoiceField(
            label="Who is it for?",
            choices=AUDIENCES,
            initial=audience,
            required=False,
            widget=forms.RadioSelect,
        )
        self.fields["was_offered_to"] = forms.CharField(
            initial=audience, required=False, widget=forms.HiddenInput
        )

    @property
    def cards(self) -> list[tuple[str, list[Part]]]:
        cards: list[tuple[str, list[Part]]] = []
        for part in self.root.parts.values():
            if part.shape.heading or not cards:
                cards.append((part.shape.heading, []))
            cards[-1][1].append(part)
        return cards

    def clean(self) -> None:
        values = self.root.read((), self.places)
        if self.original:
            values |= self.original.model_dump(include={"key", "origin", "retired"})
        else:
            names = {key: each.name for key, each in self.catalogue.by_key(self.section.key).items()}
            values.setdefault("key", house_edits.key_among(values.get("name", ""), names))
        try:
            self.entry = self.section.model.model_validate(values)
        except ValidationError as invalid:
            self.add_problems(invalid, self.places)

    def applied_to(self, rulebook: Rulebook) -> Rulebook:
        if not self.original:
            rulebook = house_edits.add(rulebook, self.section.key, self.entry)
        else:
            self._warn_of_clashes(rulebook, self.original)
            rulebook = house_edits.change(rulebook, self.section.key, self.original, self.entry)
        audience = self.cleaned_data.get("offered_to")
        if audience and (not self.original or audience != self.cleaned_data["was_offered_to"]):
            return npc_only.set_kept_back(rulebook, self.section.key, self.entry.key, kept=audience == "npcs")
        return rulebook

    def _warn_of_clashes(self, rulebook: Rulebook, seen: CatalogueEntry) -> None:
        if self.cleaned_data["warned_at"] == rulebook.digest:
            return
        present = house_edits.find(rulebook, self.section.key, seen.key)
        for name, theirs in changed_fields(seen, present, self.catalogue, rulebook.catalogue).items():
            if getattr(self.entry, name) not in (getattr(seen, name), getattr(present, name)):
                message = f"This was changed to “{theirs.after}” after you opened the page."
                self.add_error(self.places[name,], message)
        if self.errors:
            self.data["warned_at"] = rulebook.digest  # type: ignore[index]
            raise EditRefusedError("Someone else changed the same fields. Save again to use your values.")
