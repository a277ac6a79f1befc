from django.conf import settings
from django.core.cache import cache
from django.db import Error
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from redis import RedisError

from games.models import Deal


@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    """503 only without the database: solo play goes on while Redis is down."""
    report = {"database": "ok", "redis": "ok" if settings.REDIS_URL else "unused"}
    try:
        Deal.objects.exists()
    except Error:
        report["database"] = "down"
    try:
        cache.get("healthz")
    except RedisError:
        report["redis"] = "down"
    return JsonResponse(report, status=200 if report["database"] == "ok" else 503)
