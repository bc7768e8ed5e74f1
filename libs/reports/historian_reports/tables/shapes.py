"""What numbers, ranges, dates and units look like in print."""

import re
from functools import cache, lru_cache

from historian_record.units import is_unit
from historian_reports.tables.lexicon import as_written, key_of, phrases

NUMBER = r"(?:\d{1,3}(?: \d{3})+(?![\d.,]*\d)|\d+(?:[.,'’]\d+)*|[.,]\d+)"
SIGN = r"(?:<=|>=|=<|=>|[<>≤≥⩽⩾＜＞])"
DASH = r"(?:[-–—−‐‑~]{1,2}|\.\.|to|bis|à|a|A|TO|đến)"
SPAN = rf"(?:[-−+]?{NUMBER}) ?%? ?{DASH} ?(?:<=? ?)?(?:[-−+]?{NUMBER})"
TITRE = re.compile(rf"(?:{SIGN} ?)?1 ?[:/] ?\d{{1,5}}")

_FIGURES = re.compile(r"\d{1,2}([./-])\d{1,2}\1(?:\d{4}|\d\d)|\d{4}([./-])\d{1,2}\2\d{1,2}")
_WORDED = re.compile(
    r"(?:\d{1,2}\.?[ /-]?(?:de )?)?([^\W\d]{3,10})\.?[ /-]?(?:de |\d{1,2},? )?(?:\d{4}|\d\d)"
)
_LIKE_A_UNIT = re.compile(
    r"(?:[x×*] ?)?10\S{0,4} ?/ ?[^\W\d]{1,4}3?|[^\s\d/]{0,8}/[^\W\d][^\s/]{0,5}(?:/\S{1,8})?"
    r"|s/co ratio|index|indice|índice|ratio|coi|titer|titre|sec|secs|seg|sek|giây",
    re.IGNORECASE,
)


@cache
def sign_pattern() -> str:
    worded = sorted(as_written("signs"), key=len, reverse=True)
    return rf"(?:{'|'.join(map(re.escape, worded))}|{SIGN})"


def is_date(text: str) -> bool:
    text = text.strip("()[],:")
    if _FIGURES.fullmatch(text):
        return True
    worded = _WORDED.fullmatch(text)
    return bool(worded and key_of(worded[1])[:3] in phrases("months"))


@lru_cache(maxsize=4096)
def is_known_unit(text: str) -> bool:
    return is_unit(text)


def is_per_field(unit: str) -> bool:
    """Of the microscope, where the result is a span such as "0-5"."""
    return bool(re.search(r"(?i)/ ?(?:[hl]pf|campo|champ)", unit))


def looks_like_a_unit(text: str) -> bool:
    """Also one that the catalogue lacks, or that OCR has spoilt."""
    if not _LIKE_A_UNIT.fullmatch(text) or key_of(text) in ("n a", "and or"):
        return False
    # Not "Pg/E2" or "eve/night": what a unit is per is a volume, a weight or a time.
    return "/" not in text or bool(
        re.search(r"(?i)/ ?\S{0,3}(?:[lIghf1]|m[m23³²]|mm[c3³]|min|co)\W?(?:/|$)", text)
    )
