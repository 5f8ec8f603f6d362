"""Typed access to what the middleware puts on a request."""

from typing import TYPE_CHECKING, TypeAlias

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest

if TYPE_CHECKING:
    # django-stubs resolves this to AUTH_USER_MODEL, which lives on a higher floor.
    from django.contrib.auth.models import _User

    User: TypeAlias = _User
else:
    from django.contrib.auth.base_user import AbstractBaseUser as User


def signed_in_user(request: HttpRequest) -> User:
    if not request.user.is_authenticated:
        raise PermissionDenied
    return request.user
