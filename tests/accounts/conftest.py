import pytest

from battles.tables.live import add_missing_stock_units


@pytest.fixture
def stock_tables(db):
    add_missing_stock_units()


@pytest.fixture(autouse=True)
def quick_clients(settings):
    """Or each new client would begin by listing every static file."""
    settings.WHITENOISE_AUTOREFRESH = True
