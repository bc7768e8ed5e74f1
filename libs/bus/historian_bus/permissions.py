"""A service's NATS permissions, generated from its interface."""

from typing import Any

from historian_bus.interface import Binding, Interface
from historian_bus.streams import owns_stream


def permissions(interface: Interface) -> dict[str, Any]:
    bindings = [binding for component in interface.components for binding in component.bindings]
    publish = [b.subject for b in bindings if b.direction == "publish"]
    subscribe = [b.subject for b in bindings if b.direction == "subscribe"]
    for binding in bindings:
        publish += _jetstream_subjects(binding)
    return {
        # An empty list of allowed subjects would allow them all.
        "publish": {"allow": publish} if publish else {"deny": [">"]},
        "subscribe": {"allow": [*subscribe, f"{interface.inbox}.>"]},
        "allow_responses": True,
    }


def _jetstream_subjects(binding: Binding) -> list[str]:
    stream = binding.stream
    subjects = [f"$JS.API.STREAM.CREATE.{stream}"] if owns_stream(binding) else []
    if binding.direction == "publish" and binding.delivery == "stream":
        subjects.append(f"$JS.API.STREAM.PURGE.{stream}")
    if binding.direction == "subscribe" and binding.delivery in ("work", "stream"):
        subjects += [
            f"$JS.API.CONSUMER.*.{stream}",
            f"$JS.API.CONSUMER.*.{stream}.>",
            f"$JS.API.CONSUMER.*.*.{stream}.>",
            f"$JS.ACK.{stream}.>",
            f"$JS.FC.{stream}.>",
        ]
    return subjects
