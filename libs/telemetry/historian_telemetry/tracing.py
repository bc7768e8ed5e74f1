"""Spans. Their names and attributes come from the code, and never from a person or a model."""

from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from opentelemetry.trace import Span, Tracer

Attributes = Mapping[str, str | int | bool]
Kind = Literal["INTERNAL", "SERVER", "CLIENT", "CONSUMER"]

HEADER = "traceparent"

_tracer: "Tracer | None" = None
_NO_SPAN = nullcontext(None)


def use(tracer: "Tracer | None") -> None:
    global _tracer
    _tracer = tracer


def span(
    name: str, attributes: Attributes | None = None, kind: Kind = "INTERNAL"
) -> AbstractContextManager["Span | None"]:
    """A step of the work in hand."""
    return _span(_tracer, name, attributes, kind, None) if _tracer else _NO_SPAN


def entry(
    name: str, parent: str | None, attributes: Attributes | None = None, kind: Kind = "SERVER"
) -> AbstractContextManager["Span | None"]:
    """Work that came from outside the process. With no `parent`, it begins a trace."""
    return _span(_tracer, name, attributes, kind, parent or "") if _tracer else _NO_SPAN


def ids() -> tuple[str, str] | None:
    """Those of the trace and the span in hand."""
    parts = (traceparent() or "").split("-")
    return (parts[1], parts[2]) if len(parts) > 1 else None


def traceparent() -> str | None:
    """The span in hand, as the W3C's header writes it."""
    if _tracer is None:
        return None
    from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

    carrier: dict[str, str] = {}
    TraceContextTextMapPropagator().inject(carrier)
    return carrier.get(HEADER)


@contextmanager
def _span(
    tracer: "Tracer", name: str, attributes: Attributes | None, kind: Kind, parent: str | None
) -> Iterator["Span"]:
    from opentelemetry.context import Context
    from opentelemetry.trace import SpanKind, StatusCode
    from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

    context = None
    if parent is not None:
        context = TraceContextTextMapPropagator().extract({HEADER: parent}, Context())
    # Left to itself the SDK records an exception's message, which often quotes its input.
    with tracer.start_as_current_span(
        name,
        context,
        SpanKind[kind],
        attributes,
        record_exception=False,
        set_status_on_exception=False,
    ) as started:
        try:
            yield started
        except Exception as error:
            started.set_attribute("error.type", type(error).__name__)
            started.set_status(StatusCode.ERROR)
            raise
