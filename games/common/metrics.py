"""One server's figures, for Prometheus."""

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    GCCollector,
    Histogram,
    PlatformCollector,
    ProcessCollector,
)


class Metrics:
    """No label comes from a request, so a visitor cannot make the number of series grow."""

    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        for collector in (ProcessCollector, PlatformCollector, GCCollector):
            collector(registry=registry)
        self.open_sockets = Gauge(
            "solitaire_open_sockets", "Open websockets.", ["kind"], registry=registry
        )
        self.commands = Counter(
            "solitaire_commands", "Commands answered.", ["outcome"], registry=registry
        )
        self.requests = Counter(
            "solitaire_http_requests", "HTTP requests.", ["status"], registry=registry
        )
        self.request_seconds = Histogram(
            "solitaire_http_request_seconds", "Time to answer.", registry=registry
        )

        # Naming a label creates its series, so a quiet server reports zeros.
        self.accepted_commands = self.commands.labels("ok")
        self.commands.labels("unavailable")
        for kind in ("game", "race", "deal"):
            self.open_sockets.labels(kind)
