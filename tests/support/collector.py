"""Receives OTLP over HTTP, and decodes it with OpenTelemetry's own message definitions."""

import threading
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from opentelemetry.proto.collector.metrics.v1.metrics_service_pb2 import ExportMetricsServiceRequest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest


@dataclass(frozen=True)
class Span:
    service: str
    trace_id: str
    id: str
    parent_id: str
    name: str
    attributes: dict


class Collector:
    def __init__(self):
        self.bodies = []
        self.spans = []
        # The latest point of each series, by its name, its process and its labels.
        self._points = {}

    @property
    def env(self):
        return {
            "OTEL_EXPORTER_OTLP_ENDPOINT": f"http://127.0.0.1:{self._server.server_port}",
            "OTEL_BSP_SCHEDULE_DELAY": "200",
            "OTEL_METRIC_EXPORT_INTERVAL": "1000",
        }

    def trace(self, trace_id):
        return [span for span in self.spans if span.trace_id == trace_id]

    def total(self, name, **labels):
        """The sum of a metric's values, or of a histogram's counts."""
        return sum(
            point.count if hasattr(point, "count") else point.as_int or point.as_double
            for (found, _, own), point in list(self._points.items())
            if found == name and labels.items() <= dict(own).items()
        )

    def __enter__(self):
        receive = self._receive

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                receive(self.path, self.rfile.read(int(self.headers["Content-Length"])))
                self.send_response(200)
                self.send_header("Content-Length", "0")
                self.end_headers()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def _receive(self, path, body):
        self.bodies.append(body)
        {"/v1/traces": self._keep_spans, "/v1/metrics": self._keep_points}[path](body)

    def _keep_spans(self, body):
        for sent in ExportTraceServiceRequest.FromString(body).resource_spans:
            service = _plain(sent.resource.attributes)["service.name"]
            for span in (span for scope in sent.scope_spans for span in scope.spans):
                ids = span.trace_id.hex(), span.span_id.hex(), span.parent_span_id.hex()
                self.spans.append(Span(service, *ids, span.name, _plain(span.attributes)))

    def _keep_points(self, body):
        for sent in ExportMetricsServiceRequest.FromString(body).resource_metrics:
            process = _plain(sent.resource.attributes)["service.instance.id"]
            for metric in (metric for scope in sent.scope_metrics for metric in scope.metrics):
                for point in getattr(metric, metric.WhichOneof("data")).data_points:
                    labels = tuple(sorted(_plain(point.attributes).items()))
                    self._points[metric.name, process, labels] = point


def _plain(attributes):
    return {a.key: getattr(a.value, a.value.WhichOneof("value")) for a in attributes}
