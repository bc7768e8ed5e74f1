"""Whether some words are the name of a test, or of a method."""

import re
from functools import lru_cache

from historian_record.catalogue import is_group, markers_named
from historian_reports.tables.lexicon import begins_with


@lru_cache(maxsize=4096)
def is_known(name: str) -> bool:
    return bool(markers_named(name)) and not is_group(name)


def is_method(text: str) -> bool:
    bracketed = re.fullmatch(r"[.…]*[(\[][^()]*[)\]]?", text)
    return bool(bracketed or begins_with(text, "methods")) and not is_known(text)
