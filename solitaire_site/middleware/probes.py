from django.http import HttpRequest, HttpResponse
from django.urls import resolve
from django.utils.deprecation import MiddlewareMixin

_PATHS = ("/healthz", "/metrics")


class ProbesFirst(MiddlewareMixin):
    """Monitors call each server by its bare address, over plain HTTP.

    So they are answered before the host is checked and before the redirect to https.
    """

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        return resolve(request.path_info).func(request) if request.path_info in _PATHS else None
