"""What every API route shares: JSON in, JSON out, and refusals as {"code", "message"}."""

import json
import logging
from collections.abc import Callable
from functools import wraps
from typing import TypeAlias

from django.conf import settings
from django.core.exceptions import RequestDataTooBig
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse, RawPostDataException
from django.views.decorators.cache import never_cache

from games.engine.errors import MalformedInputError
from games.services.public import Json
from games.services.refusal import Code, RefusalError

logger = logging.getLogger(__name__)

View: TypeAlias = Callable[..., HttpResponse]

OUTAGES = (OperationalError, InterfaceError)

_STATUS: dict[Code, int] = {
    "forbidden": 403,
    "not_found": 404,
    "method_not_allowed": 405,
    "name_taken": 409,
    "full": 409,
    "stale": 409,
    "finished": 409,
    "clean": 409,
    "started": 409,
    "too_large": 413,
    "rate_limited": 429,
    "unavailable": 503,
}


def json_endpoint(*methods: str) -> Callable[[Callable[..., Json]], View]:
    def decorate(view: Callable[..., Json]) -> View:
        @never_cache
        @wraps(view)
        def respond(request: HttpRequest, **kwargs: str) -> HttpResponse:
            if request.method not in methods:
                wrong = RefusalError("method_not_allowed", f"Use {' or '.join(methods)} here")
                response = refusal_response(wrong)
                response["Allow"] = ", ".join(methods)
                return response
            try:
                return JsonResponse(view(request, **kwargs))
            except MalformedInputError as error:
                return refusal_response(RefusalError("malformed", str(error)))
            except RefusalError as refusal:
                return refusal_response(refusal)
            except OUTAGES as error:
                return refusal_response(outage(error))

        return respond

    return decorate


def refusal_response(refusal: RefusalError) -> JsonResponse:
    body = {"code": refusal.code, "message": refusal.message}
    return JsonResponse(body, status=status_of(refusal))


def status_of(refusal: RefusalError) -> int:
    return _STATUS.get(refusal.code, 400)


def outage(error: Exception) -> RefusalError:
    logger.warning("The database is unreachable: %s", error)
    return RefusalError("unavailable", "The server cannot reach its games. Try again in a moment")


def body_too_large() -> RefusalError:
    limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    return RefusalError("too_large", f"A request body has at most {limit} bytes")


def read_body(request: HttpRequest) -> Json:
    try:
        body = json.loads(request.body)
    except RequestDataTooBig:
        raise body_too_large() from None
    except (ValueError, RecursionError, RawPostDataException):
        raise RefusalError("malformed", "The body is not JSON") from None
    if not isinstance(body, dict):
        raise RefusalError("malformed", "The body must be a JSON object")
    return body


def text_field(body: Json, name: str) -> str:
    value = body.get(name)
    if not isinstance(value, str):
        raise RefusalError("malformed", f'"{name}" must be given, as a string')
    return value
