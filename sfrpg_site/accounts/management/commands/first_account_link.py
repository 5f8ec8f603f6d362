from typing import Any

from django.core.management.base import BaseCommand, CommandError

from sfrpg_site.accounts import first_account


class Command(BaseCommand):
    help = "Prints the link that creates the first account, for hosts who do not use `sfrpg serve`."

    def handle(self, *args: Any, **options: Any) -> str:
        if link := first_account.link():
            return link
        raise CommandError("An account exists already. Others join by a campaign's invitation.")
