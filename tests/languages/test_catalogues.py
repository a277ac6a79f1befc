"""No translation is missing, stale, or at odds with its English."""

import re
import shutil
import subprocess
import sys

import polib
import pytest

from frontend.assets import LOCALE_DIR
from tests.languages.catalogues import FIXED, PATHS, entries, forms
from tests.support.processes.programs import find_gettext
from tests.support.processes.server import ROOT

FIX = "Run scripts/translations"
each_catalogue = pytest.mark.parametrize(
    "path", PATHS, ids=lambda path: f"{path.parts[-3]}-{path.stem}"
)


def faults_of(entry, plurals=2):
    if entry.fuzzy or not all(forms(entry)) or len(forms(entry)) not in (1, plurals):
        return ["is not translated"]
    wanted = [fixed_parts(text) for text in (entry.msgid, entry.msgid_plural or entry.msgid)]
    faults = []
    for index, text in enumerate(forms(entry)):
        # The form for one may name its count where English does not.
        if fixed_parts(text) not in wanted[min(index, 1) :]:
            faults.append("has other placeholders or tags")
        # A template puts a translation into its page, and into attributes, unescaped.
        if markup(text) - markup(entry.msgid + entry.msgid_plural):
            faults.append("has a stray sign of markup or formatting")
    return faults


def fixed_parts(text):
    return set(FIXED.findall(text)) - {"%%"}


def markup(text):
    return set(re.findall(r'["<>&%]', FIXED.sub("", text)))


def messages(catalogue):
    return {(each.msgctxt, each.msgid, each.msgid_plural) for each in catalogue}


def test_each_language_has_a_catalogue_for_pages_and_one_for_scripts(settings):
    assert {"en", "de", "es", "fr"} <= dict(settings.LANGUAGES).keys()
    assert len(PATHS) == 2 * (len(settings.LANGUAGES) - 1)


@each_catalogue
def test_every_message_is_translated_with_its_placeholders(path):
    catalogue = entries(path)
    plurals = int(re.search(r"nplurals=(\d)", catalogue.metadata["Plural-Forms"])[1])
    faults = [f"{each.msgid!r} {fault}" for each in catalogue for fault in faults_of(each, plurals)]
    assert len(catalogue) > 100
    assert faults == []


@pytest.mark.parametrize(
    "fields",
    [
        {"msgstr": ""},
        {"msgstr": "<b>%(name)s</b> gewann", "flags": ["fuzzy"]},
        {"msgstr": "<b>%(nom)s</b> gewann"},
        {"msgstr": "<b>%(name)d</b> gewann"},
        {"msgstr": "%(name)s gewann"},
        {"msgstr": '<b>%(name)s</b> "gewann"'},
        {"msgstr": "<b>%(name)s</b> gewann 5 %"},
        {"msgid_plural": "<b>%(name)s</b> won", "msgstr_plural": {0: "<b>%(name)s</b>", 1: ""}},
    ],
)
def test_each_kind_of_fault_is_found(fields):
    assert faults_of(polib.POEntry(msgid="<b>%(name)s</b> won", **fields))


@each_catalogue
def test_the_compiled_catalogue_is_up_to_date(path):
    def translations(catalogue):
        return {(each.msgctxt or None, each.msgid): forms(each) for each in catalogue}

    compiled = polib.mofile(str(path.with_suffix(".mo")))
    assert translations(compiled) == translations(entries(path).translated_entries()), FIX


@pytest.mark.slow
def test_the_catalogues_hold_exactly_the_messages_of_the_source(tmp_path):
    find_gettext()
    for folder in ("frontend", "games", "solitaire_site"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("__py*"))
    command = [sys.executable, "-m", "frontend.catalogues"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr
    for path in PATHS:
        fresh = tmp_path / "frontend" / "locale" / path.relative_to(LOCALE_DIR)
        assert messages(entries(path)) == messages(entries(fresh)), FIX
