"""Runs the audit in a process of its own, on a server's database."""

import json
import os
import subprocess
import sys
from typing import Any

import django

from tests.support.processes.server import Server


def audit(server: Server) -> dict[str, Any]:
    """`logs` has each game's command ids, and `faults` whatever disagrees with the logs."""
    command = [sys.executable, "-m", "tests.support.processes.run_audit"]
    found: dict[str, Any] = json.loads(subprocess.check_output(command, env=server.env))
    return found


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "solitaire_site.settings"
    django.setup()
    from tests.support.audit import read_audit

    print(json.dumps(read_audit()))
