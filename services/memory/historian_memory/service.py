"""The memory service."""

from historian_bus.service import Service


class Memory(Service):
    """Answers health checks only: recall is not built yet."""
