"""This process's figures, for Prometheus."""

from collections.abc import Iterator

from prometheus_client import (
    CollectorRegistry,
    Counter,
    GCCollector,
    Histogram,
    PlatformCollector,
    ProcessCollector,
    generate_latest,
)
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from games.services import meters

CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8"


class _Meters(Collector):
    def collect(self) -> Iterator[Metric]:
        sockets = GaugeMetricFamily("solitaire_open_sockets", "Open websockets.", labels=["kind"])
        commands = CounterMetricFamily(
            "solitaire_commands", "Commands answered.", labels=["outcome"]
        )
        # Copied, as the event loop goes on counting. The zeros give a quiet server its series.
        for kind, count in {"game": 0, "race": 0, "deal": 0, **meters.open_sockets}.items():
            sockets.add_metric([kind], count)
        for outcome, count in {"ok": 0, "unavailable": 0, **meters.commands}.items():
            commands.add_metric([outcome], count)
        yield from (sockets, commands)


_registry = CollectorRegistry()
_registry.register(_Meters())
for _collector in (ProcessCollector, PlatformCollector, GCCollector):
    _collector(registry=_registry)
# No label comes from the request, so a visitor cannot make the number of series grow.
_requests = Counter("solitaire_http_requests", "HTTP requests.", ["status"], registry=_registry)
_seconds = Histogram("solitaire_http_request_seconds", "Time to answer.", registry=_registry)


def count_request(status: int, seconds: float) -> None:
    _requests.labels(status).inc()
    _seconds.observe(seconds)


def as_text() -> bytes:
    return generate_latest(_registry)
