"""What a password must be, whether its owner sets it or the operator does."""

from historian_contracts.errors import HistorianError

MIN_PASSWORD, MAX_PASSWORD = 8, 1_000


def check_new_password(password: str, field: str = "password") -> None:
    if len(password) < MIN_PASSWORD:
        raise HistorianError(f"{field}: needs at least {MIN_PASSWORD} characters")
    if len(password) > MAX_PASSWORD:
        raise HistorianError(f"{field}: may have at most {MAX_PASSWORD} characters")
