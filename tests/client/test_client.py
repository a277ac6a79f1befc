"""Runs the client's unit tests under the Node that comes with Playwright."""

import json
import os
import re
import subprocess
from pathlib import Path

import playwright
import pytest

from frontend.assets import STATIC_DIR, module_graph
from games.engine.variants import VARIANTS
from tests.client.cases import write_cases
from tests.client.offline_cases import hasty_games

NODE = Path(playwright.__file__).parent / "driver" / "node"
TEST_FILES = sorted(Path(__file__).parent.rglob("*.test.js"))
TIMEOUT_SECONDS = 180


@pytest.fixture(scope="module")
def cases(tmp_path_factory):
    folder = tmp_path_factory.mktemp("client-cases")
    write_cases(folder)
    hasty = {variant.id: hasty_games(variant) for variant in VARIANTS.values()}
    (folder / "hasty_games.json").write_text(json.dumps(hasty))
    return folder


@pytest.mark.parametrize("path", TEST_FILES, ids=lambda path: path.name)
def test_under_node(path, cases):
    done = subprocess.run(
        [NODE, "--test", "--test-reporter=tap", path],
        env=os.environ | {"CLIENT_CASES": str(cases)},
        capture_output=True,
        text=True,
        timeout=TIMEOUT_SECONDS,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    # Node reports a file with no tests as one that passed, under the file's name.
    assert re.search(r"^ok \d+ - (?!.*\.test\.js$)", done.stdout, re.MULTILINE), "no test ran"


def test_pages_preload_every_module_that_they_import():
    templates = (STATIC_DIR.parent / "templates").rglob("*.html")
    entries = {
        entry
        for template in templates
        for entry in re.findall(r'{% module "(.+?)" %}', template.read_text(encoding="utf-8"))
    }
    modules = {path.relative_to(STATIC_DIR).as_posix() for path in STATIC_DIR.rglob("*.js")}
    for entry in entries:
        preloaded = {(STATIC_DIR / name).resolve() for name in module_graph(entry)}
        for path in preloaded:
            source = path.read_text(encoding="utf-8")
            imports = re.findall(r'^import\b[^;]*?"([^"]+)"', source, re.MULTILINE)
            assert {(path.parent / name).resolve() for name in imports} <= preloaded, path
    fetched_later = {"js/friends/result_part.js", "js/offline/prepare.js", "js/races/waiting.js"}
    unused = modules.difference(*map(module_graph, entries | fetched_later))
    # Two plain scripts, and JSDoc.
    assert unused == {"js/common/theme.js", "js/offline/worker.js", "js/common/types.js"}
