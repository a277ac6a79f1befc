import os
import subprocess
import sys

from tests.support.processes.server import ROOT


def test_the_features_behave_the_same_on_postgresql(postgres):
    """Django has one database a process, so the quick tier's ORM tests run again in another."""
    logged = len(postgres.log)
    env = {name: value for name, value in os.environ.items() if "XDIST" not in name}
    env["SOLITAIRE_TEST_DATABASE_URL"] = postgres.new_database()
    command = [sys.executable, "-m", "pytest", "-q", "-pno:cacheprovider", "-m", "orm"]
    done = subprocess.run(command, env=env, cwd=ROOT, capture_output=True, text=True, timeout=900)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "one_event_per_version" in postgres.log[logged:], "the tests did not reach PostgreSQL"
