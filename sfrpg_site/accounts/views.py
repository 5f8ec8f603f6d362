from tempfile import TemporaryFile
from typing import Any

from django.contrib import messages
from django.contrib.auth import logout, update_session_auth_hash
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.views import LoginView
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from campaigns.activity import feed as activity
from characters.web import rate_limits
from characters.web.http import require_get_or_post, signed_in_user
from sfrpg_site.accounts import deletion, export
from sfrpg_site.accounts.forms import ChangePasswordForm, OwnPasswordForm, PreferencesForm, SignInForm
from sfrpg_site.accounts.unsent_input import UnsentInput


class SignInView(LoginView):
    form_class = SignInForm
    template_name = "accounts/sign_in.html"

    @property
    def kept(self) -> UnsentInput | None:
        return UnsentInput.from_token(self.request.POST.get("kept", ""))

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        rate_limits.spend(request, "sign-in")  # the lockout counts by username, and this across them all
        return super().post(request, *args, **kwargs)

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        # Carried along, so that someone invited who has no account after all can turn back.
        invite_token = self.request.POST.get("invite") or self.request.GET.get("invite")
        return super().get_context_data(kept=self.kept, invite_token=invite_token, **kwargs)

    def form_valid(self, form: AuthenticationForm) -> HttpResponse:
        self.request.session.clear_expired()  # Django never does so by itself
        response = super().form_valid(form)
        if kept := self.kept:
            return render(self.request, "accounts/resume.html", {"kept": kept})
        return response


@require_get_or_post
def account(request: HttpRequest) -> HttpResponse:
    form = PreferencesForm(request.POST or None, instance=signed_in_user(request))
    if form.is_valid():
        activity.note_new_name(form.save())
        messages.success(request, "Your name and theme are saved.")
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


@require_POST
@never_cache
def download(request: HttpRequest) -> FileResponse:
    rate_limits.spend(request, "exporting")
    user, archive = signed_in_user(request), TemporaryFile()  # noqa: SIM115 (the response closes it)
    export.write(user, archive)
    archive.seek(0)
    return FileResponse(archive, as_attachment=True, filename=f"sfrpg-{user.username}.zip")


@require_get_or_post
@sensitive_post_parameters()
@never_cache
def delete(request: HttpRequest) -> HttpResponse:
    user, form = signed_in_user(request), OwnPasswordForm(request)
    if not form.is_valid():
        return render(request, "accounts/delete.html", {"form": form, "departure": deletion.foresee(user)})
    response = _leaving(request)
    deletion.delete_account(user)
    logout(request)
    messages.success(request, "Your account is deleted.")
    return response


@login_not_required
@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    response = _leaving(request)
    logout(request)
    return response


def _leaving(request: HttpRequest) -> HttpResponse:
    """The cookie tells static/js/site.js whose unsent work to clear from the browser."""
    response = redirect("home")
    if request.user.is_authenticated:
        response.set_cookie("signed-out", str(request.user.pk), samesite="Lax")
    return response
