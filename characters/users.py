"""The user model, as a type. It lives in a higher layer."""

from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    # django-stubs resolves this to AUTH_USER_MODEL.
    from django.contrib.auth.models import _User

    User: TypeAlias = _User
else:
    from django.contrib.auth.base_user import AbstractBaseUser as User  # noqa: F401
