"""The JetStream streams behind `work` and `stream` bindings."""

from nats.js import JetStreamContext
from nats.js.api import RetentionPolicy, StorageType, StreamConfig

from historian_bus.interface import Binding

CONSUMER = "workers"
REPLAY_SECONDS = 600
_MEGABYTE = 1024 * 1024


def owns_stream(binding: Binding) -> bool:
    """Work's stream belongs to whoever does it, and any other stream to whoever writes it."""
    return (binding.delivery, binding.direction) in {("work", "subscribe"), ("stream", "publish")}


async def ensure_stream(jetstream: JetStreamContext, binding: Binding) -> None:
    is_work = binding.delivery == "work"
    await jetstream.add_stream(
        StreamConfig(
            name=binding.stream,
            subjects=[binding.subject],
            retention=RetentionPolicy.WORK_QUEUE if is_work else RetentionPolicy.LIMITS,
            # Postgres can replace anything here, and answers shouldn't linger on a second disk.
            storage=StorageType.MEMORY,
            max_age=REPLAY_SECONDS,
            max_bytes=(16 if is_work else 128) * _MEGABYTE,
        )
    )
