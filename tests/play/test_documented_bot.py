"""The quick tier's game on a real server."""

import re
import subprocess
import sys

from tests.support.processes.server import NO_WORKER, ROOT, Server


def test_the_bot_in_the_docs_plays_a_game():
    code = re.search(r"```python\n(.*?)```", (ROOT / "docs" / "api.md").read_text(), re.DOTALL)[1]
    with Server(NO_WORKER) as server:
        command = [sys.executable, "-c", code.replace(":8000", f":{server.port}")]
        done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert re.fullmatch(r"(won|lost|resigned) \d+\n", done.stdout), done.stderr
