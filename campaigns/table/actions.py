"""What a GM asks of the screen, and does from it."""

from dataclasses import replace

from django import forms
from django.http import QueryDict

from campaigns.roll_requests.forms import CheckChoice, TypedRollForm
from campaigns.roster.board import crew_of
from campaigns.table.screen import Actor, Contender, Screen
from campaigns.web.actions import cleaned
from characters.api.rules import MAX_CHANGE, MAX_NUMBER
from characters.api.services import CharacterView, RefusedError, check_service, ledger_service
from characters.api.web import LineField, WholeField
from characters.models import RolledCheck


class Question(CheckChoice, TypedRollForm):
    """What to ask for, and who is best at it. It lives in the page's address, to outlast every refresh."""

    def __init__(self, screen: Screen, data: QueryDict) -> None:
        super().__init__(screen.play, data)
        self.screen, self.query = screen, data
        self.fields["check"].widget.choices = {"": "Choose a check", **screen.check_names}

    def ticks(self, key: str) -> list[str]:
        return self.query.getlist(f"extra.{key}")

    @property
    def crew(self) -> list[Actor]:
        """Those who can be asked."""
        return [actor for actor in self.screen.actors if actor.view.character.seat.is_crew]

    @property
    def ranking(self) -> list[Contender]:
        is_asked = self.is_valid() and self.cleaned_data["check"]
        return self.screen.ranking(self.attempt, self.ticks) if is_asked else []


class ActionForm(forms.Form):
    operation = forms.UUIDField()
    subject = LineField()
    amount = WholeField(MAX_CHANGE, 1, empty=None)
    harm = LineField()
    direct = forms.BooleanField(required=False)
    heal = LineField()
    undo = WholeField(MAX_NUMBER, 1, empty=None)


def roller_in(posted: QueryDict) -> str:
    """The id of the character whose Roll or Secret was pressed."""
    return posted.get("roll") or posted.get("secret_roll", "")


def roll(screen: Screen, posted: QueryDict) -> RolledCheck:
    """Of the question that came with the tap, which may be newer than the one in the address."""
    key, question = roller_in(posted), Question(screen, posted)
    asked = cleaned(question)
    subject, operation = _subject(screen, key), cleaned(ActionForm(posted))["operation"].hex
    if not asked["check"]:
        raise RefusedError("Choose a check first.")
    attempt = replace(
        question.attempt,
        extras=question.ticks(key),
        typed=asked["typed"],
        secret="secret_roll" in posted or subject.character.seat.hidden,
    )
    return check_service.roll(subject.character, screen.gm.user, subject.access, operation, attempt)


def apply(screen: Screen, posted: QueryDict) -> None:
    tap, user, play = cleaned(ActionForm(posted)), screen.gm.user, screen.play
    operation, amount = tap["operation"].hex, tap["amount"]
    character = _subject(screen, tap["subject"]).character
    if tap["undo"]:
        ledger_service.undo(character, user, operation, tap["undo"])
    elif not amount:
        raise RefusedError("Type an amount first.")
    elif tap["heal"]:
        ledger_service.record(
            character, user, operation, lambda at: play.heal(at.draft, at.sheet, tap["heal"], amount)
        )
    elif tap["direct"]:
        ledger_service.record(
            character, user, operation, lambda at: play.direct_hit(at.counters, tap["harm"], amount)
        )
    else:
        ledger_service.record(
            character, user, operation, lambda at: play.damage(at.draft, at.sheet, tap["harm"], amount)
        )


def _subject(screen: Screen, key: str) -> CharacterView:
    for view in crew_of(screen.gm, [each for each, _is_present in screen.cast if each.key == key]):
        return view
    raise RefusedError("That character has retired, or is no longer in the campaign.")
