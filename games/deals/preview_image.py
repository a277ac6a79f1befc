"""Draws an opening layout as a PNG, in the style of the table's compact cards."""

from collections.abc import Sequence
from functools import cache
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from frontend.assets import STATIC_DIR
from games.engine.position import Pile
from games.fair_play.visible import VisibleCards

SIZE = (1200, 630)
_MARGIN = 44
_TABLE_TOP = 190
_SIGN_HEIGHT = 40
_PANEL_WIDTH, _PANEL_SLOTS = 304, 4  # For cells and foundations, and how many go in a row.
_FELT, _PAPER, _GOLD, _BACK = "#1a6446", "#fffdf7", "#f0c964", "#9c2331"
_INKS = {"S": "#191c22", "H": "#c41e2a", "C": "#191c22", "D": "#c41e2a"}  # As in suits.png.
_DIRECTIONS = {"up": (_GOLD, "#20190a", 0), "down": ("#12294a", "#d6e9ff", 180)}
_SMOOTHING = 3  # Pillow's shapes have hard edges, so cards are drawn large and then reduced.


def draw_opening(opening: VisibleCards, label: str) -> bytes:
    variant = opening.variant
    picture = Image.new("RGB", SIZE, _FELT)
    pen = ImageDraw.Draw(picture)
    pen.text((_MARGIN, 100), variant.name, _PAPER, _font("fraunces-600", 72), anchor="ls")
    subtitle = f"{label[0].upper()}{label[1:]} · Solitaire at Patience Hall"
    pen.text((_MARGIN, 150), subtitle, _GOLD, _font("fraunces-600", 32), anchor="ls")

    columns = [opening.piles[pile] for pile in variant.column_piles]
    directions = [build.direction for build in variant.columns]
    # With few columns there is room for the stock at the end of their row.
    has_room = len(columns) < 8 and not variant.is_open
    span = SIZE[0] - 2 * _MARGIN - (_PANEL_WIDTH + _MARGIN if variant.cells else 0)
    pitch = span / (len(columns) + 1.4 * has_room)
    width = int(pitch * 0.92)
    is_two_way = len(set(directions)) > 1
    top = _TABLE_TOP + is_two_way * (_SIGN_HEIGHT + 40)
    # Deep columns close up to fit, but never over a card's index.
    fitting = (SIZE[1] - _MARGIN - top - width * 1.4) / max(1, variant.rows - 1)
    step = min(max(fitting, width * 0.48), width * 0.72)
    for index, cards in enumerate(columns):
        if is_two_way:
            sign = _direction_sign(directions[index], width)
            picture.paste(sign, (int(_MARGIN + index * pitch), top - _SIGN_HEIGHT - 8), sign)
        for depth, card in enumerate(cards):
            face = _face(card, width)
            corner = (int(_MARGIN + index * pitch), top + int(depth * step))
            picture.paste(face, corner, face)
    if variant.cells:
        below = _draw_slots(picture, "Cells", [opening.piles[n] for n in variant.cell_piles], top)
        _draw_slots(picture, "Foundations", [() for _ in variant.foundations], below)
    if not variant.is_open:
        back = _back(opening.stock_left, width)
        left = int(SIZE[0] - _MARGIN - pitch)
        picture.paste(back, (left, top if has_room else _TABLE_TOP - 22 - back.height), back)

    file = BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()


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
    return y + int(width * 1.4) + 22


def _slot(width: int) -> Image.Image:
    return _blank(width, "#14523a", "#7fae98")[0].reduce(_SMOOTHING)


def _face(card: str, width: int) -> Image.Image:
    image, pen = _blank(width)
    unit, rank, suit = image.width, card[0], card[1]
    label = rank.replace("T", "10")
    pen.text((unit * 0.07, unit * 0.42), label, _INKS[suit], _font("bitter-700", unit * 0.44), "ls")
    for x, y, size in ((0.62, 0.1, 0.32), (0.22, 0.75, 0.56)):
        sign = _sign(suit, int(unit * size))
        image.paste(_INKS[suit], (int(unit * x), int(unit * y)), sign)
    return image.reduce(_SMOOTHING)


def _back(count: int, width: int) -> Image.Image:
    image, pen = _blank(width)
    unit, inset = image.width, image.width * 0.06
    middle = (unit / 2, image.height / 2)
    pen.rounded_rectangle((inset, inset, unit - inset, image.height - inset), unit * 0.05, _BACK)
    pen.circle(middle, unit * 0.31, _PAPER)
    pen.text(middle, str(count), _INKS["S"], _font("bitter-700", unit * 0.3), "mm")
    return image.reduce(_SMOOTHING)


def _direction_sign(direction: str, width: int) -> Image.Image:
    ground, ink, turn = _DIRECTIONS[direction]
    image = Image.new("RGBA", (width * _SMOOTHING, _SIGN_HEIGHT * _SMOOTHING))
    pen, unit = ImageDraw.Draw(image), image.height
    pen.rounded_rectangle((0, 0, image.width - 1, unit - 1), unit * 0.3, ground)
    font = _font("bitter-700", min(unit * 0.7, image.width * 0.22))
    left = (image.width - font.getlength(direction) - unit * 0.7) / 2
    arrow = (left + unit * 0.25, unit * (0.44 if turn else 0.58), unit * 0.3)
    pen.regular_polygon(arrow, 3, turn, ink)
    pen.text((left + unit * 0.7, unit * 0.48), direction, ink, font, "lm")
    return image.reduce(_SMOOTHING)


def _blank(
    width: int, fill: str = _PAPER, edge: str = "#a39c88"
) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = Image.new("RGBA", (width * _SMOOTHING, int(width * 1.4) * _SMOOTHING))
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
