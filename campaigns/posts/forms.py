from django import forms

from characters.api.web import MAX_TARGET, TypedRollField, WholeField


class PostForm(forms.Form):
    post = forms.CharField()
    character = forms.UUIDField(error_messages={"required": "Choose someone first."})


class OrderForm(forms.Form):
    post = forms.CharField()
    order = forms.CharField()
    target = WholeField(MAX_TARGET, empty=None, label="The GM's DC")
    typed = TypedRollField()
