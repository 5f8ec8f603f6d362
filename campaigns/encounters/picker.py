"""The form that picks who is in a fight. What is picked travels in the address while the GM browses."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import cast

from django import forms
from django.core.paginator import Page, Paginator
from django.http import QueryDict

from campaigns.encounters.candidates import Candidates, Offer, OfferedCharacter, Pick
from campaigns.fights.services import MAX_COMBATANTS, Newcomer
from campaigns.models import Encounter
from characters.api.rules import tidy_line
from characters.api.web import PAGE_SIZE, LineField, WholeField, mentions

SURPRISED = {"": "Nobody", "crew": "Crew", "foes": "Foes"}
SIDES = {"": "Out", "foe": "Foe", "ally": "Ally"}
GROUPS = {"own": "Your stat blocks", "bestiary": "Bestiary", "npcs": "NPCs"}
NUMBER = WholeField(MAX_COMBATANTS, stride=1)
PICKING = ("count.", "hidden.", "side.")  # each is followed by a stat block's or an NPC's key
KEPT = ("name", "surprised", "pc", "search", "page.", *PICKING)


@dataclass
class PickerRow:
    offer: Offer
    number: str
    hidden: str
    side: str
    error: str

    @property
    def is_npc(self) -> bool:
        return isinstance(self.offer, OfferedCharacter)


@dataclass
class PickerGroup:
    key: str
    title: str
    rows: list[PickerRow]
    page: "Page[str] | None" = None


def kept(sent: QueryDict) -> QueryDict:
    """Without what is blank, so that the address stays short."""
    values = QueryDict("picking=1", mutable=True)
    for name, listed in sent.lists():
        if name.startswith(KEPT) and any(listed) and not (name.startswith(PICKING) and listed == ["0"]):
            values.setlist(name, listed)
    if made := sent.get("made"):
        values[f"count.{made}"] = "1"
    return values


def opening(pcs: Iterable[OfferedCharacter], row: Encounter | None = None) -> QueryDict:
    values = QueryDict(mutable=True)
    values.setlist("pc", [each.key for each in pcs if not row or each.key not in row.absent])
    if row:
        values.update({"name": row.name, "surprised": row.surprised})
        for pick in map(Pick._make, row.picks):
            is_block = pick.key.startswith(("own.", "bestiary."))
            side = "foe" if pick.is_foe else "ally"
            values.update({f"count.{pick.key}": str(pick.number)} if is_block else {f"side.{pick.key}": side})
            values[f"hidden.{pick.key}"] = str(pick.hidden)
    return kept(values)


def browsed(values: QueryDict, action: str) -> tuple[QueryDict, str]:
    """After a button that only changes what is picked or shown, and the id of the place to scroll to."""
    values, (verb, _, name) = values.copy(), action.partition(":")
    if verb in ("more", "less"):
        with suppress(forms.ValidationError):
            values[name] = str(NUMBER.nudged(NUMBER.clean(values.get(name)), up=verb == "more"))
    elif verb == "page":
        name, _, number = name.partition(":")
        values[f"page.{name}"] = number
    else:
        for group in GROUPS:
            values.pop(f"page.{group}", None)
        if verb == "all":
            values.pop("search", None)
    return kept(values), name


class PickerForm(forms.Form):
    name = LineField(label="Name", help_text="Optional. Players see it once the fight starts.")
    surprised = forms.ChoiceField(
        label="Who is surprised?", choices=SURPRISED, required=False, widget=forms.RadioSelect
    )
    sides, most = SIDES, MAX_COMBATANTS

    def __init__(self, candidates: Candidates, values: QueryDict, *, is_sent: bool, needs_foe: bool) -> None:
        initial = {name: values.get(name, "") for name in ("name", "surprised")}
        super().__init__(values.dict() | initial if is_sent else None, initial=initial)
        group = candidates.campaign.game.words.group.capitalize()
        cast(forms.ChoiceField, self.fields["surprised"]).choices = SURPRISED | {"crew": group}
        self.candidates, self.values, self.needs_foe = candidates, values, needs_foe
        self.search, self.ticked = tidy_line(values.get("search", "")), values.getlist("pc")
        self.keys = list(
            dict.fromkeys(name.partition(".")[2] for name in values if name.startswith(("count.", "side.")))
        )
        self.picks: list[Pick] = []
        self.row_errors: dict[str, str] = {}

    @property
    def pcs(self) -> list[OfferedCharacter]:
        return [each for each in self.candidates.pcs if each.key in self.ticked]

    @property
    def problems(self) -> list[str]:
        """All are repeated at the top, since on a phone the fields are far below."""
        return [
            f"{self[name].label}: {message}" if name in self.fields else str(message)
            for name, messages in self.errors.items()
            for message in messages
        ]

    @property
    def newcomers(self) -> list[Newcomer]:
        return self.candidates.newcomers(self.picks, self.pcs)

    def clean(self) -> None:
        self.candidates.load(self.keys)
        for key in self.keys:
            try:
                self.picks += self._picked(key)
            except forms.ValidationError as problem:
                self.row_errors[key] = problem.messages[0]
                name = self.candidates.name_of(key) or "One that you picked"
                self.add_error(None, f"{name}: {problem.messages[0]}")
        if self.row_errors:
            return
        if (total := len(self.pcs) + sum(pick.number for pick in self.picks)) > MAX_COMBATANTS:
            self.add_error(None, f"A fight holds at most {MAX_COMBATANTS} combatants, and this has {total}.")
        if self.needs_foe and not any(pick.is_foe for pick in self.picks):
            self.add_error(None, "Pick at least one foe.")
        elif not total:
            self.add_error(None, "Pick who arrives.")

    def _picked(self, key: str) -> list[Pick]:
        side, hidden = self.values.get(f"side.{key}"), NUMBER.clean(self.values.get(f"hidden.{key}"))
        number = NUMBER.clean(self.values.get(f"count.{key}")) if key in self.candidates.blocks else 1
        if not number:
            return []
        if obstacle := self.candidates.obstacle(key):
            raise forms.ValidationError(f"This one is {obstacle}. Go on without it, or pick another.")
        if hidden > number:
            raise forms.ValidationError(f"You can hide at most the {number} that you picked.")
        return [Pick(key, self.candidates.name_of(key), number, hidden, side != "ally")]

    @cached_property
    def groups(self) -> list[PickerGroup]:
        """What is picked comes first, whatever the search and the page."""
        blocks, npcs = self.candidates.blocks, self.candidates.npcs
        picked = [key for key in self.keys if key in blocks or key in npcs]
        found = [key for key, each in blocks.items() if each.matches(self.search)]
        keys = {
            "own": [key for key in found if blocks[key].row],
            "bestiary": [key for key in found if not blocks[key].row],
            "npcs": [key for key, each in npcs.items() if mentions(self.search, each.title)],
        }
        pages = {
            group: Paginator([key for key in listed if key not in picked], PAGE_SIZE).get_page(
                self.values.get(f"page.{group}")
            )
            for group, listed in keys.items()
        }
        self.candidates.load([*picked, *pages["npcs"]])
        groups = [PickerGroup(key, GROUPS[key], self._rows(page), page) for key, page in pages.items()]
        return [each for each in (PickerGroup("picked", "Picked", self._rows(picked)), *groups) if each.rows]

    def _rows(self, keys: Iterable[str]) -> list[PickerRow]:
        return [self._row(offer) for key in keys if (offer := self.candidates.find(key))]

    def _row(self, offer: Offer) -> PickerRow:
        number, hidden, side = (self.values.get(f"{start}{offer.key}", "") for start in PICKING)
        return PickerRow(offer, number, hidden, side, self.row_errors.get(offer.key, ""))
