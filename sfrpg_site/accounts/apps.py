from django.apps import AppConfig
from django.db import connection
from django.db.backends.signals import connection_created


class AccountsConfig(AppConfig):
    name = "sfrpg_site.accounts"

    def ready(self) -> None:
        if connection.vendor == "postgresql":  # or psycopg may not be installed
            from sfrpg_site.accounts.nul_bytes import replace_nul_bytes

            connection_created.connect(replace_nul_bytes)
