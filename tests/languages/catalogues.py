"""The catalogues as tests read them, and the pseudo-locale that is made from them."""

import re
from functools import cache

import polib

from frontend.assets import LOCALE_DIR

PATHS = sorted(LOCALE_DIR.rglob("*.po"))
# What a translation must keep as it is: placeholders, tags and entities.
FIXED = re.compile(r"%\(\w+\)\w|%[%sd]|<[^>]+>|&#?\w+;")
# The pseudo-locale goes by the code of Greek, so Django's and the browser's own words, such as
# the names of months, have no Latin vowel either.
PSEUDO = "el"
_ACCENTED = str.maketrans("aeiouyAEIOUY", "àéïöüýÀÉÏÖÜÝ")


@cache
def entries(path):
    return polib.pofile(str(path))


def forms(entry):
    return list(entry.msgstr_plural.values()) if entry.msgid_plural else [entry.msgstr]


def pseudo(text):
    """English with an accent on every vowel. It is as wide as English."""
    pieces = re.split(f"({FIXED.pattern})", text)
    return "".join(each if n % 2 else each.translate(_ACCENTED) for n, each in enumerate(pieces))


def write_pseudo_locale(folder):
    for source in LOCALE_DIR.glob("de/*/*.po"):
        catalogue = polib.pofile(str(source))
        for unit in (
            "year",
            "month",
            "week",
            "day",
            "hour",
            "minute",
        ):  # Django's Greek lacks them.
            catalogue.append(
                polib.POEntry(msgid=f"%(num)d {unit}", msgid_plural=f"%(num)d {unit}s")
            )
        for entry in catalogue:
            is_pattern = entry.msgctxt == "date format"
            entry.msgstr = entry.msgid if is_pattern else pseudo(entry.msgid)
            if entry.msgid_plural:
                entry.msgstr_plural = {0: entry.msgstr, 1: pseudo(entry.msgid_plural)}
        path = folder / PSEUDO / "LC_MESSAGES" / f"{source.stem}.mo"
        path.parent.mkdir(parents=True, exist_ok=True)
        catalogue.save_as_mofile(str(path))


def worded(message):
    """A pattern that finds a control by its English name, whatever the language of its page."""
    found = {each.msgstr for path in PATHS for each in entries(path) if each.msgid == message}
    assert found, f"No catalogue has {message!r}"
    choices = "|".join(map(re.escape, {message, pseudo(message), *found}))
    return re.compile(f"^\\s*({choices})\\s*$")
