import gc
import os
from pathlib import Path

import pytest
from django.test import Client
from hypothesis import HealthCheck, settings

from battles.base import seeds
from tests.support.seeds import VARIABLE, RepeatableSeeds, restart

pytest_plugins = [f"tests.support.{name}" for name in ("slow", "stock", "work", "worker")]

gc.set_threshold(50_000)  # at the default, collecting takes a seventh of the time

# These download packages, so they run only when named: `make test-package`, `make test-install`.
collect_ignore = ["install"]

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.register_profile("thorough", settings.get_profile("quick"), max_examples=2_000)
settings.load_profile("quick")


@pytest.fixture
def stranger():
    return Client()


def pytest_addoption(parser):
    parser.addoption("--rewrite-playthroughs", action="store_true")
    parser.addoption("--dice", type=int, default=1, help="which sequence of seeds each test gets")


def pytest_sessionstart():
    os.environ[VARIABLE] = str(Path(os.environ["SANDTABLE_DATA"]) / "seeds.txt")
    seeds.source = RepeatableSeeds()


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    restart(item.config.getoption("--dice"))  # for the fixtures that several tests share


@pytest.fixture(autouse=True)
def repeatable_seeds(pytestconfig):
    """After those shared fixtures, so that a test's dice are the same whether it came first."""
    restart(pytestconfig.getoption("--dice"))
