from typing import Any

from django import forms
from django.contrib.auth import authenticate
from django.contrib.auth import forms as auth_forms
from django.http import HttpRequest

from sfrpg_site.accounts.models import User, username_key

PASSWORD_HELP = "At least 8 characters, and not an obvious one."
USERNAME_TAKEN = "That username is taken."


class SignInForm(auth_forms.AuthenticationForm):
    error_messages = auth_forms.AuthenticationForm.error_messages | {
        "invalid_login": "That username and password do not match an account."
    }


class SignUpForm(auth_forms.BaseUserCreationForm[User]):
    class Meta:
        model = User
        fields = ("username",)
        field_classes = {"username": auth_forms.UsernameField}
        help_texts = {"username": "Letters, digits and @ . + - _ only. No email address is needed."}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["password1"].help_text = PASSWORD_HELP
        self.fields["password2"].label, self.fields["password2"].help_text = "Password again", ""

    def clean_username(self) -> str:
        username: str = self.cleaned_data["username"]
        if User.objects.filter(key=username_key(username)).exists():
            raise forms.ValidationError(USERNAME_TAKEN)
        return username


class DisplayNameForm(forms.ModelForm[User]):
    class Meta:
        model = User
        fields = ("display_name",)
        labels = {"display_name": "Your name"}
        help_texts = {
            "display_name": "Printed as the player on your sheets. If empty, your username is used."
        }


class ChangePasswordForm(auth_forms.PasswordChangeForm):
    def __init__(self, *args: Any, request: HttpRequest, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.request = request
        self.fields["new_password1"].help_text = PASSWORD_HELP
        self.fields["new_password2"].label, self.fields["new_password2"].help_text = "New password again", ""

    def clean_old_password(self) -> str:
        """Checked as a sign-in is, so that guesses made here are throttled too."""
        password: str = self.cleaned_data["old_password"]
        if not authenticate(self.request, username=self.user.get_username(), password=password):
            raise forms.ValidationError("That is not your present password.")
        return password
