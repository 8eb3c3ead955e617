"""Brings the database up to date, so that every command works on a new data folder."""

from django.core.management import call_command

from battles.tables.live import add_missing_stock_units


def prepare_database() -> None:
    call_command("migrate", verbosity=0, interactive=False)
    add_missing_stock_units()
