"""A campaign's hero levels, and granting or asking for one."""

from functools import cached_property
from typing import Any

from django import forms

from campaigns.models import Campaign, HeroLevel, Seat
from campaigns.review.fields import LevelField, RemarkField
from characters.api.rules import Game
from characters.api.web import WholeField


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
        for field in self.fields.values():
            field.show_hidden_initial = True

    def clean(self) -> None:
        """What this GM left alone keeps its stored value, which another GM may have changed meanwhile."""
        for name in self.Meta.fields:
            if self.instance.pk and name not in self.changed_data:
                self.cleaned_data[name] = getattr(self.instance, name)


class BaseHeroLevelFormSet(forms.BaseInlineFormSet[HeroLevel, Campaign, HeroLevelForm]):
    """Each row has a radio button named `default`, whose value is the row's prefix."""

    def clean(self) -> None:
        if not all(form.instance.pk for form in self.initial_forms):
            raise forms.ValidationError("A level was deleted while you edited. Open this page again.")
        if any(self.errors):
            return
        for form in self.deleted_forms:
            if form.instance.pk and (seat := form.instance.seats.filter(character__deleted_at=None).first()):
                raise forms.ValidationError(
                    f"{form.initial['name']} is held by {seat}. Grant another level first."
                )
        if not self.default_form:
            raise forms.ValidationError("Choose one of the levels that stay as the default.")

    @cached_property
    def default_shown(self) -> str:
        """The id of the level that was the default when the page was first rendered."""
        return self.data.get("default_shown") or str(self.instance.hero_levels.get(is_default=True).pk)

    @property
    def default_form(self) -> HeroLevelForm | None:
        if not self.is_bound:
            return next(form for form in self if form.instance.is_default)
        kept = [form for form in self if form["name"].value() and not form["DELETE"].value()]
        return next((form for form in kept if form.prefix == self.data.get("default")), None)

    def save(self, commit: bool = True) -> list[HeroLevel]:
        # Nobody can grant a deleted character another level, so it takes the default.
        stranded = self.instance.seats.filter(
            hero_level__in=[each.instance.pk for each in self.deleted_forms]
        )
        if self.default_form and stranded.exists():
            stranded.update(hero_level=self.default_form.save())
        shown, saved = self.default_shown, super().save(commit)
        levels = self.instance.hero_levels
        default = self.default_form
        is_chosen_anew = default and str(default.instance.pk) != shown
        if default and (is_chosen_anew or not levels.filter(is_default=True).exists()):
            levels.update(is_default=False)
            levels.filter(pk=default.instance.pk).update(is_default=True)
        return saved


HeroLevelFormSet = forms.inlineformset_factory(
    Campaign, HeroLevel, HeroLevelForm, BaseHeroLevelFormSet, extra=1, max_num=30, validate_max=True
)


class GrantForm(forms.Form):
    def __init__(self, seat: Seat, data: Any = None) -> None:
        super().__init__(
            data, initial={"level": seat.asked_level or seat.hero_level, "reason": seat.asked_reason}
        )
        levels = seat.campaign.hero_levels.all()
        self.fields["level"] = LevelField(levels, label="Hero level", widget=forms.RadioSelect)
        self.order_fields(["level"])


class AskForm(GrantForm):
    reason = RemarkField(label="Why this level?", required=True)
