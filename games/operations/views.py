"""The health check and the metrics page."""

import os
import socket

from django.conf import settings
from django.contrib.sessions.models import Session
from django.core.cache import cache
from django.db import Error
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest
from redis import RedisError

from games.common import context
from games.workers import queue


@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    """503 only if the database takes no write: solo play goes on without Redis or the solver."""
    report = {"database": "ok", "redis": "ok" if settings.REDIS_URL else "unused"}
    try:
        _write_something()
        report["solver"] = "behind" if queue.is_behind() else "ok"
    except Error:
        report |= {"database": "down", "solver": "unknown"}
    try:
        cache.get("healthz")
    except RedisError:
        report["redis"] = "down"
    return JsonResponse(report, status=200 if report["database"] == "ok" else 503)


def _write_something() -> None:
    """An expired session, which the clean-up removes. Each process has its own row to lock."""
    row = Session(f"health-{socket.gethostname()[:20]}-{os.getpid()}", "", timezone.now())
    Session.objects.bulk_create(
        [row], update_conflicts=True, unique_fields=["session_key"], update_fields=["expire_date"]
    )


@never_cache
def metrics_page(request: HttpRequest) -> HttpResponse:
    if not settings.METRICS_TOKEN:
        raise Http404
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not constant_time_compare(token, settings.METRICS_TOKEN):
        refusal = {"code": "forbidden", "message": "Send the metrics token as a bearer token"}
        return JsonResponse(refusal, status=401, headers={"WWW-Authenticate": "Bearer"})
    return HttpResponse(
        generate_latest(context.current().metrics.registry), content_type=CONTENT_TYPE_PLAIN_0_0_4
    )
