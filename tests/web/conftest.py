import pytest
from django.test import Client


@pytest.fixture(autouse=True)
def stock_tables(stocked):
    """Every test here has them."""


@pytest.fixture
def stranger():
    return Client()
