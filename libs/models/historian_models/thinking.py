"""A model's summary of its reasoning, as steps with titles."""

import re

from historian_contracts.turns import ThinkingStep

_TITLE = re.compile(r"^\*\*([^*\n]{1,200})\*\*[ \t]*$", re.MULTILINE)


def thinking_steps(text: str) -> list[ThinkingStep]:
    """Both vendors head each part of a summary with a line in bold."""
    untitled, *rest = (piece.strip() for piece in _TITLE.split(text))
    steps = [ThinkingStep(content=untitled)] if untitled else []
    return steps + [
        ThinkingStep(title=title, content=content)
        for title, content in zip(rest[::2], rest[1::2], strict=True)
    ]
