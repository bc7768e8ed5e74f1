"""Compiles the wordings in the data files."""

import re
from functools import cache

from historian_models.builtin.lexicon import load, words_of

_NAMED = re.compile(r"(?<!\?P)<(\w+)>")


@cache
def pattern(file: str, written: str) -> re.Pattern[str]:
    """`written`, in which each <name> stands for that entry of the file."""
    return re.compile(_expanded(file, written))


def _expanded(file: str, written: str) -> str:
    tight = re.sub(r"\s\| ", "|", written).replace("\n", "")
    return _NAMED.sub(lambda named: f"(?:{_expanded(file, load(file)[named[1]])})", tight)


def spoken(text: str) -> str:
    """The form that the wordings are written for."""
    return " ".join(words_of(text))
