from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login, update_session_auth_hash
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.views import LoginView, RedirectURLMixin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.decorators import method_decorator
from django.views.decorators.debug import sensitive_post_parameters
from django.views.generic import FormView

from characters.http import signed_in_user
from sfrpg_site.accounts.forms import ChangePasswordForm, DisplayNameForm, SignInForm, SignUpForm
from sfrpg_site.accounts.kept_input import KeptInput


class SignInView(LoginView):
    form_class = SignInForm
    template_name = "accounts/sign_in.html"

    @property
    def kept(self) -> KeptInput | None:
        return KeptInput.from_token(self.request.POST.get("kept", ""))

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(kept=self.kept, **kwargs)

    def form_valid(self, form: AuthenticationForm) -> HttpResponse:
        response = super().form_valid(form)
        if kept := self.kept:
            return render(self.request, "accounts/resume.html", {"kept": kept})
        return response


@method_decorator([login_not_required, sensitive_post_parameters()], name="dispatch")
class SignUpView(RedirectURLMixin, FormView[SignUpForm]):
    form_class = SignUpForm
    template_name = "accounts/sign_up.html"
    next_page = settings.LOGIN_REDIRECT_URL

    def form_valid(self, form: SignUpForm) -> HttpResponse:
        login(self.request, form.save(), backend="django.contrib.auth.backends.ModelBackend")
        return super().form_valid(form)


def account(request: HttpRequest) -> HttpResponse:
    form = DisplayNameForm(request.POST or None, instance=signed_in_user(request))
    if form.is_valid():
        form.save()
        messages.success(request, "Your name is saved.")
        return redirect("accounts:account")
    return render(request, "accounts/account.html", {"form": form})


@sensitive_post_parameters()
def change_password(request: HttpRequest) -> HttpResponse:
    form = ChangePasswordForm(signed_in_user(request), request.POST or None, request=request)
    if form.is_valid():
        update_session_auth_hash(request, form.save())
        messages.success(request, "Your password is changed, and your other devices are signed out.")
        return redirect("accounts:account")
    return render(request, "accounts/change_password.html", {"form": form})
