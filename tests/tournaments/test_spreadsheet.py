import csv
import io

import pytest

from games.models import Player
from games.tournaments.spreadsheet import as_text
from tests.friends.people import crowd, tournament_of
from tests.tournaments.helpers import Visitor


@pytest.mark.parametrize(
    "name",
    ["=1+1", "+44 20", "-x", "@SUM(A1)", "007", "1-2", "1e5", "TRUE", "May 5", "sept-2", "＝1"],
)
def test_a_name_that_a_spreadsheet_would_convert_is_marked_as_text(name):
    assert as_text(name) == f"'{name}"


@pytest.mark.parametrize(
    "name", ["Ada", "Zoë", "שלום", "May", "Mark 2 Brown", "Amber Fox 12", "a=b"]
)
def test_any_other_name_is_left_alone(name):
    assert as_text(name) == name


def test_no_formula_follows_a_semicolon():
    assert as_text("a;=1; +2;b") == "a;'=1;' +2;b"


def test_the_file_reads_back_with_a_row_for_each_player(ada):
    code = ada.host(name='Zoë’s "cup"; 2027')
    ada.do("me", name='Zoë, "the" 1st')
    moves = sum(game.moves for game in ada.score(code, 1, 2))
    [game] = Visitor().join(code, "=1+1").score(code, 1)
    ada.do(f"tournaments/{code}/close")
    response = Visitor().get(f"/tournament/{code}/standings.csv")
    assert response["Content-Disposition"] == 'attachment; filename="zoes-cup-2027-standings.csv"'
    assert response.content.startswith(b"\xef\xbb\xbf")
    assert list(csv.reader(io.StringIO(response.content.decode("utf-8-sig")))) == [
        ["Rank", "Player", "Total", "Deal 1", "Deal 2", "Moves"],
        ["1", 'Zoë, "the" 1st', "3", "1", "2", str(moves)],
        ["2", "'=1+1", "1", "1", "", str(game.moves)],
    ]


def test_the_file_is_the_same_in_every_language(client, db):
    tournament = tournament_of(None, *crowd(1), status="finished")
    Player.objects.update(is_name_hidden=True)
    path = f"{tournament.get_absolute_url()}/standings.csv"
    german = client.get(path, headers={"Accept-Language": "de"})
    assert "A former player" in german.text
    assert german.content == client.get(path).content
