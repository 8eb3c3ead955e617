"""`manage.py` as the tests run it: seeds repeat, and a password takes no time to hash."""

import gc
import os
import runpy
import sys

from django.contrib.auth.hashers import PBKDF2PasswordHasher

from battles.base import seeds
from tests.support.seeds import RepeatableSeeds

gc.set_threshold(50_000)  # as in the tests themselves
seeds.source = RepeatableSeeds()
PBKDF2PasswordHasher.iterations = 1_000
if os.environ.get("SANDTABLE_TEST_LIGHT"):
    from battles.engine.drivers import calculator, record

    calculator.USUAL_WORK = 2e9  # a heavy battle still refines, but stops at fewer fights
    record.CHART_WORK = 100e6
if sys.argv[1:2] == ["serve"]:
    from battles.sockets import own_worker

    own_worker.COMMAND = (sys.executable, "-m", "tests.support.manage", "worker", "--for-server")
runpy.run_path("manage.py", run_name="__main__")
