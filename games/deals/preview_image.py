"""Draws an opening layout as a PNG, in the style of the table's compact cards."""

from collections.abc import Sequence
from functools import cache
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from frontend.assets import STATIC_DIR

SIZE = (1200, 630)
_MARGIN = 44
_TABLE_TOP = 190
_SIGN_HEIGHT = 40
_FELT, _PAPER, _GOLD, _BACK = "#1a6446", "#fffdf7", "#f0c964", "#9c2331"
_INKS = {"S": "#191c22", "H": "#c41e2a", "C": "#191c22", "D": "#c41e2a"}  # As in suits.png.
_DIRECTIONS = {"up": (_GOLD, "#20190a", 0), "down": ("#12294a", "#d6e9ff", 180)}
_SMOOTHING = 3  # Pillow's shapes have hard edges, so cards are drawn large and then reduced.


def draw_opening(
    title: str, label: str, columns: Sequence[Sequence[str]], directions: Sequence[str], stock: int
) -> bytes:
    """`directions` holds "up" or "down" for each column, and shows only if they differ."""
    picture = Image.new("RGB", SIZE, _FELT)
    pen = ImageDraw.Draw(picture)
    pen.text((_MARGIN, 100), title, _PAPER, _font("fraunces-600", 72), anchor="ls")
    subtitle = f"{label[0].upper()}{label[1:]} · Solitaire at Patience Hall"
    pen.text((_MARGIN, 150), subtitle, _GOLD, _font("fraunces-600", 32), anchor="ls")

    # With few columns there is room for the stock at the end of their row.
    has_room = len(columns) < 8
    pitch = (SIZE[0] - 2 * _MARGIN) / (len(columns) + 1.4 * has_room)
    width = int(pitch * 0.92)
    is_two_way = len(set(directions)) > 1
    top = _TABLE_TOP + is_two_way * (_SIGN_HEIGHT + 40)
    for index, cards in enumerate(columns):
        if is_two_way:
            sign = _direction_sign(directions[index], width)
            picture.paste(sign, (int(_MARGIN + index * pitch), top - _SIGN_HEIGHT - 8), sign)
        for depth, card in enumerate(cards):
            face = _face(card, width)
            corner = (int(_MARGIN + index * pitch), top + int(depth * width * 0.72))
            picture.paste(face, corner, face)
    back = _back(stock, width)
    left = int(SIZE[0] - _MARGIN - pitch)
    picture.paste(back, (left, top if has_room else _TABLE_TOP - 22 - back.height), back)

    file = BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()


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


def _blank(width: int) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = Image.new("RGBA", (width * _SMOOTHING, int(width * 1.4) * _SMOOTHING))
    pen = ImageDraw.Draw(image)
    box = (0, 0, image.width - 1, image.height - 1)
    pen.rounded_rectangle(box, image.width * 0.08, _PAPER, "#a39c88", _SMOOTHING)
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
