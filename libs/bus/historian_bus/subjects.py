"""The subjects that code sends to. A service may use one only if its interface declares it."""

from uuid import UUID

TURNS = "bus.operational.turns"
CANCEL_TURN = "bus.operational.cancel"
TOOLS = "bus.operational.tools"
IMPORTS = "bus.operational.imports"


def frames(turn_id: UUID) -> str:
    return f"bus.operational.frames.{turn_id}"


def health(service: str) -> str:
    return f"bus.operational.health.{service}"
