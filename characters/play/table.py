"""The play view: counters, checks and the roll log."""

from collections import defaultdict
from functools import cached_property

from django import forms
from django.db.models import Count, Max, QuerySet

from characters.access import access_policy
from characters.character_view import CharacterView
from characters.models import RolledCheck
from characters.play import search as check_search
from characters.play.check_form import CheckForm, roll_with_id
from characters.play.dice_form import PlainDiceForm
from characters.play.page import Entered, PlayPage
from characters.rules.ledger import MAX_CHANGE, Entry, PlayRefusedError
from characters.rules.plain_dice import looks_like_dice
from characters.rules.play import DEAD, Check
from characters.services import checks as check_service
from characters.table_rules import table_rules
from characters.web.fields import WholeField

LOG_LENGTH = 12


class CounterForm(forms.Form):
    amount = WholeField(
        MAX_CHANGE, 1, empty=None, required=True, error_messages={"required": "Enter an amount first."}
    )
    harm = forms.CharField(required=False)  # each is the value of a button
    heal = forms.CharField(required=False)
    direct = forms.BooleanField(required=False)


class TablePage(PlayPage):
    title = "Play"
    template = "characters/play/table.html"

    @cached_property
    def log(self) -> QuerySet[RolledCheck]:
        return access_policy().checks(self.character, self.user)

    @cached_property
    def may_type(self) -> bool:
        return table_rules().may_type_rolls(self.character, self.user)

    def version(self) -> str:
        # The table's version leaves out secret rolls, the reader's own among them.
        rolls = self.character.checks.filter(rolled_by=self.user).aggregate(
            last=Max("rolled_at"), count=Count("pk")
        )
        return f"{super().version()}.{rolls['last'].timestamp() if rolls['last'] else 0}.{rolls['count']}"

    def build_form(self) -> None:
        sheet = self.view.sheet
        self.counters = self.play.counters(self.view.draft, sheet)
        self.condition = self.play.condition(self.counters)
        self.defenses = [*filter(None, [self.play.initiative(sheet)]), *self.play.defenses(sheet)]
        self.counter_form = self.entry_form("counters", CounterForm, self._change_counters)
        self.undoable = self.offer_undo(*self.play.counter_kinds)
        self.may_rest = bool(self.play.rest(sheet))
        self.entry_form("rest", forms.Form, self._rest)
        self.remedy = self.play.remedy(sheet)
        if self.access.is_referee:  # a campaign has a form of its own, with more patients
            self.entry_form("remedy", forms.Form, lambda now, _entered: self.play.use_remedy(now.sheet))
        self.recent = list(
            self.log.select_related("character__head", "character__in_play", "rolled_by")[:LOG_LENGTH]
        )
        self.checks = self.play.checks(sheet)
        self.search = self.query.get("search", "").strip()
        data = self.data_for("roll") or self.query
        if check := next((each for each in self.checks if each.key == data.get("check")), None):
            self._offer_roll(CheckForm(data, self.play, check, self.log, self.recent))
        if self.posted == "dice" or looks_like_dice(self.search):
            self.dice_form = PlainDiceForm(self.play, self.data_for("dice") or {"dice": self.search})
            self.offer(self.dice_form, "dice", self._roll_plain)
            self.dice_result = self._rolled("thrown")

    def groups(self) -> dict[str, list[Check]]:
        groups = defaultdict(list)
        for check in self.checks:
            groups[check.group].append(check)
        return dict(groups)

    def best(self) -> list[Check]:
        return check_search.best(self.checks)

    def found(self) -> list[check_search.Described]:
        return check_search.found(self.checks, self.view.draft.rulebook.catalogue, self.search)

    def _change_counters(self, now: CharacterView, entered: Entered) -> Entry:
        if entered["heal"]:
            return self.play.heal(now.draft, now.sheet, entered["heal"], entered["amount"])
        harm = entered["harm"]
        if entered["direct"] and self.play.has_direct_damage:
            return self.play.hit(
                now.counters, [harm] if harm in now.counters else [], harm, entered["amount"]
            )
        return self.play.damage(now.draft, now.sheet, harm, entered["amount"])

    def _rest(self, now: CharacterView, _entered: Entered) -> Entry:
        if not (entry := self.play.rest(now.sheet)):
            raise PlayRefusedError("There is nothing that a rest would restore.")
        return entry

    def needs_remedy(self) -> bool:
        counter = self.counters.get(self.remedy.counter) if self.remedy else None
        return bool(counter and counter.lost and self.condition != DEAD)

    def _offer_roll(self, form: CheckForm) -> None:
        self.check, self.check_form = form.check, form
        self.offer(form, "roll", self._roll)
        is_valid, ticked = form.is_valid(), form.cleaned_data.get("extras", ())
        attempt = form.attempt() if is_valid else check_service.Attempt(form.check.key, ticked)
        self.attempt, self.bonus = attempt, form.check.with_extras(attempt.extras, attempt.situation)
        self.chance = check_service.chance_in_words(self.play, form.check, attempt)
        self.result = self._rolled("rolled")

    def _rolled(self, parameter: str) -> RolledCheck | None:
        return roll_with_id(self.log.filter(character=self.character), self.query.get(parameter, ""))

    def _roll_plain(self, entered: Entered) -> None:
        rolled = check_service.roll_plain(self.character, self.user, self.operation, **entered)
        self.query["search"], self.query["thrown"] = self.request.POST["dice"], str(rolled.pk)

    def _roll(self, _entered: Entered) -> None:
        """Without JavaScript, a second button brings the chance up to date and rolls nothing."""
        for name in ("check", *self.check_form.fields):
            self.query.setlist(name, list(filter(None, self.request.POST.getlist(name))))
        if "preview" not in self.request.POST:
            rolled = check_service.roll(self.character, self.user, self.access, self.operation, self.attempt)
            self.query["rolled"] = str(rolled.pk)
            del self.query["typed"]  # it counts for one roll
