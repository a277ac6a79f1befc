import re
from html import unescape
from io import BytesIO
from urllib.parse import unquote

import pytest
from django.test import Client
from django.utils import translation
from PIL import Image

from frontend.assets import STATIC_DIR
from games.deals import deals
from games.deals.pictures import sample_picture
from games.deals.preview_image import draw_opening
from games.engine.position import Position
from games.engine.variants import EIGHT_OFF, PENTA, SIXTY_THIEVES, VARIANTS
from games.fair_play.visible import VisibleCards
from games.models import Deal
from tests.support.results import result
from tests.support.stored import new_player
from tests.support.visitors import play

pytestmark = pytest.mark.django_db


def unfolded(client, deal):
    page = client.get(deal.get_absolute_url()).text
    tags = dict(re.findall(r'<meta property="og:([\w:]+)" content="([^"]*)"', page))
    return tags, client.get(tags["image"]).content


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=list(VARIANTS))
def test_a_share_link_has_a_title_and_a_picture_of_its_own_cards(client, variant):
    tags, png = unfolded(client, deals.get_or_create_numbered(variant, 617))
    assert tags["title"] == f"{variant.name}, deal #617"
    assert tags["image"].startswith("http://testserver/")
    picture = Image.open(BytesIO(png))
    assert picture.size == (int(tags["image:width"]), int(tags["image:height"]))

    other = Image.open(BytesIO(unfolded(client, deals.get_or_create_numbered(variant, 1))[1]))
    cards = (0, 190, *picture.size)
    assert picture.crop(cards).tobytes() != other.crop(cards).tobytes()


def test_a_preview_is_in_its_readers_language_and_each_address_has_one_picture(client):
    deal, german = deals.get_or_create_numbered(PENTA, 617), Client(HTTP_ACCEPT_LANGUAGE="de-AT")
    german_tags, german_png = unfolded(german, deal)
    tags, png = unfolded(client, deal)
    assert (tags["title"], german_tags["title"]) == (
        "Penta, deal #617",
        "Penta, Verteilung Nr.\xa0617",
    )
    assert german.get(tags["image"]).content == png != german_png
    assert client.get(german_tags["image"]).content == german_png
    assert client.get(tags["image"], {"language": "../x"}).content == png
    with translation.override("de"):
        assert str(deal) == "Penta deal #617"


def test_a_picture_of_a_table_keeps_no_earlier_readers_words():
    sample_picture(SIXTY_THIEVES)
    with translation.override("de"):
        assert sample_picture(SIXTY_THIEVES)["variant"]["title"] == "Sechzig Räuber"


def test_the_picture_shows_the_cells_and_the_deepest_cards():
    def drawn(cards):
        return draw_opening(VisibleCards.face_up(Position.deal(EIGHT_OFF, cards)), "deal")

    cards = EIGHT_OFF.shuffled(1)
    for place in (46, 50):  # The ends of the last two columns, and the last two cells.
        swapped = (*cards[:place], cards[place + 1], cards[place], *cards[place + 2 :])
        assert drawn(swapped) != drawn(cards)


@pytest.mark.parametrize("game", ["klondike", "yukon", "golf", "tripeaks", "pyramid", "scorpion"])
def test_the_picture_changes_with_the_last_cards_shown_and_with_no_hidden_one(game):
    variant = VARIANTS[game]
    cards, last = variant.shuffled(1), len(variant.dealt) - 1

    def drawn(one, other):
        swapped = list(cards)
        swapped[one], swapped[other] = cards[other], cards[one]
        return draw_opening(VisibleCards.face_up(Position.deal(variant, swapped)), "deal")

    plain, hidden = drawn(0, 0), 51 if variant.stock_count else 0
    assert drawn(last, hidden) != plain
    assert drawn(hidden, abs(hidden - 1)) == plain
    if variant.stock.starts_waste or variant.stock.shows_next:
        assert drawn(last + 1, hidden) != plain


def test_the_manifest_names_icons_of_the_sizes_it_states(client):
    icons = client.get("/manifest.webmanifest").json()["icons"]
    assert {icon["sizes"] for icon in icons} == {"192x192", "512x512"}
    for icon in icons:
        with Image.open(STATIC_DIR / icon["src"].split("/", 3)[3]) as image:
            assert f"{image.width}x{image.height}" == icon["sizes"]


def test_a_deal_is_called_winnable_only_once_it_has_been_solved(client):
    deal = deals.get_or_create_numbered(PENTA, 9)
    unchecked = client.get(deal.get_absolute_url()).text
    assert "may have no win" in unchecked
    assert "Difficulty" not in unchecked

    Deal.objects.filter(pk=deal.pk).update(effort=10**9)
    solved = client.get(deal.get_absolute_url()).text
    assert "may have no win" not in solved
    assert "Difficulty: <strong>very hard</strong>" in solved


def test_a_challenge_explains_itself_and_leads_a_newcomer_through_the_guided_game(client):
    deal = deals.new_sealed_deal(PENTA)
    Deal.objects.update(effort=1, grade="easy")
    sent = result(deal, 84, moves=237, player=new_player('Ada "<L>"'))
    link = f"{sent.deal.get_absolute_url()}?beat={sent.code}"
    table = f"{sent.deal.get_absolute_url()}/play?beat={sent.code}"

    def main_button():
        page = client.get(link).text
        assert not re.search("sealed|solver|server|seed", re.sub(r"<[^>]*>", "", page))
        [address] = re.findall(r'class="button primary[^"]*" href="([^"]+)"', page)
        return unquote(address)

    tags = dict(re.findall(r'property="og:(\w+)" content="([^"]*)"', client.get(link).text))
    assert unescape(tags["title"]) == '\u2068Ada "<L>"\u2069 challenges you to a game of solitaire'
    assert "84 of 104 cards, in 237 moves" in tags["description"]
    assert main_button() == f"/learn?next={table}"
    play(client)
    assert main_button() == table
