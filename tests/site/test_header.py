import re

import pytest
from django.template import Context, Template

from frontend.assets import STATIC_DIR
from games.models import Player, avatars
from tests.support.stored import new_player

pytestmark = [pytest.mark.django_db, pytest.mark.sqlite_only]


@pytest.mark.parametrize(
    ("path", "marked"),
    [
        ("/", [("page", "Play")]),
        ("/puzzles", [("page", "Puzzles")]),
        ("/leaderboards/penta", [("true", "Leaderboards")]),
        ("/login", []),
        ("/nowhere", []),
    ],
)
def test_the_header_marks_where_the_visitor_is(client, path, marked):
    header = client.get(path).text.partition("</header>")[0]
    assert re.findall(r'aria-current="(\w+)">(\w+)', header) == marked


def drawn(player):
    return Template("{% load assets %}{% avatar player %}").render(Context({"player": player}))


def test_an_avatar_outlasts_a_change_of_name_and_needs_no_query(django_assert_num_queries):
    player = new_player()
    with django_assert_num_queries(0):
        before = drawn(player)
    player.name = "Another"
    assert drawn(player) == drawn(player.avatar) == before


def test_every_part_of_an_avatar_is_in_the_sheet():
    people = [Player(code=f"{number:012}") for number in range(200)]
    pictures = {drawn(each) for each in (*people, Player(computer=3), None)}
    parts = set(re.findall(r'svg#([\w-]+)"', "".join(pictures)))
    assert parts <= set(re.findall(r'id="([\w-]+)"', (STATIC_DIR / "art/icons.svg").read_text()))
    assert len(parts) == len(avatars.PATTERNS) + len(avatars.EMBLEMS) + 2
    assert len(pictures) > 150
