"""The base of every builder page."""

import secrets
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import Any, ClassVar, Generic, TypeVar, cast

from django import forms
from pydantic_core import to_json

from characters.builder import quick
from characters.builder.controls import Control, Option, Store
from characters.builder.shortlist import Shortlists
from characters.builder.submission import Outcome, Submission
from characters.models import Character
from characters.rules.base import DraftT, Sheet
from characters.rules.findings import Finding
from characters.rules.limits import Limits
from characters.rules.schema import Row
from characters.services.revisions import Edit
from characters.table_rules import table_rules
from characters.users import User

SheetT = TypeVar("SheetT", bound=Sheet)
RowT = TypeVar("RowT", bound=Row)
FormT = TypeVar("FormT", bound="EntryForm")

# What a control in conflict was seen as: whatever is typed next counts as an edit, and is still in conflict.
UNSETTLED = "(in conflict)"

# An action changes the draft. It returns what it did, where that is worth offering to undo.
Action = Callable[[Edit], str | None]


class EntryForm(forms.Form):
    """Inputs that count for nothing until their own button is pressed, such as a new item's."""

    use_required_attribute = False

    @property
    def has_text(self) -> bool:
        return any(field.value() for field in self if field.widget_type == "text")

    @property
    def typed(self) -> dict[str, Any]:
        return {name: self[name].data for name in self.fields}


class Page(Generic[DraftT, SheetT]):
    """One step's controls and buttons for one draft. Building its form must not change the draft."""

    heading: ClassVar[str]
    intro: ClassVar[str]
    template_name = ""  # if it is not the step's key
    takes_files = False
    can_be_filled = True
    only_informs = False
    quick_first = True  # or else the step's template places the quick-build buttons itself
    pager_first = True  # likewise, for the pages of a campaign's own entries
    has_loose_text = False  # text that is never saved, such as a search, and that a redirect would lose

    def __init__(
        self, character: Character, user: User, step: str, draft: DraftT, submission: Submission | None
    ) -> None:
        self.character = character
        self.user = user
        self.step = step
        self.draft = draft
        self.submission = submission
        self.controls: dict[str, Control] = {}
        self.actions: dict[str, Action] = {}
        self.entries: dict[str, EntryForm] = {}
        self.shortlists = Shortlists(draft.rulebook.catalogue, submission)
        self.role = character.game.quick.role_name(draft)
        is_open = self.can_be_filled and not self.is_taken_over
        self.fill_action = self.action("fill", partial(quick.fill, step)) if is_open else ""
        self.finish_action = self.action("finish", lambda edit: quick.finish(self.limits, edit))
        self.build_form()

    def build_form(self) -> None:
        """Declare controls, actions and entries, and set whatever else the template renders."""

    @classmethod
    def is_skipped(cls, draft: DraftT) -> bool:
        """Whether finishing has work on this step even in a legal build."""
        return False

    @classmethod
    def has_choice(cls, draft: DraftT, sheet: SheetT, limits: Limits) -> bool:
        """Next and Back pass over a step that has none, unless it breaks a rule."""
        return not cls.only_informs

    @property
    def templates(self) -> list[str]:
        """A game that adds nothing to a shared step needs no template for it."""
        name = self.template_name or self.step
        return [f"games/{self.character.game_key}/steps/{name}.html", f"characters/builder/{name}.html"]

    @property
    def is_overspent(self) -> bool:
        errors = self.sheet.errors
        return any(
            each.step == self.step and each.code.endswith(("overspent", "overplaced")) for each in errors
        )

    @property
    def tally(self) -> str:
        """What is left on this page, in the few words that fit a phone's bottom bar."""
        count = sum(finding.step == self.step for finding in self.sheet.errors)
        return f"{count} to do" if count else ""

    @cached_property
    def may_rebuild(self) -> bool:
        return table_rules().may_rebuild(self.character, self.user)

    @cached_property
    def limits(self) -> Limits:
        return table_rules().limits(self.character, self.draft)

    @cached_property
    def live_sheet(self) -> SheetT:
        """As it would be played."""
        return cast(SheetT, self.character.game.evaluate(self.draft, self.limits))

    @cached_property
    def sheet(self) -> SheetT:
        """What the controls work on. Its findings are the live sheet's."""
        return self.live_sheet.as_built

    @cached_property
    def taken_over(self) -> dict[str, str]:
        return self.character.game.play.taken_over(self.live_sheet)

    @property
    def is_taken_over(self) -> bool:
        return self.step in self.taken_over

    @property
    def is_as_created(self) -> bool:
        """Whether play has gone on elsewhere. Some games advance a character in the builder."""
        game = self.character.game
        advances_here = game.hero_levels.rise_in_play or self.step == game.play.spending_step
        return bool(self.draft.ledger) and not (advances_here or self.is_taken_over)

    @cached_property
    def findings(self) -> dict[str, list[Finding]]:
        """This step's findings, by the field that fixes them."""
        by_field: dict[str, list[Finding]] = {}
        for finding in self.sheet.findings:
            if finding.step == self.step:
                by_field.setdefault(finding.field, []).append(finding)
        return by_field

    def control(
        self, name: str, label: str, form_field: forms.Field, value: Any, store: Store, **details: Any
    ) -> Control:
        findings = self.findings.get(name, ())
        control = Control(name, label, form_field, value, store, findings=findings, **details)
        self.controls[name] = control
        return control

    def attribute(self, name: str, label: str, form_field: forms.Field, owner: object) -> Control:
        """A control for the attribute of `owner` that ends the control's name."""
        attribute = name.rpartition(".")[2]
        return self.control(
            name, label, form_field, getattr(owner, attribute), partial(setattr, owner, attribute)
        )

    def choice(
        self,
        name: str,
        label: str,
        options: Sequence[Option],
        value: Any,
        store: Store,
        *,
        disturbs: bool = False,
    ) -> Control:
        form_field = forms.ChoiceField(
            choices=[(option.value, option.label) for option in options],
            error_messages={"invalid_choice": "That choice is no longer on offer."},
        )
        return self.control(name, label, form_field, value, store, options=options, disturbs=disturbs)

    def action(self, name: str, perform: Action) -> str:
        """Offer a button. Only what the page offers now can be posted, and the name is the button's value."""
        self.actions[name] = perform
        return name

    def removal(self, list_name: str, rows: list[RowT], row: RowT, label: str) -> str:
        return self.action(f"remove:{list_name}.{row.id}", partial(_remove, rows, row, label))

    def entry(self, form: FormT, perform: Callable[[Edit, dict[str, Any]], str | None]) -> FormT:
        """Offer a form with its own button, whose value is the form's prefix."""
        prefix = str(form.prefix)
        form.initial = {**form.initial, **self.unadded.get(prefix, {})}
        self.entries[prefix] = form
        self.actions[prefix] = lambda edit: perform(edit, form.cleaned_data)
        return form

    @cached_property
    def unadded(self) -> dict[str, dict[str, Any]]:
        """By entry form, what this user typed in it earlier."""
        return dict(self.character.unadded_entries.filter(author=self.user).values_list("prefix", "values"))

    def posted(self, prefix: str) -> dict[str, Any]:
        """The arguments that bind an entry form to what was posted for it, if anything was."""
        data = self.submission.data if self.submission else {}
        is_posted = any(name.startswith(f"{prefix}-") for name in data)
        return {"prefix": prefix, "data": data if is_posted else None}

    def offer_search(self) -> str:
        """What is typed in the page's search box."""
        search = self.submission.data.get("search", "") if self.submission else ""
        self.has_loose_text = bool(search)
        return search

    def show(self, outcome: Outcome) -> None:
        """Put back what the player typed, with the reason wherever it was not saved."""
        if not (submission := self.submission):
            return
        for name, control in self.controls.items():
            if (seen := submission.seen.get(name)) is None:
                continue
            typed = submission.typed.get(name, seen)
            control.error, control.in_conflict = outcome.errors.get(name, ""), name in outcome.conflicts
            if control.is_refused or name in outcome.held:
                control.text, control.seen = typed, UNSETTLED if control.in_conflict else seen
            elif typed != control.text and control.canonical(typed) == control.text:
                control.text = control.seen = typed  # saved, so leave it as it is being typed
        for prefix, form in self.entries.items():
            if prefix != outcome.failed_entry:
                _unbind(form, keep_text=prefix != outcome.used_entry)

    @property
    def holds_unsaved_text(self) -> bool:
        return (
            self.has_loose_text
            or self.shortlists.is_in_use
            or any(form.has_text for form in self.entries.values())
        )

    @property
    def entries_with_text(self) -> str:
        return " ".join(prefix for prefix, form in self.entries.items() if form.has_text)

    @property
    def seen_json(self) -> str:
        return to_json({name: control.seen for name, control in self.controls.items()}).decode()

    @staticmethod
    def new_id() -> str:
        return secrets.token_hex(4)


AnyPage = Page[Any, Any]


def _remove(rows: list[RowT], row: RowT, label: str, _edit: Edit) -> str:
    rows.remove(row)
    return f"Removed {label}"


def _unbind(form: EntryForm, *, keep_text: bool) -> None:
    """Render a form without complaints about what has not been sent yet."""
    if form.is_bound and keep_text:
        form.initial = form.typed
    form.is_bound = False
    form.full_clean()
