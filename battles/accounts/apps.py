from importlib import import_module

from django.apps import AppConfig


class AccountsConfig(AppConfig):
    name = "battles.accounts"

    def ready(self) -> None:
        import_module("battles.accounts.signals")
