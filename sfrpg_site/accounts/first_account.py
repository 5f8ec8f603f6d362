"""The link that creates the first account while sign-up is closed."""

from django.conf import settings
from django.db import IntegrityError, transaction
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac

from sfrpg_site.accounts.models import User


class AlreadyCreatedError(Exception):
    pass


def _token() -> str:
    """Derived from the secret key, so that every process agrees on it and nothing is stored."""
    return salted_hmac("first-account", "", algorithm="sha256").hexdigest()[:32]


def is_awaited() -> bool:
    return not User.objects.exists()


def link() -> str | None:
    return f"{settings.SITE_URL}{reverse('accounts:sign-up')}?first={_token()}" if is_awaited() else None


def admits(token: str) -> bool:
    return constant_time_compare(token, _token()) and is_awaited()


def create(user: User) -> None:
    """Where two transactions can both see an empty table, the constraint on `is_first` stops the second."""
    user.is_first = user.is_host = True
    try:
        with transaction.atomic():
            if not is_awaited():
                raise AlreadyCreatedError
            user.save()
    except IntegrityError as error:
        raise AlreadyCreatedError from error
