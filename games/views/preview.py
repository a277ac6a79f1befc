"""The picture that a chat shows for a share link."""

from functools import lru_cache

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from frontend.preview import draw_opening
from games.services import attempts, deals
from games.services.refusal import RefusalError

_YEAR = 365 * 24 * 3600

# Every chat that a link is pasted into asks for it, often at once.
_cached_picture = lru_cache(maxsize=64)(draw_opening)


@require_safe
@cache_control(public=True, max_age=_YEAR)
def deal_preview(request: HttpRequest, code: str) -> HttpResponse:
    try:
        deal = deals.find_deal(code)
    except RefusalError:
        raise Http404 from None
    if attempts.race_under_way(deal):
        raise Http404
    opening, rules = deal.opening(), deal.rules
    columns = tuple(opening.piles[pile] for pile in rules.column_piles)
    picture = _cached_picture(rules.name, deal.label, columns, opening.stock_left)
    return HttpResponse(picture, content_type="image/png")
