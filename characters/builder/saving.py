"""Applying a posted page: its edits first, then the button that was pressed."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import asdict
from datetime import timedelta
from functools import partial
from typing import Any

from django import forms
from django.db import transaction
from django.utils import timezone
from pydantic import ValidationError

from characters.builder import quick
from characters.builder.controls import Control
from characters.builder.page import Action, AnyPage
from characters.builder.submission import PRESS, Outcome, Submission
from characters.models import Character
from characters.services.errors import RefusedError, UnconfirmedError
from characters.services.revisions import Edit
from characters.table_rules import table_rules
from characters.web.fields import WholeField

RETRY_WINDOW = timedelta(days=7)
UNDO_WINDOW = timedelta(minutes=2)
NOTHING_OPEN = "Nothing is left open to fill."


def save(edit: Edit, page_class: type[AnyPage], step: str, submission: Submission) -> Outcome:
    character = edit.character
    if applied := character.operations.filter(key=submission.key).first():
        return Outcome(**applied.outcome)
    writes_before, revision_before = character.write_count, character.working.number
    outcome = Save(edit, page_class, step, submission).apply()
    if character.write_count != writes_before:
        if character.working.number != revision_before:  # often enough, and spares most autosaves a query
            old = character.operations.filter(applied_at__lt=timezone.now() - RETRY_WINDOW)
            old.exclude(key__startswith=PRESS).delete()  # nothing else would tell a very late press
        character.operations.create(key=submission.key, outcome=asdict(outcome))
    return outcome


def undo_action(character: Character, step: str) -> str:
    """The value of the Undo button, just after something on this step that is worth undoing."""
    revision = character.working
    is_fresh = timezone.now() - revision.saved_at < UNDO_WINDOW
    return f"undo:{revision.number}" if revision.event and revision.step == step and is_fresh else ""


class Save:
    def __init__(self, edit: Edit, page_class: type[AnyPage], step: str, submission: Submission) -> None:
        self.edit = edit
        self.page_class = page_class
        self.step = step
        self.submission = submission
        self.outcome = Outcome()

    def apply(self) -> Outcome:
        if self.submission.action == "cancel":
            return self.outcome
        self.edit.confirmation = self.submission.confirmation
        edited = self.submission.edits.keys()
        page = self._build_form()
        if self._commit(partial(self._apply_edits, page.controls)):
            if self.submission.action:
                self._press_once()
                self._offer_repair()
        elif self.outcome.warnings:
            self.outcome.held = list(edited)
        else:
            self.outcome.errors |= dict.fromkeys(edited, "This was not saved.")
        self._store_unadded_entries(page)
        return self.outcome

    def _press_once(self) -> None:
        """A press that waited in the browser may come again in another request, from another tab."""
        key, operations = self.submission.press_key, self.edit.character.operations
        if key and operations.filter(key=key).exists():
            self.outcome.used_entry = self.submission.action
        elif (
            self._commit(partial(self._press_button, self._build_form()))
            and key
            and not self.outcome.failed_entry
        ):
            operations.create(key=key)

    def _offer_repair(self) -> None:
        """Only once finishing is stored with its dice, or the repair would be a free look at them."""
        outcome, edit = self.outcome, self.edit
        if self.submission.action.partition(":")[0] != "finish" or outcome.warnings or not edit.may_rebuild:
            return
        limits = table_rules().limits(edit.character, edit.character.draft())
        if lines := quick.repair_on_offer(limits, edit):
            outcome.repair, outcome.repair_action = lines, quick.repair_action(lines)
            outcome.notices = [each for each in outcome.notices if not each.startswith(NOTHING_OPEN)]

    def _store_unadded_entries(self, page: AnyPage) -> None:
        """An empty form clears its text only if it showed any, or an idle tab would wipe another's."""
        stored = self.edit.character.unadded_entries
        for prefix, form in page.entries.items():
            whose: dict[str, Any] = {"author": self.edit.author, "prefix": prefix}
            if form.is_bound and form.has_text and prefix != self.outcome.used_entry:
                if form.typed != page.unadded.get(prefix):
                    stored.update_or_create(**whose, defaults={"values": form.typed})
            elif prefix == self.outcome.used_entry or (form.is_bound and prefix in self.submission.with_text):
                stored.filter(**whose).delete()

    def _build_form(self) -> AnyPage:
        edit = self.edit
        return self.page_class(edit.character, edit.author, self.step, edit.draft, self.submission)

    def _commit(self, change: Callable[[], str | None]) -> bool:
        try:
            with transaction.atomic():
                event = change()
                self.edit.commit(step=self.step, event=event or "")
        except RefusedError as refusal:
            self.outcome.notices.append(str(refusal))
        except UnconfirmedError as question:
            self.outcome.warnings = question.warnings
            self.outcome.confirm_action = f"confirm:{question.confirmation}:{self.submission.action}"
        except ValidationError as invalid:
            problem = invalid.errors()[0]
            self.outcome.notices.append(f"That passes a limit ({problem['loc'][-1]}: {problem['msg']}).")
        else:
            return True
        self.outcome.used_entry = ""
        return False

    def _apply_edits(self, controls: dict[str, Control]) -> str | None:
        submission, outcome = self.submission, self.outcome
        outcome.stale = [
            name
            for name, seen in submission.seen.items()
            if (control := controls.get(name))
            and seen != control.stored_text
            and control.canonical(seen) != control.stored_text
        ]
        accepted: list[tuple[Control, Any]] = []
        for name, text in submission.edits.items():
            if not (control := controls.get(name)):
                outcome.notices.append(
                    f"“{text}” was not saved, because its field is no longer on this page."
                )
            elif self._accepts(control, text):
                accepted.append((control, control.form_field.clean(text)))
        # A disturbing change may move the other controls' values to the stash, so it goes last.
        for control, value in sorted(accepted, key=lambda pair: pair[0].disturbs):
            with nullcontext() if control.disturbs else self._by_the_player():
                control.store(value)

        events = [
            f"Changed {control.label.lower()}"
            for control, _value in accepted
            if control.name in outcome.stale or (control.disturbs and control.stored_text)
        ]
        if submission.portrait.jpeg:
            self.edit.set_portrait(submission.portrait.jpeg)
            self.edit.draft.profile.crop = None
            events.append("Changed the portrait")
        elif submission.portrait.error:
            outcome.errors["portrait"] = submission.portrait.error
        return events[0] if events else None

    def _accepts(self, control: Control, text: str) -> bool:
        name, action = control.name, self.submission.action
        if action == f"use-saved:{name}" or control.canonical(text) == control.stored_text:
            return False
        try:
            control.form_field.clean(text)
        except forms.ValidationError as problem:
            self.outcome.errors[name] = problem.messages[0]
            return False
        if name in self.outcome.stale and action != f"keep-mine:{name}":
            self.outcome.conflicts.append(name)
            return False
        return True

    def _press_button(self, page: AnyPage) -> str | None:
        action = self.submission.action
        verb, _, subject = action.partition(":")
        if form := page.entries.get(action):
            if not form.is_valid():
                self.outcome.failed_entry = action
                return None
            self.outcome.used_entry = action
        if action in (page.fill_action, page.finish_action):
            return self._fill(page, page.actions[action])
        if action.startswith(quick.REPAIR):
            return quick.repair(page.limits, action, self.edit)
        if action in page.actions:
            with self._by_the_player():
                return page.actions[action](self.edit)
        if verb == "undo":
            self._undo(subject)
        elif verb in ("more", "less") and subject in page.controls:
            with self._by_the_player():
                self._nudge(page.controls[subject], up=verb == "more")
        elif verb == "go":
            if any(form.has_text for form in page.entries.values()):
                raise RefusedError("You have typed something here but not added it. Add it or clear it.")
        elif verb not in ("use-saved", "keep-mine"):
            raise RefusedError("That button no longer applies. The page is now up to date.")
        return None

    def _by_the_player(self) -> AbstractContextManager[None]:
        return self.edit.game.quick.by_the_player(self.edit.draft)

    def _fill(self, page: AnyPage, fill: Action) -> str | None:
        choices = {"name", "profile", "build"}
        before = self.edit.draft.model_dump(include=choices)
        event = fill(self.edit)
        if self.edit.draft.model_dump(include=choices) == before:
            is_one_step = self.submission.action == page.fill_action
            left = [each for each in page.sheet.errors if each.step == page.step or not is_one_step]
            raise RefusedError(f"{NOTHING_OPEN} {left[0].in_full}" if left else NOTHING_OPEN)
        return event

    def _undo(self, number: str) -> None:
        character = self.edit.character
        undone = character.working
        if number != str(undone.number) or undone.number == 1:
            raise RefusedError("There have been changes since. Use History to go back further.")
        self.edit.return_to(character.revisions.get(number=undone.number - 1))
        self.edit.commit(event=f"Undid: {undone.event}")

    def _nudge(self, control: Control, *, up: bool) -> None:
        """A stepper's buttons, for a browser without JavaScript."""
        field = control.form_field
        if isinstance(field, WholeField) and control.name not in (
            *self.outcome.errors,
            *self.outcome.conflicts,
        ):
            control.store(field.nudged(control.value or 0, up=up))
