import os
import time

from solitaire_site.middleware.static_files import drop_unused_folders, without_jsdoc


def test_static_folders_that_no_server_uses_are_dropped(settings, tmp_path):
    for name, hours in (("ours", 99), ("another servers", 2), ("old", 25)):
        (tmp_path / name / "js").mkdir(parents=True)
        os.utime(tmp_path / name, (time.time() - hours * 3600,) * 2)
    settings.STATIC_ROOT = tmp_path / "ours"
    drop_unused_folders()
    assert {each.name for each in tmp_path.iterdir()} == {"ours", "another servers"}


def test_a_script_loses_its_jsdoc_and_keeps_its_lines():
    script = b'/**\n * A.\n */\nconst a = "/** b */";\n  /** @type {C} */ (c).d = 1 /* e */;\n'
    assert without_jsdoc(script) == b'\n\n\nconst a = "/** b */";\n (c).d = 1 /* e */;\n'
