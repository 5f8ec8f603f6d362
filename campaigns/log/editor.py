"""An entry's form. It is posted as the builder's is: each change with the text that it was made to."""

import json
from functools import partial
from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.log import services, translation
from campaigns.models import EntryKind, LogEntry, MemberRole, Membership, Readership, Ship
from campaigns.posts.understanding import percent_understood, speakers
from characters.api.services import RefusedError
from characters.api.web import Control, LineField, Option, ProseField, WholeField

KINDS = [Option(kind.value, kind.label) for kind in EntryKind if kind != EntryKind.TRANSMISSION]


def _one_of(options: list[Option]) -> forms.Field:
    return forms.ChoiceField(choices=[option[:2] for option in options], required=bool(options[0].value))


class EntryEditor:
    def __init__(self, member: Membership, entry: LogEntry) -> None:
        self.member, self.entry = member, entry
        self.controls: dict[str, Control] = {}
        self.stale: list[str] = []  # changed by someone else since the page was shown
        self.refusal = self.picture_error = self.notice = ""
        self.speakers = speakers(member.campaign) if entry.is_transmission else {}
        self.has_officer = bool(self.speakers and Ship.of(member.campaign))  # the post is aboard the ship
        self._add("title", "Title", LineField())
        self._add("text", "What they say" if entry.is_transmission else "Text", ProseField())
        if not entry.is_transmission:
            self._add("kind", "Kind", _one_of(KINDS), KINDS)
        else:
            self._add("typed_percent", "Percent understood", WholeField(100, empty=None))
            if self.speakers:
                known = {"": "Choose…"} | self.speakers
                known.setdefault(entry.species, entry.species)  # the rules may have lost it
                options = [Option(*each) for each in known.items()]
                self._add("species", member.campaign.game.words.species, _one_of(options), options)
            else:
                self._add("species", member.campaign.game.words.species, LineField())
        self.players = self._players()

    def _add(self, name: str, label: str, field: forms.Field, options: list[Option] | None = None) -> None:
        def store(value: Any) -> None:
            services.change(self.member, self.entry, **{name: value})

        self.controls[name] = Control(name, label, field, getattr(self.entry, name), store, options or ())

    def _players(self) -> list[Control]:
        players = self.member.campaign.memberships.filter(role=MemberRole.PLAYER).select_related("user")
        chosen, switch = set(self.entry.chosen.all()), forms.BooleanField(required=False)
        choose = partial(services.choose_reader, self.member, self.entry)
        controls = [
            Control(f"reader-{player.pk}", str(player), switch, player in chosen, partial(choose, player))
            for player in players
            if player.user_id != self.entry.author_id
        ]
        self.controls |= {control.name: control for control in controls}
        return controls

    @property
    def seen_json(self) -> str:
        return json.dumps({name: each.seen for name, each in self.controls.items()}, ensure_ascii=False)

    @property
    def stale_json(self) -> str:
        return json.dumps(self.stale)

    @property
    def has_refused_text(self) -> bool:
        return any(control.is_refused for control in self.controls.values())

    @property
    def is_clean(self) -> bool:
        return not (self.has_refused_text or self.refusal or self.picture_error)

    @property
    def officers_percent(self) -> int | None:
        if not (self.has_officer and self.entry.species in self.speakers):
            return None
        return percent_understood(self.member.campaign, self.entry.species)

    @property
    def marked_words(self) -> list[tuple[str, str, bool]]:
        return translation.marked(self.entry.text, services.known_words(self.entry))

    def save(self, posted: QueryDict) -> None:
        """With the entry locked. A control that is left out is as it was seen."""
        seen, action = _seen_in(posted), posted.get("action", "")
        for name, control in self.controls.items():
            if name not in seen:
                continue
            before = control.canonical(seen[name])
            if before != control.stored_text:
                self.stale.append(name)
            if name in posted and action != f"use-saved:{name}":
                self._save_control(control, str(posted[name]), before, action)

    def _save_control(self, control: Control, typed: str, before: str, action: str) -> None:
        stored, now = control.stored_text, control.canonical(typed)
        if now == before != stored:
            return
        if action == f"keep-both:{control.name}" and now not in stored:
            typed, before = f"{stored}\n\n{typed}", stored
        control.text = typed
        if stored not in (before, now) and action != f"keep-mine:{control.name}":
            control.in_conflict, control.seen = True, before
            return
        try:
            value = control.form_field.clean(typed)
        except forms.ValidationError as error:
            control.error = error.messages[0]
            return
        if value != control.value:
            control.store(value)
            control.value = value
            control.seen = control.stored_text
        if control.name in self.stale:
            self.stale.remove(control.name)

    def press(self, action: str) -> None:
        verb, _, subject = action.partition(":")
        if verb in ("share", "translate") and self.has_refused_text:
            raise RefusedError("Some of this entry is not saved. Put that right first.")
        if verb == "share" and subject in Readership.values:
            is_sent = subject in (Readership.CHOSEN, Readership.ALL)
            if self.entry.is_transmission and is_sent and self.entry.percent is None:
                self._translate()
            services.publish(self.member, self.entry, Readership(subject))
        elif verb == "translate" and self.entry.is_transmission:
            added = self._translate()
            self.notice = f"Words added: {added}." if added else "No more words at that percentage."
        elif verb == "picture":
            services.set_picture_removed(self.member, self.entry, is_removed=subject == "remove")

    def _translate(self) -> int:
        percent = self.officers_percent if self.entry.typed_percent is None else self.entry.typed_percent
        if percent is None:
            first = "Choose the species, or type" if self.has_officer else "Type"
            raise RefusedError(
                f"{first} the percentage that the {self.entry.campaign.game.words.group} understands."
            )
        return services.translate(self.member, self.entry, percent)


def _seen_in(posted: QueryDict) -> dict[str, str]:
    try:
        seen = json.loads(posted.get("seen", "{}"))
    except (ValueError, RecursionError):
        seen = None
    if not (isinstance(seen, dict) and all(isinstance(text, str) for text in seen.values())):
        raise RefusedError("That form arrived damaged. Copy your text, and reload the page.")
    return seen
