"""The site's settings, kept away from the data and servers of whoever runs the tests."""

import atexit
import os
import shutil
import tempfile

import dj_database_url

from tests.support.processes.server import SITE_VARIABLES

for _name in SITE_VARIABLES:
    os.environ.pop(_name, None)
os.environ["SOLITAIRE_DATA_DIR"] = tempfile.mkdtemp(prefix="solitaire-tests-")
atexit.register(shutil.rmtree, os.environ["SOLITAIRE_DATA_DIR"], ignore_errors=True)

from solitaire_site.settings import *  # noqa: E402, F403

POOL_SIZE = 0  # No reserve, so that a test can take every deal that it has put in the pool.
CHECKS_PLAY = False  # Tests replay the solver's wins at full speed.
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]  # Real ones are slow.
# Tests in this process have no worker, so the solver runs in the call. Real servers queue.
QUEUED_TASKS = TASKS  # noqa: F405
_IMMEDIATE = "django_tasks.backends.immediate.ImmediateBackend"
TASKS = {"default": {**QUEUED_TASKS["default"], "BACKEND": _IMMEDIATE}}
# A file, so that the threads of a site in this process can share it.
DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}  # noqa: F405
DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"  # noqa: F405

if _url := os.environ.get("SOLITAIRE_TEST_DATABASE_URL"):
    DATABASES = {"default": dj_database_url.parse(_url)}
