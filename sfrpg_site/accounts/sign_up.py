"""Who may create an account: anyone, the holder of an invitation, or the holder of the first link."""

from typing import Any

from django.conf import settings
from django.contrib.auth import login
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import RedirectURLMixin
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.decorators import method_decorator
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.generic import FormView

from campaigns.members import invitations
from campaigns.models import Invite
from characters.services.errors import RefusedError
from characters.web import rate_limits
from sfrpg_site.accounts import first_account
from sfrpg_site.accounts.forms import USERNAME_TAKEN, SignUpForm
from sfrpg_site.accounts.models import User


def is_open() -> bool:
    return bool(settings.SIGN_UP_OPEN)  # mypy reads only the base settings


@method_decorator([login_not_required, sensitive_post_parameters(), never_cache], name="dispatch")
class SignUpView(RedirectURLMixin, FormView[SignUpForm]):
    form_class = SignUpForm
    template_name = "accounts/sign_up.html"
    next_page = settings.LOGIN_REDIRECT_URL
    invite: Invite | None = None
    is_first = False

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if "invite" in request.GET:
            self.invite = invitations.usable(request.GET["invite"])
            if not self.invite:
                return self.refuse("dead-invitation")
            if request.user.is_authenticated:
                return redirect(self.invite)
        elif "first" in request.GET:
            self.is_first = first_account.admits(request.GET["first"])
            if not self.is_first:
                return self.refuse("dead-first-link")
        elif not is_open():
            return self.refuse("closed")
        return super().dispatch(request, *args, **kwargs)

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        rate_limits.spend(request, "sign-up")
        return super().post(request, *args, **kwargs)

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(invite=self.invite, is_first=self.is_first, **kwargs)

    def get_success_url(self) -> str:
        return self.invite.campaign.get_absolute_url() if self.invite else super().get_success_url()

    def form_valid(self, form: SignUpForm) -> HttpResponse:
        user = form.save(commit=False)  # hashes the password before the write lock is taken
        try:
            self.create(user)
        except RefusedError:
            return self.refuse("dead-invitation")
        except first_account.AlreadyCreatedError:
            return self.refuse("dead-first-link")
        except IntegrityError:  # taken since the form was checked
            form.add_error("username", USERNAME_TAKEN)
            return self.form_invalid(form)
        login(self.request, user, backend="django.contrib.auth.backends.ModelBackend")
        return super().form_valid(form)

    @transaction.atomic
    def create(self, user: User) -> None:
        """An invitation revoked at the last moment leaves no account behind."""
        if self.is_first:
            first_account.create(user)
        else:
            # Where others can reach the site, a stranger might be first, so only the link makes a host.
            user.is_host = not settings.SITE_URL and first_account.is_awaited()
            user.save()
        if self.invite:
            invitations.accept(self.invite, user)

    def refuse(self, reason: str) -> HttpResponse:
        context = {"reason": reason, "first_is_awaited": first_account.is_awaited()}
        return render(self.request, "accounts/sign_up_refused.html", context, status=403)
