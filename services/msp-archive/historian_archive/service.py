"""The msp-archive service."""

from historian_bus.service import Service


class MspArchive(Service):
    """Answers health checks only: the chain of episodes is not built yet."""
