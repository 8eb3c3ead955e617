"""The slowest tests, which `make test` leaves to `make test-all` to keep CI short.

Each repeats, for more games or visitors, a check that a quicker test also makes.
"""

import os
from fnmatch import fnmatchcase

SLOW = (
    "tests/accounts/test_access.py::test_every_route_keeps_to_its_rule?browser?",
    "tests/browser/test_accessibility.py::test_the_builder_and_playback*-civrev?",
    "tests/browser/test_accessibility.py::test_the_builder_and_playback*-medieval?",
    "tests/browser/test_accessibility.py::test_the_builder_and_playback*-warcraft2?",
    "tests/browser/test_accessibility.py::test_nothing_spills_off_a_phone*-civrev?",
    "tests/browser/test_accessibility.py::test_nothing_spills_off_a_phone*-medieval?",
    "tests/browser/test_accessibility.py::test_nothing_spills_off_a_phone*-warcraft2?",
)
# On PostgreSQL only these run again: they lock, migrate, queue or pass messages.
KEPT_ON_POSTGRESQL = (
    "tests/accounts/test_leaving.py*",
    "tests/command/*",
    "tests/fights/test_charting.py*",
    "tests/friends/*",
    "tests/jobs/*",
    "tests/limits/*",
    "tests/models/*",
    "tests/saved/*",
    "tests/sockets/*",
    "tests/stored/*everything_opens?0010?",
    "tests/stored/*everything_opens?0020?",
    "tests/tables/test_stock.py*",
)


def pytest_collection_modifyitems(config, items):
    if not os.environ.get("SANDTABLE_TEST_QUICK"):
        return
    repeating = config.getoption("--only-stateful", False)

    def is_kept(item):
        patterns = KEPT_ON_POSTGRESQL if repeating else SLOW
        return any(fnmatchcase(item.nodeid, pattern) for pattern in patterns) == repeating

    config.hook.pytest_deselected(items=[item for item in items if not is_kept(item)])
    items[:] = filter(is_kept, items)
