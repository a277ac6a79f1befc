import os
import subprocess
import sys
from pathlib import Path

from tests.support.server import ROOT

MODULES = ("merging", "account_page", "entering", "moderation")


def test_accounts_behave_the_same_on_postgresql(postgres):
    """Django has one database a process, so these modules run again in another."""
    paths = [Path(__file__).with_name(f"test_{name}.py") for name in MODULES]
    logged = len(postgres.log)
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-pno:cacheprovider", *paths],
        env={**os.environ, "SOLITAIRE_TEST_DATABASE_URL": postgres.new_database()},
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert "one_event_per_version" in postgres.log[logged:], "the tests did not reach PostgreSQL"
