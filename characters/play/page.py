"""What every page of play shares: forms that each make one tap, and cheap polling."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib import import_module
from typing import Any, ClassVar
from uuid import UUID, uuid4

from django import forms
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render

from characters.character_view import CharacterView
from characters.rules.game import Game
from characters.rules.ledger import Entry
from characters.services import ledger as ledger_service
from characters.services.errors import RefusedError, UnconfirmedError
from characters.table_rules import table_rules
from characters.web.errors import fields_to_repeat, refusal_shown_on
from characters.web.http import is_up_to_date, signed_in_user

Entered = dict[str, Any]
Maker = Callable[[CharacterView, Entered], Entry]  # given the character as it stands under the lock
Handler = Callable[[Entered], object]


@dataclass
class Proposal:
    """A change whose effects are shown before it is confirmed."""

    form: forms.Form
    forecast: ledger_service.Forecast | None = None


def play_pages_of(game: Game[Any]) -> Mapping[str, type["PlayPage"]]:
    """The game's own, beside those that every game has."""
    return getattr(import_module(f"{game.package}.pages"), "PLAY_PAGES", {})


class UndoForm(forms.Form):
    number = forms.IntegerField(widget=forms.HiddenInput)


class PlayPage:
    """Its state is in the query, so that a poll, a reload and the reply to a tap all render the same."""

    title: ClassVar[str]
    template: ClassVar[str]
    is_tab: ClassVar[bool] = False  # or else it is under More
    has_own_route: ClassVar[bool] = False  # beside the character's other pages, and not under play/

    def __init__(self, request: HttpRequest, view: CharacterView) -> None:
        self.request, self.view, self.user = request, view, signed_in_user(request)
        self.character, self.access = view.character, view.access
        self.play = self.character.game.play
        self.query = request.GET.copy()
        self.query.pop("seen", None)
        self.posted = request.POST.get("form")
        self.question: UnconfirmedError | None = None
        self._submitted: tuple[forms.Form, Handler] | None = None

    def build_form(self) -> None:
        """Offer the page's forms."""

    def version(self) -> str:
        """Changes whenever the page would, and costs no evaluation."""
        table = table_rules().version(self.character, self.user)
        return f"{self.character.write_count}.{self.character.in_play_id}.{table}"

    def respond(self) -> HttpResponse:
        version = self.version()
        if is_up_to_date(self.request, version):
            return HttpResponse(status=204)
        # What a tap did may have taken its form away, as using up the last of an item does.
        if self.request.method == "POST" and ledger_service.has_applied(self.character, self.operation):
            return self._done()
        self.build_form()
        if self.request.method == "POST" and self._handle():
            return self._done()
        context = {"page": self, "view": self.view, "version": version, "operation": uuid4}
        return render(self.request, self.template, context)

    @property
    def operation(self) -> str:
        try:
            return UUID(self.request.POST.get("operation", "")).hex
        except ValueError:
            raise RefusedError("That request has no operation id. Reload the page and try again.") from None

    def offer(self, form: forms.Form, key: str, handle: Handler) -> forms.Form:
        if self.posted == key:
            self._submitted = form, handle
        return form

    def data_for(self, key: str) -> QueryDict | None:
        return self.request.POST if self.posted == key else None

    def entry_form(self, key: str, kind: type[forms.Form], make: Maker, **options: Any) -> forms.Form:
        """A form that adds one entry to the ledger. Its markup posts `form=key`."""
        form = kind(data=self.data_for(key), auto_id=f"{key}.%s", **options)
        return self.offer(form, key, lambda entered: self._record(make, entered))

    def proposal(self, key: str, fields: Mapping[str, forms.Field], make: Maker) -> Proposal:
        """For characters/play/_proposal.html. It is foreseen while the query names it."""
        form = forms.Form(self.data_for(key) or (self.query if key in self.query else None), prefix=key)
        form.fields.update(fields)
        proposal = Proposal(self.offer(form, key, lambda entered: self._record(make, entered)))
        if self.posted != key and form.is_valid():
            with refusal_shown_on(form):
                proposal.forecast = ledger_service.foresee(self.view, make(self.view, form.cleaned_data))
        return proposal

    def offer_undo(self, *kinds: str) -> tuple[int, Entry] | None:
        """The latest entry of these kinds that the reader may undo, for characters/play/_undo.html."""
        self.entry_form("undo", UndoForm, lambda now, entered: self.reversal(now, entered["number"]))
        return ledger_service.latest_to_undo(self.view, kinds, self.user)

    def reversal(self, now: CharacterView, number: int) -> Entry:
        if now.access.is_borrowed and not ledger_service.is_own_tap(now, number, self.user):
            raise RefusedError("On a borrowed character, you can undo only your own damage and healing.")
        return ledger_service.confirmed_reversal(now, number, self.request.POST.get("confirmation", ""))

    def fields_to_repeat(self) -> list[tuple[str, str]]:
        return fields_to_repeat(self.request)

    def refusal(self) -> list[str]:
        """Why a tap was turned down, if its form has no fields on show to say so."""
        form = self._submitted[0] if self._submitted else None
        if not form or form.visible_fields() or form.prefix:
            return []
        return [str(error) for errors in form.errors.values() for error in errors]

    def _record(self, make: Maker, entered: Entered) -> None:
        reason = entered.get("reason", "")
        ledger_service.record(
            self.character, self.user, self.operation, lambda now: make(now, entered), reason
        )

    def _handle(self) -> bool:
        if not self._submitted:
            raise RefusedError("That is not on offer to you, or someone else has changed it meanwhile.")
        form, handle = self._submitted
        if form.is_valid():
            try:
                with refusal_shown_on(form):
                    handle(form.cleaned_data)
            except UnconfirmedError as question:
                self.question = question
        return not (form.errors or self.question)

    def _done(self) -> HttpResponse:
        for name in [name for name in self.query if f"{name}-".startswith(f"{self.posted}-")]:
            del self.query[name]  # a proposal that has been carried out
        return redirect(f"{self.request.path}?{self.query.urlencode()}".removesuffix("?"))
