"""What the commands that work on accounts share. Call these once Django is set up."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sfrpg_site.accounts.models import User, UserManager


def accounts() -> "UserManager":
    from sfrpg_site.accounts.models import User
    from sfrpg_site.backups import taking

    taking.refuse_if_empty()
    return User.objects


def account_named(username: str) -> "User":
    from django.core.exceptions import ObjectDoesNotExist
    from django.core.management import CommandError

    try:
        return accounts().get_by_natural_key(username)
    except (ObjectDoesNotExist, UnicodeEncodeError):
        raise CommandError(f"no account has the username {username!r}.") from None
