"""Brings the database up to date, so that every command works on a new data folder."""

from django.conf import settings
from django.core.files import locks
from django.core.management import call_command

from battles.tables.live import add_missing_stock_units


def prepare_database() -> None:
    with (settings.DATA / "migrate.lock").open("a") as turn:
        locks.lock(turn, locks.LOCK_EX)  # two commands may start at once; closing unlocks
        call_command("migrate", verbosity=0, interactive=False)
    add_missing_stock_units()
