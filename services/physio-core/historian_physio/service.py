"""The physio-core service."""

from historian_bus.service import Service


class PhysioCore(Service):
    """Answers health checks only: the simulated body is not built yet."""
