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
                wrong = RefusalError("method_not_allowed", f"Use {' or '.join(methods)} here")
                response = refusal_response(wrong)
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


def refusal_response(refusal: RefusalError) -> JsonResponse:
    body = {"code": refusal.code, "message": refusal.message}
    return JsonResponse(body, status=refusal.status)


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


def whole_number_field(body: Json, name: str, lowest: int, highest: int) -> int:
    value = body.get(name)
    if type(value) is not int or not lowest <= value <= highest:
        raise RefusalError("malformed", f'"{name}" is a whole number, {lowest} to {highest}')
    return value


def flag_field(body: Json, name: str, *, default: bool | None = None) -> bool:
    """Without a default, the field must be given."""
    value = body.get(name, default)
    if not isinstance(value, bool):
        raise RefusalError("malformed", f'"{name}" is true or false')
    return value
