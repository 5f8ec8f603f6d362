import zlib
from dataclasses import replace
from datetime import timedelta
from typing import Any

from django import forms

from campaigns.level_names import with_points
from campaigns.models import Campaign, HeroLevel, Seat
from characters.builder.fields import LineField, ProseField, WholeField
from characters.generating import GeneratorForm
from characters.rules.findings import Finding
from characters.rules.game import Game
from characters.rules.quick import Recipe
from characters.rules.registry import DEFAULT_GAME, GAMES


class CampaignNameField(LineField):
    length = 80


class RemarkField(ProseField):
    length = 2_000
    widget = forms.Textarea(attrs={"rows": 3})  # type: ignore[assignment]


class NewCampaignForm(forms.Form):
    name = CampaignNameField(label="Campaign name", required=True)
    game = forms.TypedChoiceField(
        choices={key: game.name for key, game in GAMES.items()},
        coerce=GAMES.__getitem__,
        initial=DEFAULT_GAME.key,
        widget=forms.RadioSelect,
    )


class SettingsForm(forms.Form):
    name = CampaignNameField(label="Campaign name", required=True)
    needs_approval = forms.BooleanField(label="Builds need a GM's approval", required=False)
    table_dice = forms.BooleanField(
        label="Players may enter dice rolled at the table",
        required=False,
        help_text="Rolls made outside this campaign, duplicated or imported count as table dice.",
    )
    rerolls = WholeField(
        99,
        empty=None,
        label="Rerolls for each player",
        help_text="Shared by all a player's drafts, and renewed by an approval. Empty means no limit.",
    )

    def __init__(self, campaign: Campaign, data: Any = None) -> None:
        super().__init__(data, initial={name: getattr(campaign, name) for name in self.base_fields})


class InviteForm(forms.Form):
    days = forms.TypedChoiceField(
        label="The link lasts",
        choices={"1": "A day", "7": "A week", "30": "A month", "0": "Until it is revoked"},
        coerce=lambda days: timedelta(days=int(days)),
        initial="7",
    )


class HeroLevelForm(forms.ModelForm[HeroLevel]):
    class Meta:
        model = HeroLevel
        fields = ("name", "points")

    def __init__(self, *args: Any, game: Game[Any], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        unit, allowed = game.hero_levels.unit, game.hero_levels.allowed
        self.fields["points"] = WholeField(
            allowed[-1], allowed[0], empty=None, required=True, label=unit.capitalize()
        )


class BaseHeroLevelFormSet(forms.BaseInlineFormSet[HeroLevel, Campaign, HeroLevelForm]):
    """Each row has a radio button named `default`, whose value is the row's prefix."""

    def clean(self) -> None:
        if not all(form.instance.pk for form in self.initial_forms):
            raise forms.ValidationError("A level was deleted while you edited. Open this page again.")
        if any(self.errors):
            return
        for form in self.deleted_forms:
            if form.instance.pk and (seat := form.instance.seats.first()):
                raise forms.ValidationError(
                    f"{form.initial['name']} is held by {seat}. Grant another level first."
                )
        if not self.default_form:
            raise forms.ValidationError("Choose one of the levels that stay as the default.")

    @property
    def default_form(self) -> HeroLevelForm | None:
        if not self.is_bound:
            return next(form for form in self if form.instance.is_default)
        kept = [form for form in self if form["name"].value() and not form["DELETE"].value()]
        return next((form for form in kept if form.prefix == self.data.get("default")), None)

    def save(self, commit: bool = True) -> list[HeroLevel]:
        saved = super().save(commit)
        levels = self.instance.hero_levels
        if default := self.default_form:
            levels.update(is_default=False)
            levels.filter(pk=default.instance.pk).update(is_default=True)
        return saved


HeroLevelFormSet = forms.inlineformset_factory(
    Campaign, HeroLevel, HeroLevelForm, BaseHeroLevelFormSet, extra=1, max_num=30, validate_max=True
)


class LevelField(forms.ModelChoiceField[HeroLevel]):
    def label_from_instance(self, obj: HeroLevel) -> str:
        return with_points(obj)


class GrantForm(forms.Form):
    level = LevelField(HeroLevel.objects.none(), label="Hero level", widget=forms.RadioSelect)

    def __init__(self, seat: Seat, data: Any = None) -> None:
        super().__init__(
            data, initial={"level": seat.asked_level or seat.hero_level, "reason": seat.asked_reason}
        )
        self.fields["level"].queryset = seat.campaign.hero_levels.all()  # type: ignore[attr-defined]


class AskForm(GrantForm):
    reason = RemarkField(label="Why this level?", required=True)


class SubmitForm(forms.Form):
    plea = RemarkField(label="Why should the GM allow it?")


class ApproveForm(forms.Form):
    """A reason field is named after its break, so that it can never be recorded against another."""

    use_required_attribute = False

    def __init__(self, breaks: list[Finding], data: Any = None) -> None:
        super().__init__(data)
        self.messages = {f"reason-{zlib.crc32(each.message.encode()):x}": each.message for each in breaks}
        for name, message in self.messages.items():
            self.fields[name] = LineField(
                label=message,
                required=True,
                widget=forms.TextInput(
                    attrs={"placeholder": "Your reason for allowing it", "form": "approval"}
                ),
                error_messages={"required": "Give a reason, or send the build back."},
            )

    @property
    def reasons(self) -> dict[str, str]:
        """Blank where one is missing, which the approval refuses once it knows the build is the same."""
        self.is_valid()
        return {message: self.cleaned_data.get(name, "") for name, message in self.messages.items()}


class SendBackForm(forms.Form):
    use_required_attribute = False
    step = forms.ChoiceField(label="The step concerned")
    comment = RemarkField(label="What should change?", required=True)

    def __init__(self, game: Game[Any], breaks: list[Finding], data: Any = None) -> None:
        super().__init__(data, initial={"step": breaks[0].step} if breaks else {})
        self.fields["step"].choices = {step.key: step.label for step in game.steps}  # type: ignore[attr-defined]


class GmNoteForm(forms.Form):
    text = ProseField(label="GM notes")


class ApplyRulesForm(forms.Form):
    reason = LineField(
        label="Reason for any exceptions",
        help_text="Recorded against each rule that an approved build would break.",
    )


class CrewGeneratorForm(GeneratorForm):
    def __init__(self, campaign: Campaign, data: Any = None) -> None:
        self.campaign = campaign
        super().__init__(campaign.game, campaign.rules, data)
        self.fields["kind"] = forms.ChoiceField(
            label="Make them",
            choices={"npc": "NPCs, hidden from players", "pc": "Ready-made PCs, for players to claim"},
            initial="npc",
            widget=forms.RadioSelect,
        )

    def hero_level_field(self) -> forms.Field:
        levels = self.campaign.hero_levels.all()
        return LevelField(levels, label="Hero level", initial=levels.get(is_default=True), empty_label=None)

    def recipe(self) -> Recipe:
        points, is_npc = self.cleaned_data["hero_points"].points, self.cleaned_data["kind"] == "npc"
        return replace(super().recipe(), hero_points=points, is_npc=is_npc)
