"""Whether a file's dates put the day or the month first. Signs that disagree settle nothing."""

import re
from collections.abc import Sequence

from historian_contracts.extraction import DateOrder
from historian_reports.heading.labelled_dates import LabelledDate
from historian_reports.heading.text import Label, Line
from historian_reports.heading.vocabulary import TOKEN, data, listed

_ORDERS: tuple[DateOrder, ...] = ("dmy", "mdy")
_HINTS: dict[DateOrder, re.Pattern[str]] = {
    "dmy": re.compile(r"\b(?:dd?|jj|tt|gg|day) ?[./-] ?(?:mm?|month) ?[./-] ?(?:yy|aa|jj|year)"),
    "mdy": re.compile(r"\b(?:mm?|month) ?[./-] ?(?:dd?|jj|day) ?[./-] ?(?:yy|aa|year)"),
}
_THEN_A_DATE = re.compile(r" (?:[a-z]{2,3} )?\d\d?[./-]\d\d?[./-]\d")
_OF_THE_HEADING = ("collected", "received", "reported", "requested", "birth", "examined", "date")
_WORDS_OF_A_LANGUAGE = 3


def settle_order(lines: Sequence[Line], dates: Sequence[LabelledDate]) -> DateOrder | None:
    if not any(date.printed.mark for date in dates):
        return None
    signs = proven_orders(lines, dates)
    # On a scan, one misread digit could pass for proof.
    if not signs or any(date.scanned for date in dates):
        # A footer or a comment may come from another program, so its dates are only a sign.
        signs |= {date.printed.proves for date in _in_the_same_style(dates) if date.printed.proves}
        signs |= _by_sequence(dates) | _by_place(lines) | _by_language(lines)
    return signs.pop() if len(signs) == 1 else None


def proven_orders(lines: Sequence[Line], dates: Sequence[LabelledDate]) -> set[DateOrder]:
    """By a printed format, or by a date of the heading with a part over 12."""
    text = "\n".join(line.folded for line in lines)
    return {order for order, hint in _HINTS.items() if hint.search(text)} | {
        date.printed.proves
        for date in _in_the_same_style(dates)
        if date.printed.proves and date.kind in _OF_THE_HEADING
    }


def _in_the_same_style(dates: Sequence[LabelledDate]) -> list[LabelledDate]:
    """The legible dates that are written like those in question."""
    open_ones = [date for date in dates if len(date.printed.days) > 1]
    asked = [date for date in open_ones if date.kind == "collected"] or open_ones or dates
    marks = {date.printed.mark for date in asked}
    return [date for date in dates if date.legible and date.printed.mark in marks]


def _by_sequence(dates: Sequence[LabelledDate]) -> set[DateOrder]:
    """A sample is not received or reported before it is collected."""
    dates = [date for date in dates if date.legible and not date.in_a_row]
    collected = {date.printed for date in dates if date.kind == "collected"}
    later = {date.printed for date in dates if date.kind in ("received", "reported", "printed")}
    possible: set[DateOrder] = set()
    for order in _ORDERS:
        firsts = {day for date in collected if (day := date.day(order))}
        lasts = {day for date in later if (day := date.day(order))}
        if len(firsts) == 1 and all(max(firsts) <= day for day in lasts):
            possible.add(order)
    return possible if len(possible) == 1 else set()


def _by_place(lines: Sequence[Line]) -> set[DateOrder]:
    text = "\n".join(line.text for line in lines)
    places = data()["places"]
    return {order for order in _ORDERS if any(re.search(place, text) for place in places[order])}


def _by_language(lines: Sequence[Line]) -> set[DateOrder]:
    words: set[str] = set()
    for line in lines:
        words |= listed("day_first_words").intersection(TOKEN.findall(line.folded))
        words |= {
            line.folded[label.start : label.end]
            for label in line.labels
            if label.language != "en" and label.end - label.start > 3 and _stands_alone(line, label)
        }
    return {"dmy"} if len(words) >= _WORDS_OF_A_LANGUAGE else set()


def _stands_alone(line: Line, label: Label) -> bool:
    if line.has_colon(label):
        return True
    rest = line.folded[label.end : line.cell_at(label.start)[1]]
    # Spanish beside English may be from the United States.
    is_translated = label.language != "es" and rest.lstrip().startswith("/")
    return line.opens_cell(label) and (
        len(rest) <= len(" em") or is_translated or bool(_THEN_A_DATE.match(rest))
    )
