import pytest
from django.test import Client

from battles.tables.live import add_missing_stock_units


@pytest.fixture(autouse=True)
def stock_tables(db):
    add_missing_stock_units()


@pytest.fixture
def stranger():
    return Client()
