"""An account's email address, whether its owner gives it or the operator does."""

import re
from typing import Annotated

from pydantic import AfterValidator

from historian_contracts.base import Line
from historian_contracts.errors import HistorianError


def normal_address(text: str) -> str:
    address = text.strip().lower()
    if len(address) > 254 or not re.fullmatch(r"[^@\s]+@[^@\s]+", address):
        raise ValueError("is not an email address")
    return address


def check_new_address(address: str) -> None:
    """The operator must be able to read it and type it, or the account could not be disabled."""
    if hidden := next((each for each in address if not each.isprintable()), None):
        raise HistorianError(
            f"The address holds a character that can't be seen, U+{ord(hidden):04X}. "
            "Type it again, without pasting."
        )


Email = Annotated[Line, AfterValidator(normal_address)]
