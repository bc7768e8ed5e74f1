"""Reasons to doubt a number that OCR has read. None is mended in silence."""

import re

from historian_record.printed import PrintedRange
from historian_reports.tables.entries import Entry
from historian_reports.tables.values import Value

_CLEAR = 0.85
_LEGIBLE = 0.6
_LOOKALIKES = str.maketrans("OoIlSB:·", "001158..")


def as_digits(text: str) -> str:
    return text.translate(_LOOKALIKES)


def scan_doubts(
    entry: Entry, value: Value, number: float | str, limits: PrintedRange | None, reference: str
) -> list[str]:
    text, doubts = value.piece.text, []
    if min(word.confidence for word in value.piece.words) < _CLEAR:
        doubts.append("The result is hard to make out on the scan.")
    if max(word.confidence for word in entry.name) < _LEGIBLE:
        doubts.append("The name is hard to make out on the scan.")
    if isinstance(number, str):
        return doubts
    whole = not re.search(r"[.,]", text)
    above = bool(limits and limits.high and number > limits.high)
    below = bool(limits and limits.low and number < limits.low)
    finer = re.search(r"\d[.,]\d", reference)
    if text[0] in ".,":
        doubts.append(f"The mark before {text[1:]} may be a speck, or the last of a row of dots.")
    elif re.match(r"\D*0\d", text) or (whole and above and finer):
        doubts.append(f"The scan may have lost a decimal point in {text}.")
    elif limits and value.piece.kind != "bound" and value.flag in (None, "normal"):
        far_above = above and number > 3 * (limits.high or 0)
        if far_above or (below and number < (limits.low or 0) / 3):
            doubts.append(f"{text} is far outside its range, and the scan may have been misread.")
    if entry.strays:
        doubts.append("There are marks beside the result that could not be read.")
    return doubts
