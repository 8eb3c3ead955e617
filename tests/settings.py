"""The real settings on a throwaway data folder."""

import atexit
import os
import shutil
import tempfile

os.environ["SANDTABLE_DATA"] = tempfile.mkdtemp(prefix="sandtable-tests-")
atexit.register(shutil.rmtree, os.environ["SANDTABLE_DATA"], ignore_errors=True)
# Before numba is imported: compiled rules then raise on an index out of bounds.
os.environ.setdefault("NUMBA_BOUNDSCHECK", "1")

from sandbox.settings import *  # noqa: E402, F403

ALLOWED_HOSTS = ["testserver", "localhost"]
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
