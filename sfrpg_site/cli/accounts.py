"""What the commands that work on accounts share."""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sfrpg_site.accounts.models import User


class UnknownAccountError(Exception):
    pass


def with_accounts(command: str, work: Callable[[], None]) -> int:
    """Runs `work` on the installation's database, and returns the exit status."""
    import django
    from django.core.exceptions import ImproperlyConfigured
    from django.db import DatabaseError, connection

    os.environ["DJANGO_SETTINGS_MODULE"] = "sfrpg_site.settings.server"
    try:
        django.setup()
        if connection.vendor == "sqlite":
            Path(connection.settings_dict["NAME"]).stat()  # connecting would create an empty one
        work()
    except (ImproperlyConfigured, UnknownAccountError) as error:
        problem = str(error)
    except (DatabaseError, OSError) as error:
        cause = " ".join(str(error).split())
        problem = f"cannot read the accounts: {cause}. Use the environment variables that the server has."
    else:
        return 0
    print(f"sfrpg {command}: {problem}", file=sys.stderr)
    return 1


def account_named(username: str) -> "User":
    from sfrpg_site.accounts.models import User

    try:
        return User.objects.get_by_natural_key(username)
    except (User.DoesNotExist, UnicodeEncodeError):
        raise UnknownAccountError(f"no account has the username {username!r}.") from None
