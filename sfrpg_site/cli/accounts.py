"""What the commands that work on accounts share. Call these once Django is set up."""

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sfrpg_site.accounts.models import User, UserManager


def accounts() -> "UserManager":
    from django.core.management import CommandError
    from django.db import connection

    from sfrpg_site.accounts.models import User

    name = connection.settings_dict["NAME"]
    if connection.vendor == "sqlite" and not Path(name).exists():  # connecting would create an empty one
        raise CommandError(f"there is no database at {name}. Use the server's environment variables.")
    return User.objects


def account_named(username: str) -> "User":
    from django.core.exceptions import ObjectDoesNotExist
    from django.core.management import CommandError

    try:
        return accounts().get_by_natural_key(username)
    except (ObjectDoesNotExist, UnicodeEncodeError):
        raise CommandError(f"no account has the username {username!r}.") from None
