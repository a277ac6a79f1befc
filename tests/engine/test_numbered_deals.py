import json
from pathlib import Path

import pytest

from games.engine.errors import MalformedInputError
from games.engine.shuffle import parse_deal_number
from games.engine.variants import VARIANTS
from tests.support.tables import dealt, table

DATA = Path(__file__).parents[1] / "data"
LAYOUTS = json.loads((DATA / "numbered-deals.json").read_text())
CLASSICS = json.loads((DATA / "classic-deals.json").read_text())["deals"]


@pytest.mark.parametrize("deal", CLASSICS, ids=lambda deal: f"{deal['variant']} {deal['number']}")
def test_a_classic_game_has_pysolfcs_layout(deal):
    variant = VARIANTS[deal["variant"]]
    position = dealt(variant, int(deal["number"])).position
    assert position == table(variant, deal["stock"], **deal["piles"])
    assert position.stock_left == variant.stock_count


def test_every_game_but_the_pentas_has_its_layouts_checked():
    checked = {deal["variant"] for deal in (*LAYOUTS["deals"], *CLASSICS)}
    assert checked >= set(VARIANTS) - {"penta", "penta-fives"}


@pytest.mark.parametrize(
    "layout",
    LAYOUTS["deals"],
    ids=lambda layout: f"{layout['variant']} {layout['number']}",
)
def test_a_deal_matches_pysolfc(layout):
    variant = VARIANTS[layout["variant"]]
    position = dealt(variant, int(layout["number"])).position
    assert [" ".join(position.piles[pile]) for pile in variant.column_piles] == layout["columns"]
    assert " ".join(position.stock) == layout["stock"]


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        ("617", 617),
        ("#617", 617),
        ("MS617", 617),
        ("000617", 617),
        (" 1,234 567 ", 1_234_567),
        ("６１７", 617),
        ("9" * 20, 10**20 - 1),
    ],
)
def test_a_number_is_read_as_people_type_it(typed, number):
    assert parse_deal_number(typed) == number


@pytest.mark.parametrize(
    "typed", ["", "0", "-1", "1.5", "1e3", "six", "ms32000", "1" + "0" * 20, "9" * 5000]
)
def test_anything_else_is_not_a_deal_number(typed):
    with pytest.raises(MalformedInputError):
        parse_deal_number(typed)


@pytest.mark.parametrize(
    ("typed", "number"), [("617.", 617), ("1.234", 1234), ("#1.234.567!", 1234567), ("617。", 617)]
)
def test_a_dot_separates_thousands_or_ends_the_sentence(typed, number):
    assert parse_deal_number(typed) == number


@pytest.mark.parametrize("typed", ["1.5", "617.0", "1.2345", "1234.567", ".617"])
def test_what_may_be_a_fraction_is_no_deal_number(typed):
    with pytest.raises(MalformedInputError, match="whole number"):
        parse_deal_number(typed)
