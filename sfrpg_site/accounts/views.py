from typing import Any

from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.views import LoginView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.debug import sensitive_post_parameters

from characters.http import require_get_or_post, signed_in_user
from sfrpg_site.accounts.forms import ChangePasswordForm, DisplayNameForm, SignInForm
from sfrpg_site.accounts.kept_input import KeptInput


class SignInView(LoginView):
    form_class = SignInForm
    template_name = "accounts/sign_in.html"

    @property
    def kept(self) -> KeptInput | None:
        return KeptInput.from_token(self.request.POST.get("kept", ""))

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        # Carried along, so that someone invited who has no account after all can turn back.
        invite_token = self.request.POST.get("invite") or self.request.GET.get("invite")
        return super().get_context_data(kept=self.kept, invite_token=invite_token, **kwargs)

    def form_valid(self, form: AuthenticationForm) -> HttpResponse:
        response = super().form_valid(form)
        if kept := self.kept:
            return render(self.request, "accounts/resume.html", {"kept": kept})
        return response


@require_get_or_post
def account(request: HttpRequest) -> HttpResponse:
    form = DisplayNameForm(request.POST or None, instance=signed_in_user(request))
    if form.is_valid():
        form.save()
        messages.success(request, "Your name is saved.")
        return redirect("accounts:account")
    return render(request, "accounts/account.html", {"form": form})


@require_get_or_post
@sensitive_post_parameters()
def change_password(request: HttpRequest) -> HttpResponse:
    form = ChangePasswordForm(signed_in_user(request), request.POST or None, request=request)
    if form.is_valid():
        update_session_auth_hash(request, form.save())
        messages.success(request, "Your password is changed, and your other devices are signed out.")
        return redirect("accounts:account")
    return render(request, "accounts/change_password.html", {"form": form})
