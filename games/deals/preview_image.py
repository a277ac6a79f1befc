"""Draws an opening layout as a PNG, in the style of the table's compact cards."""

from collections.abc import Sequence
from functools import cache
from io import BytesIO
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from PIL import Image, ImageDraw, ImageFont

from frontend.assets import STATIC_DIR
from games.engine.cards import FACE_DOWN, card_name
from games.engine.position import Pile
from games.engine.variants import WASTE, Variant
from games.fair_play.visible import VisibleCards

SIZE = (1200, 630)
_MARGIN = 44
_HEADING_WIDTH = 880  # The stock and the waste may lie beside it.
_TABLE_TOP = 190
_SIGN_HEIGHT = 40
_PANEL_WIDTH, _PANEL_SLOTS = 304, 4  # For cells and foundations, and how many go in a row.
_FELT, _PAPER, _GOLD, _BACK = "#1a6446", "#fffdf7", "#f0c964", "#9c2331"
_INKS = {"S": "#191c22", "H": "#c41e2a", "C": "#191c22", "D": "#c41e2a"}  # As in suits.png.
_DIRECTIONS = {"up": (_GOLD, "#20190a", 0), "down": ("#12294a", "#d6e9ff", 180)}
_SMOOTHING = 3  # Pillow's shapes have hard edges, so cards are drawn large and then reduced.
# In card widths: a card's height, and how much shows of one that is covered.
_ASPECT, _BACK_STEP, _LEAST_STEP, _MOST_STEP = 1.4, 0.14, 0.48, 0.72


class _Fit(NamedTuple):
    left: float
    pitch: float  # From one column to the next.
    width: int
    step: float  # From a face-up card to the next, or from one row of places to the next.


def draw_opening(opening: VisibleCards, label: str) -> bytes:
    variant = opening.variant
    picture = Image.new("RGB", SIZE, _FELT)
    pen = ImageDraw.Draw(picture)
    pen.text((_MARGIN, 100), variant.title, _PAPER, _font("fraunces-600", 72), anchor="ls")
    subtitle = label[0].upper() + label[1:] + " · " + _("Solitaire at Patience Hall")
    size = min(32, int(32 * _HEADING_WIDTH / _font("fraunces-600", 32).getlength(subtitle)))
    pen.text((_MARGIN, 150), subtitle, _GOLD, _font("fraunces-600", size), anchor="ls")

    shown = (WASTE, variant.stock_pile)
    faces = [opening.piles[pile][-1] for pile in shown if pile is not None and opening.piles[pile]]
    # With few columns there is room for the stock at the end of their row. With no stock, the
    # cells and the foundations go there.
    stock_slots = 1.4 + len(faces) if variant.stock_count and _across(variant) < 8 else 0
    has_panel = bool(variant.cells) or not (variant.stock_count or _across(variant) > 8)
    span = SIZE[0] - 2 * _MARGIN - has_panel * (_PANEL_WIDTH + _MARGIN)
    is_two_way = len({build.direction for build in variant.columns}) > 1
    top = _TABLE_TOP + is_two_way * (_SIGN_HEIGHT + 40)
    fit = _fit(opening, span, SIZE[1] - _MARGIN - top, stock_slots)

    for pile in variant.column_piles:
        across, row = variant.places[pile - 1] if variant.places else (2 * (pile - 1), 0)
        x, y = int(fit.left + across / 2 * fit.pitch), top + row * fit.step
        if is_two_way:
            sign = _direction_sign(variant.builds[pile].direction, fit.width)
            picture.paste(sign, (x, top - _SIGN_HEIGHT - 8), sign)
        for card in opening.piles[pile]:
            image = _back(fit.width) if card == FACE_DOWN else _face(card, fit.width)
            picture.paste(image, (x, int(y)), image)
            y += fit.width * _BACK_STEP if card == FACE_DOWN else fit.step
    if has_panel:
        cells = [opening.piles[pile] for pile in variant.cell_piles]
        below = _draw_slots(picture, _("Cells"), cells, top) if cells else top
        if variant.foundations:
            _draw_slots(picture, _("Foundations"), [()] * len(variant.foundations), below)
    if variant.stock_count:
        images = [*(_face(card, fit.width) for card in faces), _back(fit.width, opening.stock_left)]
        y = top if stock_slots else _TABLE_TOP - 22 - images[0].height
        for place, image in enumerate(images, start=-len(images)):
            picture.paste(image, (int(SIZE[0] - fit.left + place * fit.pitch), y), image)

    file = BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()


def _across(variant: Variant) -> float:
    """The width of the columns, in cards."""
    if variant.places:
        return max(place.across for place in variant.places) / 2 + 1
    return len(variant.columns)


def _fit(opening: VisibleCards, span: int, height: int, stock_slots: float) -> _Fit:
    """The largest cards that fit. Deep columns close up, but never over a card's index."""
    variant = opening.variant
    columns = [opening.piles[pile][:-1] for pile in variant.column_piles]
    # For each column, the face-down and the face-up cards or rows that lie above its last card.
    depths = [(cards.count(FACE_DOWN), len(cards) - cards.count(FACE_DOWN)) for cards in columns]
    depths += [(0, place.row) for place in variant.places]
    slots = _across(variant) + stock_slots
    tallest = max(_ASPECT + down * _BACK_STEP + up * _LEAST_STEP for down, up in depths)
    width = int(min(span / slots * 0.92, height / tallest))
    steps = [(height - width * (_ASPECT + down * _BACK_STEP)) / up for down, up in depths if up]
    # Places touch, or the pips of the cards that they cover would show between them.
    pitch = min(span / slots, width if variant.places else width * 1.25)
    left = _MARGIN + (span - slots * pitch) / 2
    return _Fit(left, pitch, width, min([width * _MOST_STEP, *steps]))


def _draw_slots(picture: Image.Image, name: str, piles: Sequence[Pile], top: int) -> int:
    """A named block of piles in the panel beside the columns. Returns where the next may start."""
    left, pitch = SIZE[0] - _MARGIN - _PANEL_WIDTH, _PANEL_WIDTH // _PANEL_SLOTS
    ImageDraw.Draw(picture).text((left, top + 20), name, _GOLD, _font("fraunces-600", 26), "ls")
    width, y = int(pitch * 0.92), top
    for index, cards in enumerate(piles):
        image = _face(cards[-1], width) if cards else _slot(width)
        row, column = divmod(index, _PANEL_SLOTS)
        y = top + 32 + row * (image.height + 8)
        picture.paste(image, (left + column * pitch, y), image)
    return y + int(width * _ASPECT) + 22


def _slot(width: int) -> Image.Image:
    return _blank(width, "#14523a", "#7fae98")[0].reduce(_SMOOTHING)


def _face(card: str, width: int) -> Image.Image:
    image, pen = _blank(width)
    unit, suit = image.width, card[1]
    label = card_name(card)[:-1]
    pen.text((unit * 0.07, unit * 0.42), label, _INKS[suit], _font("bitter-700", unit * 0.44), "ls")
    for x, y, size in ((0.62, 0.1, 0.32), (0.22, 0.75, 0.56)):
        sign = _sign(suit, int(unit * size))
        image.paste(_INKS[suit], (int(unit * x), int(unit * y)), sign)
    return image.reduce(_SMOOTHING)


def _back(width: int, count: int = 0) -> Image.Image:
    image, pen = _blank(width)
    unit, inset = image.width, image.width * 0.06
    middle = (unit / 2, image.height / 2)
    pen.rounded_rectangle((inset, inset, unit - inset, image.height - inset), unit * 0.05, _BACK)
    if count:
        pen.circle(middle, unit * 0.31, _PAPER)
        pen.text(middle, str(count), _INKS["S"], _font("bitter-700", unit * 0.3), "mm")
    return image.reduce(_SMOOTHING)


def _direction_sign(direction: str, width: int) -> Image.Image:
    ground, ink, turn = _DIRECTIONS[direction]
    image = Image.new("RGBA", (width * _SMOOTHING, _SIGN_HEIGHT * _SMOOTHING))
    pen, unit = ImageDraw.Draw(image), image.height
    pen.rounded_rectangle((0, 0, image.width - 1, unit - 1), unit * 0.3, ground)
    word = (
        pgettext("direction sign", "up")
        if direction == "up"
        else pgettext("direction sign", "down")
    )
    font = _font("bitter-700", min(unit * 0.7, image.width * 0.22))
    left = (image.width - font.getlength(word) - unit * 0.7) / 2
    arrow = (left + unit * 0.25, unit * (0.44 if turn else 0.58), unit * 0.3)
    pen.regular_polygon(arrow, 3, turn, ink)
    pen.text((left + unit * 0.7, unit * 0.48), word, ink, font, "lm")
    return image.reduce(_SMOOTHING)


def _blank(
    width: int, fill: str = _PAPER, edge: str = "#a39c88"
) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = Image.new("RGBA", (width * _SMOOTHING, int(width * _ASPECT) * _SMOOTHING))
    pen = ImageDraw.Draw(image)
    box = (0, 0, image.width - 1, image.height - 1)
    pen.rounded_rectangle(box, image.width * 0.08, fill, edge, _SMOOTHING)
    return image, pen


@cache
def _sign(suit: str, size: int) -> Image.Image:
    with Image.open(STATIC_DIR / "art" / "suits.png") as sheet:
        left = list(_INKS).index(suit) * sheet.height
        sign = sheet.crop((left, 0, left + sheet.height, sheet.height))
        return sign.convert("L").resize((size, size), Image.Resampling.LANCZOS)


@cache
def _font(name: str, size: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(STATIC_DIR / "fonts" / f"{name}.woff2", size)
