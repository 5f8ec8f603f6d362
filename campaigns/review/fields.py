"""Fields that several of the forms use."""

from django import forms

from campaigns.models import HeroLevel
from campaigns.review.level_names import with_points
from characters.api.web import ProseField


class RemarkField(ProseField):
    length = 2_000
    widget = forms.Textarea(attrs={"rows": 3})


class LevelField(forms.ModelChoiceField[HeroLevel]):
    def label_from_instance(self, obj: HeroLevel) -> str:
        return with_points(obj)
