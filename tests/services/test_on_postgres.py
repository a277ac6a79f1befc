import os
import subprocess
import sys
from pathlib import Path

from tests.support.server import ROOT


def test_the_services_behave_the_same_on_postgresql(postgres):
    """Django has one database a process, so this folder runs again in another."""
    here = Path(__file__)
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-pno:cacheprovider", here.parent, f"--ignore={here}"],
        env={**os.environ, "SOLITAIRE_TEST_DATABASE_URL": postgres.new_database()},
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert "violates unique constraint" in postgres.log, "the tests did not reach PostgreSQL"
