"""The operator's bounds on load."""

from dataclasses import dataclass

from historian_bus.environment import whole_number
from historian_contracts.limits import DEFAULT_RATE_LIMIT


@dataclass(frozen=True)
class Bounds:
    # For one address or account. HISTORIAN_RATE_LIMIT=0 turns these off.
    sign_ins_per_minute: int = 60
    account_turns: int = DEFAULT_RATE_LIMIT
    account_streams: int = 2 * DEFAULT_RATE_LIMIT
    account_uploads: int = 16
    account_imports: int = 1_000
    # For one gateway.
    requests: int = 1_200
    streams: int = 2_000
    uploads: int = 128
    stall_seconds: int = 30
    # For the installation.
    turn_backlog: int = 2_000
    import_backlog: int = 10_000

    @classmethod
    def from_environment(cls, turns_per_minute: int) -> "Bounds":
        def given(name: str, default: int) -> int:
            return whole_number(name, default, least=1)

        # Whoever raises the rate means those turns to be taken, even all at once.
        turns = given("HISTORIAN_ACCOUNT_TURNS", max(cls.account_turns, turns_per_minute))
        return cls(
            sign_ins_per_minute=given("HISTORIAN_SIGNIN_LIMIT", cls.sign_ins_per_minute),
            account_turns=turns,
            account_streams=given("HISTORIAN_ACCOUNT_STREAMS", max(cls.account_streams, 2 * turns)),
            account_uploads=given("HISTORIAN_ACCOUNT_UPLOADS", cls.account_uploads),
            account_imports=given("HISTORIAN_ACCOUNT_IMPORTS", cls.account_imports),
            requests=given("HISTORIAN_MAX_REQUESTS", cls.requests),
            streams=given("HISTORIAN_MAX_STREAMS", cls.streams),
            uploads=given("HISTORIAN_MAX_UPLOADS", cls.uploads),
            stall_seconds=given("HISTORIAN_STALL_SECONDS", cls.stall_seconds),
            turn_backlog=given("HISTORIAN_TURN_BACKLOG", cls.turn_backlog),
            import_backlog=given("HISTORIAN_IMPORT_BACKLOG", cls.import_backlog),
        )
