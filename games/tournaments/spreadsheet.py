"""The standings as a CSV file."""

import csv
import io
import re

from django.utils import translation

from games.models import Tournament
from games.tournaments.standings import Row

_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_DATE_OR_FLAG = re.compile(rf"({_MONTHS})[a-z]*\W*\d[\d\W]*|true|false", re.IGNORECASE)
# Where the list separator is a semicolon, a spreadsheet starts a new cell at one, quoted or not.
_FORMULA_AFTER_SEMICOLON = re.compile(r';(?=[\s"]*[=+\-@])')


def as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from reading a name as a formula, a number or a date."""
    is_plain = name[:1].isalpha() and not _DATE_OR_FLAG.fullmatch(name)
    return ("" if is_plain else "'") + _FORMULA_AFTER_SEMICOLON.sub(";'", name)


def standings_file(tournament: Tournament, rows: list[Row]) -> bytes:
    """Programs read it, so it is in English for everyone."""
    text = io.StringIO()
    writer = csv.writer(text)
    deals = (f"Deal {place}" for place in range(1, tournament.deal_count + 1))
    writer.writerow(("Rank", "Player", "Total", *deals, "Moves"))
    with translation.override(None):
        writer.writerows(
            (row.rank, as_text(row.name), row.total, *row.scores, row.moves) for row in rows
        )
    return text.getvalue().encode("utf-8-sig")  # Excel needs the mark to read it as UTF-8.
