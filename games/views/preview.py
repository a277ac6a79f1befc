"""The picture that a chat shows for a share link."""

from functools import lru_cache

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from frontend.preview import draw_opening
from games.services import attempts, deals
from games.services.refusal import RefusalError
from games.views.json_endpoint import OUTAGES, outage, refusal_response

_YEAR = 365 * 24 * 3600

# Every chat that a link is pasted into asks for it, often at once.
_cached_picture = lru_cache(maxsize=64)(draw_opening)


@require_safe
def deal_preview(request: HttpRequest, code: str) -> HttpResponse:
    try:
        deal = deals.find_deal(code)
        race = attempts.race_under_way(deal)
    except RefusalError:
        raise Http404 from None
    except OUTAGES as error:
        return refusal_response(outage(error))
    if race:
        raise Http404
    opening, rules = deal.opening(), deal.rules
    columns = tuple(opening.piles[pile] for pile in rules.column_piles)
    directions = tuple(build.direction for build in rules.columns)
    picture = _cached_picture(rules.name, deal.label, columns, directions, opening.stock_left)
    headers = {"Cache-Control": f"public, max-age={_YEAR}"}
    return HttpResponse(picture, content_type="image/png", headers=headers)
