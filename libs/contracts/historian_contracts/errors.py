"""The one error type whose message is written for the person, and may be shown to them."""

from pydantic import ValidationError


class HistorianError(Exception):
    """Says what happened, where, and what to do. It may quote health data, so never log it."""

    def __init__(
        self, message: str, code: str = "invalid", status: int = 422, retry_after: int | None = None
    ) -> None:
        super().__init__(message)
        self.message = message
        self.code = code
        self.status = status
        self.retry_after = retry_after


class NotFoundError(HistorianError):
    def __init__(self, thing: str) -> None:
        super().__init__(f"There is no such {thing}.", "not_found", 404)


def explain(error: ValidationError) -> str:
    """Names each bad field and what is wrong with it."""
    return "; ".join(describe(fault["loc"], fault["msg"]) for fault in error.errors()[:5])


def describe(location: tuple[int | str, ...], message: str) -> str:
    # A union's members add their own type names to the location.
    field = ".".join(str(part) for part in location if "[" not in str(part) and part != "float")
    message = message.removeprefix("Value error, ")
    if message == "Extra inputs are not permitted":
        message = "there is no such field"
    message = message.replace("a valid tuple", "a list")
    return f"{field}: {message}" if field else message
