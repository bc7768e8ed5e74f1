"""An account's email address, whether its owner gives it or the operator does."""

import re
from typing import Annotated

from pydantic import AfterValidator

from historian_contracts.base import Line


def normal_address(text: str) -> str:
    address = text.strip().lower()
    if len(address) > 254 or not re.fullmatch(r"[^@\s]+@[^@\s]+", address):
        raise ValueError("is not an email address")
    return address


Email = Annotated[Line, AfterValidator(normal_address)]
