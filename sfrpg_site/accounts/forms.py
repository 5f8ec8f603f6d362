from typing import Any

from django import forms
from django.contrib.auth import authenticate
from django.contrib.auth import forms as auth_forms
from django.http import HttpRequest

from characters.web.http import signed_in_user
from sfrpg_site.accounts.models import User, username_key

PASSWORD_HELP = "At least 8 characters, and not an obvious one."
USERNAME_TAKEN = "That username is taken."


class SignInForm(auth_forms.AuthenticationForm):
    error_messages = auth_forms.AuthenticationForm.error_messages | {
        "invalid_login": "That username and password do not match an account."
    }


class JudgesFirstPassword(auth_forms.SetPasswordMixin):  # type: ignore[type-arg]  # generic in the stubs
    """Django faults a weak password under the field that repeats it."""

    def validate_password_for_user(self, user: User, password_field_name: str = "password2") -> None:
        super().validate_password_for_user(user, password_field_name.replace("2", "1"))


class SignUpForm(JudgesFirstPassword, auth_forms.BaseUserCreationForm[User]):
    class Meta:
        model = User
        fields = ("username",)
        field_classes = {"username": auth_forms.UsernameField}
        help_texts = {"username": "Letters, digits and @ . + - _ only. No email address is needed."}
        error_messages = {"username": {"invalid": "A username has no spaces, and no signs but @ . + - _"}}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["password1"].help_text = PASSWORD_HELP
        self.fields["password2"].label, self.fields["password2"].help_text = "Password again", ""

    def clean_username(self) -> str:
        username: str = self.cleaned_data["username"]
        if User.objects.filter(key=username_key(username)).exists():
            raise forms.ValidationError(USERNAME_TAKEN)
        return username


class PreferencesForm(forms.ModelForm[User]):
    theme = forms.ChoiceField(choices=User.Theme, required=False, widget=forms.RadioSelect)

    class Meta:
        model = User
        fields = ("display_name", "theme")
        labels = {"display_name": "Your name"}
        help_texts = {
            "display_name": "Printed as the player on your sheets. If empty, your username is used."
        }

    def save(self, commit: bool = True) -> User:
        user = super().save(commit=False)
        return _store(user, *self.Meta.fields) if commit else user


def _store(user: User, *fields: str) -> User:
    """A whole row, read when the request began, would undo a password reset or a deletion made since."""
    User.objects.filter(pk=user.pk).update(**{field: getattr(user, field) for field in fields})
    return user


def _word_new_password(form: forms.BaseForm) -> None:
    form.fields["new_password1"].help_text = PASSWORD_HELP
    form.fields["new_password2"].label, form.fields["new_password2"].help_text = "New password again", ""


def _own_password(request: HttpRequest, password: str) -> str:
    """Checked as a sign-in is, so that guesses made here are throttled too."""
    if not authenticate(request, username=signed_in_user(request).username, password=password):
        raise forms.ValidationError("That is not your present password.")
    return password


class ChangePasswordForm(JudgesFirstPassword, auth_forms.PasswordChangeForm):
    def __init__(self, *args: Any, request: HttpRequest, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.request = request
        _word_new_password(self)

    def clean_old_password(self) -> str:
        return _own_password(self.request, self.cleaned_data["old_password"])

    def save(self, commit: bool = True) -> User:
        user: User = super().save(commit=False)
        return _store(user, "password") if commit else user


class NewPasswordForm(JudgesFirstPassword, auth_forms.SetPasswordForm):  # type: ignore[type-arg]  # generic only in the stubs
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        _word_new_password(self)


class OwnPasswordForm(forms.Form):
    """For what must not be open to whoever finds a signed-in laptop on the table."""

    password = forms.CharField(
        label="Your password", strip=False, widget=forms.PasswordInput({"autocomplete": "current-password"})
    )

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request.POST if request.method == "POST" else None)
        self.request = request

    def clean_password(self) -> str:
        return _own_password(self.request, self.cleaned_data["password"])


class ResetLinkForm(OwnPasswordForm):
    account = forms.CharField(
        label="Their username", widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "none"})
    )
    field_order = ["account", "password"]

    def clean_account(self) -> User:
        try:
            return User.objects.get_by_natural_key(self.cleaned_data["account"])
        except User.DoesNotExist:
            raise forms.ValidationError("No account has that username.") from None
