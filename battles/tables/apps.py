from django.apps import AppConfig


class TablesConfig(AppConfig):
    """Gives the admin's tables an address and a heading. It has nothing to migrate."""

    name = "battles.tables"
    verbose_name = "Unit tables"
