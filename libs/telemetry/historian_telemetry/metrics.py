"""Every metric. A label's values are a short list that the code holds, and never name a person."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal

from historian_telemetry.tracing import Attributes

if TYPE_CHECKING:
    from opentelemetry.metrics import Meter

_SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 20, 30, 60, 120, 300, 900)

ALL: list["Metric"] = []


class Metric:
    def __init__(
        self,
        kind: Literal["counter", "level", "gauge", "histogram"],
        name: str,
        unit: str,
        description: str,
    ) -> None:
        self.kind, self.name, self.unit, self.description = kind, name, unit, description
        self._record: Callable[[float, Attributes | None], None] | None = None
        ALL.append(self)

    def record(self, value: float, labels: Attributes | None = None) -> None:
        """A counter or a level adds it, a gauge takes it, and a histogram counts it."""
        if self._record:
            self._record(value, labels)

    def report_to(self, meter: "Meter") -> None:
        named = self.name, self.unit, self.description
        match self.kind:
            case "counter":
                self._record = meter.create_counter(*named).add
            case "level":
                self._record = meter.create_up_down_counter(*named).add
            case "gauge":
                self._record = meter.create_gauge(*named).set
            case "histogram":
                made = meter.create_histogram(*named, explicit_bucket_boundaries_advisory=_SECONDS)
                self._record = made.record


HTTP_DURATION = Metric(
    "histogram", "http.server.request.duration", "s", "A request, to the end of its response."
)
HANDLER_DURATION = Metric(
    "histogram", "historian.handler.duration", "s", "A service's work on one message."
)
HANDLERS_ACTIVE = Metric("level", "historian.handler.active", "{message}", "Messages in hand.")
TURN_DURATION = Metric(
    "histogram", "historian.turn.duration", "s", "A turn, from being accepted to its ending."
)
MODEL_DURATION = Metric("histogram", "historian.model.duration", "s", "One request to a model.")
QUEUE_DEPTH = Metric("gauge", "historian.queue.depth", "{job}", "Jobs that no worker holds.")
QUEUE_RUNNING = Metric("gauge", "historian.queue.running", "{job}", "Jobs that a worker holds.")
TOKENS = Metric("counter", "historian.tokens", "{token}", "Tokens, as the providers report them.")
FALLBACKS = Metric("counter", "historian.fallbacks", "{turn}", "Turns that fell back to one shot.")
LACKED = Metric("counter", "historian.lacked", "{turn}", "Turns that went on without a service.")
CLAIMS = Metric("counter", "historian.claims", "{claim}", "The claims of finished answers.")
REPAIRS = Metric("counter", "historian.repairs", "{turn}", "Answers that were asked for again.")
