"""Page numbers, as a request gives them."""

import re

from django.core.paginator import Page, Paginator
from django.http import HttpRequest
from django.utils.translation import gettext as _

from games.engine.errors import MalformedInputError


def nearest_page(number: int, total: int, size: int) -> "Page[int]":
    """A page of the indexes 0 to `total` - 1. A number out of range gives the nearest page."""
    return Paginator(range(total), size).get_page(max(number, 1))


def wanted_page(request: HttpRequest) -> int:
    """For pages, where a number that cannot be read means the first."""
    try:
        return exact_page(request)
    except MalformedInputError:
        return 1


def exact_page(request: HttpRequest) -> int:
    text = request.GET.get("page", "").strip() or "1"
    if not re.fullmatch(r"[0-9]{1,18}", text) or int(text) < 1:
        raise MalformedInputError(_('"page" must be a whole number from 1'))
    return int(text)
