from django import forms

from characters.api.web import TypedRollField, WholeField

MAX_DC = 9_999


class PostForm(forms.Form):
    post = forms.CharField()
    character = forms.UUIDField(error_messages={"required": "Choose someone first."})


class OrderForm(forms.Form):
    post = forms.CharField()
    order = forms.CharField()
    target = WholeField(MAX_DC, empty=None, label="The GM's DC")
    typed = TypedRollField()
