"""An English word without its ending."""

from functools import lru_cache

import Stemmer  # type: ignore[import-not-found]


@lru_cache(maxsize=16384)
def stem_of(word: str) -> str:
    # A stemmer holds state, so one is never shared, and with no cache it is cheap to make.
    return str(Stemmer.Stemmer("english", 0).stemWord(word))
