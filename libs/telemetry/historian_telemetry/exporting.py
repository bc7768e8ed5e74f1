"""Sends traces and metrics to the collector that the standard OTEL_ variables name."""

import os
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.metadata import version
from typing import TYPE_CHECKING
from uuid import uuid4

from historian_telemetry import metrics, tracing

if TYPE_CHECKING:
    from opentelemetry.sdk.resources import Resource

_FLUSH_SECONDS = 3


@contextmanager
def exporting(service: str) -> Iterator[None]:
    """The providers are not made global, so no library adds spans that quote its input."""
    starts = [start for signal, start in _SIGNALS.items() if is_wanted(signal)]
    resource = _resource(service) if starts else None
    endings = [start(resource) for start in starts if resource]
    try:
        yield
    finally:
        # A collector that is down must not hold up a restart.
        flushes = [threading.Thread(target=end, daemon=True) for end in endings]
        for flush in flushes:
            flush.start()
        deadline = time.monotonic() + _FLUSH_SECONDS
        for flush in flushes:
            flush.join(max(0, deadline - time.monotonic()))


def is_wanted(signal: str) -> bool:
    """`signal` is TRACES or METRICS."""

    def setting(name: str) -> str:
        return os.environ.get(f"OTEL_{name}", "").strip().lower()

    if setting("SDK_DISABLED") == "true" or setting(f"{signal}_EXPORTER") == "none":
        return False
    return bool(setting("EXPORTER_OTLP_ENDPOINT") or setting(f"EXPORTER_OTLP_{signal}_ENDPOINT"))


def _resource(service: str) -> "Resource":
    from opentelemetry.sdk.resources import Resource

    return Resource.create(
        {
            "service.name": service,
            "service.version": version("health-historian"),
            "service.instance.id": str(uuid4()),
        }
    )


def _start_traces(resource: "Resource") -> Callable[[], object]:
    from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
    from opentelemetry.sdk.trace import TracerProvider
    from opentelemetry.sdk.trace.export import BatchSpanProcessor

    provider = TracerProvider(resource=resource, shutdown_on_exit=False)
    provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
    tracing.use(provider.get_tracer("historian"))
    return provider.shutdown


def _start_metrics(resource: "Resource") -> Callable[[], object]:
    from opentelemetry.exporter.otlp.proto.http.metric_exporter import OTLPMetricExporter
    from opentelemetry.sdk.metrics import MeterProvider
    from opentelemetry.sdk.metrics.export import PeriodicExportingMetricReader

    reader = PeriodicExportingMetricReader(OTLPMetricExporter())
    provider = MeterProvider([reader], resource, shutdown_on_exit=False)
    meter = provider.get_meter("historian")
    for metric in metrics.ALL:
        metric.report_to(meter)
    return provider.shutdown


_SIGNALS = {"TRACES": _start_traces, "METRICS": _start_metrics}
