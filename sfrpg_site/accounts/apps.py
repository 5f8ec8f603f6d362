from django.apps import AppConfig


class AccountsConfig(AppConfig):
    name = "sfrpg_site.accounts"
