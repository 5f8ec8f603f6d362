"""Reset links, which a host hands over in person. Django's token dies with the password that it replaces."""

from typing import Any

from axes.utils import reset as clear_lockout
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.tokens import default_token_generator
from django.contrib.auth.views import INTERNAL_RESET_SESSION_TOKEN, PasswordResetConfirmView
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from characters.web.http import address_for_others, require_get_or_post, signed_in_user
from sfrpg_site.accounts.forms import NewPasswordForm, ResetLinkForm
from sfrpg_site.accounts.models import User


def path_for(user: User) -> str:
    account = urlsafe_base64_encode(str(user.pk).encode())
    return reverse("accounts:reset-password", args=[account, default_token_generator.make_token(user)])


def hours_valid() -> int:
    return settings.PASSWORD_RESET_TIMEOUT // 3600


@require_get_or_post
@sensitive_post_parameters()
@never_cache
def issue(request: HttpRequest) -> HttpResponse:
    if not signed_in_user(request).is_host:
        raise PermissionDenied
    form = ResetLinkForm(request)
    context: dict[str, Any] = {"form": form, "hours": hours_valid()}
    if form.is_valid():
        person = form.cleaned_data["account"]
        context |= {"person": person, "address": address_for_others(request, path_for(person))}
    return render(request, "accounts/reset_links.html", context)


class ResetPasswordView(PasswordResetConfirmView):
    form_class = NewPasswordForm
    template_name = "accounts/reset_password.html"
    http_method_names = ["get", "head", "post"]

    def render_to_response(self, context: dict[str, Any], **options: Any) -> HttpResponse:
        return super().render_to_response(context, status=200 if self.validlink else 403, **options)

    def form_valid(self, form: NewPasswordForm) -> HttpResponse:
        unchanged = User.objects.filter(pk=form.user.pk, password=form.user.password)
        user = form.save(commit=False)
        if not unchanged.update(password=user.password):  # the link was used twice at once
            self.validlink = False
            return self.render_to_response(self.get_context_data())
        del self.request.session[INTERNAL_RESET_SESSION_TOKEN]
        clear_lockout(username=user.key)
        login(self.request, user, backend="django.contrib.auth.backends.ModelBackend")
        messages.success(self.request, "Your password is changed, and your other devices are signed out.")
        return redirect("home")
