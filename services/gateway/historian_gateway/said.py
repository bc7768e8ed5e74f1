"""What a person says to the assistant, as a question or as a note. It is never cut."""

from typing import Annotated

from pydantic import AfterValidator, Field

from historian_contracts.limits import MAX_MESSAGE_CHARACTERS


def _can_be_kept_whole(text: str) -> str:
    if len(text) > MAX_MESSAGE_CHARACTERS:
        raise ValueError(
            f"is too long: {len(text)} characters, and the limit is {MAX_MESSAGE_CHARACTERS}"
        )
    if not text.strip() or "\x00" in text:
        raise ValueError("can't be blank, or hold a NUL character")
    return text


Said = Annotated[
    str,
    Field(min_length=1, json_schema_extra={"maxLength": MAX_MESSAGE_CHARACTERS}),
    AfterValidator(_can_be_kept_whole),
]
