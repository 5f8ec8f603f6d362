"""What a GM asks of the screen, and does from it."""

from django import forms
from django.http import QueryDict

from campaigns.roster.board import crew_of
from campaigns.table import table_rolls
from campaigns.table.screen import Contender, Screen
from campaigns.web.actions import cleaned
from characters.api.rules import MAX_CHANGE, MAX_NUMBER
from characters.api.services import CharacterView, RefusedError, check_service, ledger_service
from characters.api.web import LineField, WholeField
from characters.models import RolledCheck

MAX_TARGET = 9_999


class Question(forms.Form):
    """Who is best at this? It lives in the page's address, so that it outlasts every refresh."""

    check = LineField(label="Check", widget=forms.Select)
    difficulty = forms.ChoiceField(required=False)
    target = WholeField(MAX_TARGET, -MAX_TARGET, empty=None)
    opposed = forms.BooleanField(required=False, label="Opposed: the number is the other side's total")

    def __init__(self, screen: Screen, data: QueryDict) -> None:
        super().__init__(data)
        self.screen, play = screen, screen.play
        self.fields["check"].widget.choices = {"": "Choose a check", **screen.check_names}
        in_a_phrase = play.target_name if play.target_name.isupper() else play.target_name.lower()
        self.fields["target"].label = f"Or a {in_a_phrase}" if play.difficulties else play.target_name
        if not play.target_name:  # so the only number to give is an opponent's
            self.fields["target"].label = f"The other side's {play.opposed_by}, if opposed"
            del self.fields["opposed"]
        levels = {name: f"{name} ({target})" for name, target in play.difficulties.items()}
        self.fields["difficulty"] = forms.ChoiceField(required=False, choices={"": "None", **levels})

    def clean(self) -> None:
        answers = self.cleaned_data
        if answers.get("target") is None:
            answers["target"] = self.screen.play.difficulties.get(answers.get("difficulty", ""))
        answers.setdefault("opposed", answers["target"] is not None)

    @property
    def ranking(self) -> list[Contender]:
        if not self.is_valid():
            return []
        asked = self.cleaned_data
        return self.screen.ranking(asked["check"], asked["target"], opposed=asked["opposed"])


class ActionForm(forms.Form):
    operation = forms.UUIDField()
    subject = LineField()
    amount = WholeField(MAX_CHANGE, 1, empty=None)
    harm = LineField()
    direct = forms.BooleanField(required=False)
    heal = LineField()
    undo = WholeField(MAX_NUMBER, 1, empty=None)
    table_roll = LineField()
    secret = forms.BooleanField(required=False)


def roller_in(posted: QueryDict) -> str:
    """The id of the character whose Roll or Secret was pressed."""
    return posted.get("roll") or posted.get("secret_roll", "")


def roll(screen: Screen, posted: QueryDict) -> RolledCheck:
    """Of the question that came with the tap, which may be newer than the one in the address."""
    key, asked = roller_in(posted), cleaned(Question(screen, posted))
    subject, operation = _subject(screen, key), cleaned(ActionForm(posted))["operation"].hex
    if not asked["check"]:
        raise RefusedError("Choose a check first.")
    attempt = check_service.Attempt(
        asked["check"],
        posted.getlist(f"extra.{key}"),
        target=asked["target"],
        opposed=asked["opposed"],
        secret="secret_roll" in posted or subject.character.seat.hidden,
    )
    return check_service.roll(subject.character, screen.gm.user, subject.access, operation, attempt)


def apply(screen: Screen, posted: QueryDict) -> None:
    tap, user, play = cleaned(ActionForm(posted)), screen.gm.user, screen.play
    operation, amount = tap["operation"].hex, tap["amount"]
    if table := play.table_rolls.get(tap["table_roll"]):
        table_rolls.roll(screen.gm, operation, table, secret=tap["secret"])
        return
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
