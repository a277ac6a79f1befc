"""What every API route shares: JSON in, JSON out, and refusals as {"code", "message"}."""

import json
from collections.abc import Callable
from functools import wraps
from typing import TypeAlias

from django.conf import settings
from django.core.exceptions import RequestDataTooBig
from django.http import (
    HttpRequest,
    HttpResponse,
    HttpResponseBase,
    JsonResponse,
    RawPostDataException,
)
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from games.common.errors import OUTAGES, RefusalError, log_outage
from games.engine.errors import MalformedInputError

Json = dict[str, object]
View: TypeAlias = Callable[..., HttpResponseBase]


def json_endpoint(*methods: str) -> Callable[[Callable[..., Json | JsonResponse]], View]:
    def decorate(view: Callable[..., Json | JsonResponse]) -> View:
        @never_cache
        @wraps(view)
        def respond(request: HttpRequest, **kwargs: str) -> HttpResponse:
            if request.method not in methods:
                response = refusal_response(_wrong_method(methods))
                response["Allow"] = ", ".join(methods)
                return response
            try:
                answer = view(request, **kwargs)
                return JsonResponse(answer) if isinstance(answer, dict) else answer
            except MalformedInputError as error:
                return refusal_response(RefusalError("malformed", str(error)))
            except RefusalError as refusal:
                return refusal_response(refusal)
            except OUTAGES as error:
                return refusal_response(log_outage(error))

        return respond

    return decorate


def _wrong_method(methods: tuple[str, ...]) -> RefusalError:
    *others, last = methods
    message = _("Use %(other)s or %(method)s here") if others else _("Use %(method)s here")
    return RefusalError(
        "method_not_allowed", message % {"other": ", ".join(others), "method": last}
    )


def refusal_response(refusal: RefusalError) -> JsonResponse:
    body = {"code": refusal.code, "message": refusal.message}
    return JsonResponse(body, status=refusal.status)


def body_too_large() -> RefusalError:
    limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    return RefusalError(
        "too_large", _("A request body has at most %(limit)s bytes") % {"limit": limit}
    )


def read_body(request: HttpRequest) -> Json:
    try:
        body = json.loads(request.body)
    except RequestDataTooBig:
        raise body_too_large() from None
    except (ValueError, RecursionError, RawPostDataException):
        raise RefusalError("malformed", _("The body is not JSON")) from None
    if not isinstance(body, dict):
        raise RefusalError("malformed", _("The body must be a JSON object"))
    return body


def text_field(body: Json, name: str) -> str:
    value = body.get(name)
    if not isinstance(value, str):
        raise RefusalError("malformed", _('"%(name)s" must be given, as a string') % {"name": name})
    return value


def whole_number_field(body: Json, name: str, lowest: int, highest: int) -> int:
    value = body.get(name)
    if type(value) is not int or not lowest <= value <= highest:
        message = _('"%(name)s" is a whole number, %(lowest)s to %(highest)s')
        values = {"name": name, "lowest": lowest, "highest": highest}
        raise RefusalError("malformed", message % values)
    return value


def flag_field(body: Json, name: str, *, default: bool | None = None) -> bool:
    """Without a default, the field must be given."""
    value = body.get(name, default)
    if not isinstance(value, bool):
        raise RefusalError("malformed", _('"%(name)s" is true or false') % {"name": name})
    return value
