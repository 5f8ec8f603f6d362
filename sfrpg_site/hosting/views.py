from django.core.exceptions import PermissionDenied
from django.http import FileResponse, HttpRequest, HttpResponseBase
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from characters.web import rate_limits
from characters.web.http import require_get_or_post, signed_in_user
from sfrpg_site.accounts import phones
from sfrpg_site.accounts.forms import OwnPasswordForm
from sfrpg_site.backups.errors import StorageError
from sfrpg_site.hosting import download, status


@require_get_or_post
@sensitive_post_parameters()
@never_cache
def overview(request: HttpRequest) -> HttpResponseBase:
    if not signed_in_user(request).is_host:
        raise PermissionDenied
    form = OwnPasswordForm(request)
    if form.is_bound:
        rate_limits.spend(request, "sign-in")
    if form.is_valid():
        rate_limits.spend(request, "exporting")
        name = f"sfrpg-backup-{timezone.localtime():%Y-%m-%d-%H%M}.zip"
        try:
            # The type is given, because Windows's registry has another name for it.
            return FileResponse(
                download.fresh_backup(), as_attachment=True, filename=name, content_type="application/zip"
            )
        except StorageError as error:
            form.add_error(None, f"No backup was made: {error}")
    return render(
        request,
        "hosting/overview.html",
        status.overview() | {"form": form, "has_switch": bool(phones.switch)},
    )
