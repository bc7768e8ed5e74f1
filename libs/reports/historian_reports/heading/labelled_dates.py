"""What each date on the pages is the date of, by the label before it or above it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from historian_reports.heading.dates import PrintedDate, find_dates
from historian_reports.heading.text import Label, Line, neighbours
from historian_reports.heading.vocabulary import TOKEN, labels, listed, shape_of

_KINDS = ("collected", "received", "reported", "printed", "requested", "birth", "examined", "date")
_YEAR_FIRST = re.compile(r"\b(?:yy|aa)[./-]mm[./-](?:dd|jj)\b")
_INITIALS = re.compile(r"(?: on)? ?\([A-Z]{3}\)")
# As in "Nata a Roma il".
_BIRTHPLACE = re.compile(r"[\s:]+[a-z' ()]{2,30}\sil[\s:]*")
_BY_WHOM = re.compile(r"\b(collected|preleve) (?:by|par):? [^\t\d:,;]{2,30} (?:on|le):? $")
_A_PLACE = re.compile(r"(?:[a-z .'-]{3,25}, (?:le |den |il |a )?)?")
_TOP_LINES = 15
_LEAST_CONFIDENCE = 0.85
# In heights of the text: further off than this, a label above has the better claim.
_FAR = 6.0
# More words than these before a label make it part of a sentence.
_LONGEST_LEAD = 3


@dataclass(frozen=True, slots=True)
class LabelledDate:
    printed: PrintedDate
    text: str
    # A kind of label, "previous", or None if it has no label.
    kind: str | None
    legible: bool
    scanned: bool
    # One of several after one label, as over the columns of a cumulative report.
    in_a_row: bool = False
    in_a_sentence: bool = False
    # Alone near the top, or after a place, as a letter is dated.
    is_a_dateline: bool = False


def labelled_dates(lines: Sequence[Line]) -> list[LabelledDate]:
    dates = {line: find_dates(line.folded, line.page.scanned) for line in lines}
    if any(_YEAR_FIRST.search(line.folded) for line in lines):
        dates = {
            line: [date for date in own if not (date.mark and date.short_year)]
            for line, own in dates.items()
        }
    found = []
    for index, line in enumerate(lines):
        owners: list[tuple[Line, Label] | None] = []
        for n, date in enumerate(dates[line]):
            before = dates[line][n - 1] if n else None
            owner = _owner(lines, index, date, dates) or _label_of_the_cell(
                lines, index, date, dates
            )
            if not owner and before and not _words(line, before.end, date.start):
                owner = owners[-1]
            owners.append(owner and _unwrapped(lines, *owner))
        if paired := _paired_labels(line, dates[line]):
            owners = [(line, label) for label in paired]
        for date, owner in zip(dates[line], owners, strict=True):
            words = line.words_in(date.start, date.end)
            found.append(
                LabelledDate(
                    date,
                    line.text[date.start : date.end],
                    _kind(*owner) if owner else None,
                    legible=min(word.confidence for word in words) >= _LEAST_CONFIDENCE,
                    scanned=line.page.scanned,
                    in_a_row=owner is not None and owners.count(owner) > 1,
                    in_a_sentence=owner is not None and _is_in_a_sentence(*owner),
                    is_a_dateline=not owner and index < _TOP_LINES and _is_a_dateline(line, date),
                )
            )
    return found


def promises_a_collection_date(lines: Sequence[Line]) -> bool:
    """Whether a label says that one is printed, though it may not be readable."""
    for index, line in enumerate(lines):
        for label in line.labels:
            if _kind(line, label) != "collected" or len(_lead(line, label)) > 1:
                continue
            after = [line.text[label.end : label.end + 16]]
            after += [
                o.text[a:b] for o, a, b in neighbours(lines, index, label.start, label.end, 1)
            ]
            if any(re.match(r"[^\d\t]{0,12}\s?\d\w?[ ./-]?\w", text) for text in after):
                return True
    return False


def _owner(
    lines: Sequence[Line], index: int, date: PrintedDate, dates: dict[Line, list[PrintedDate]]
) -> tuple[Line, Label] | None:
    line = lines[index]
    beside = _label_before(line, date, dates[line])
    if beside and beside.kind == "date":
        # "Date:" under the title "Collection" is the collection's.
        above = _label_above(lines, index, date, dates)
        titled = above and above[1].kind in _KINDS and not above[0].has_colon(above[1])
        return above if titled else (line, beside)
    if beside:
        first = line.words_in(date.start, date.end)[0]
        gap = first.x0 - line.extent(beside.start, beside.end)[1]
        if gap < _FAR * first.height or (line.has_colon(beside) and beside.kind in _KINDS):
            return line, beside
    above = _label_above(lines, index, date, dates)
    return above or ((line, beside) if beside else None)


def _paired_labels(line: Line, dates: Sequence[PrintedDate]) -> list[Label]:
    """As in "Requested/Collected: 14/05/2023 / 16/05/2023", each date has its own."""
    if len(dates) < 2 or any(_words(line, a.end, b.start) for a, b in pairwise(dates)):
        return []
    lead = line.folded[: dates[0].start].rstrip(" \t:")
    start = lead.rfind("\t") + 1
    known = [labels().get(shape_of(part)) for part in lead[start:].split("/")]
    found = [Label(*each, start, len(lead)) for each in known if each and each[0] in _KINDS]
    return found if len(known) == len(set(found)) == len(dates) else []


def _label_of_the_cell(
    lines: Sequence[Line], index: int, date: PrintedDate, dates: dict[Line, list[PrintedDate]]
) -> tuple[Line, Label] | None:
    """In a table of labels and values, a value's first line may say who, and its second when."""
    line = lines[index]
    if date.start or _words(line, date.end, len(line.text)) or len(dates[line]) > 1:
        return None
    for other, begins, ends in neighbours(lines, index, date.start, date.end, -1):
        if other is lines[index - 1] and not dates[other] and other.cells()[1:] == [(begins, ends)]:
            for label in other.labels:
                if label.kind == "received" and (label.start, label.end) == other.cells()[0]:
                    return other, label
    return None


def _unwrapped(lines: Sequence[Line], line: Line, label: Label) -> tuple[Line, Label]:
    """A bare "Date" may be the second line of a label, such as "Collection Date"."""
    if label.kind == "date":
        for other, begins, ends in neighbours(lines, lines.index(line), label.start, label.end, -1):
            text = f"{other.folded[begins:ends]} {line.folded[label.start : label.end]}"
            if ":" not in text and (whole := labels().get(shape_of(text))):
                return line, replace(label, kind=whole[0])
    return line, label


def _label_before(line: Line, date: PrintedDate, dates: Sequence[PrintedDate]) -> Label | None:
    floor = max((other.end for other in dates if other.end <= date.start), default=0)
    if found := _BY_WHOM.search(line.folded, floor, date.start):
        return Label(*labels()[shape_of(found[1])], *found.span(1))
    before = [label for label in line.labels if floor <= label.start and label.end <= date.start]
    return _telling(line, before, date.start)


def _telling(line: Line, candidates: Sequence[Label], end: int) -> Label | None:
    """The last label that only fillers follow. In "Received Date/Time" it is not "Date"."""
    found = None
    for label in reversed(candidates):
        if label.kind == "birth" and _BIRTHPLACE.fullmatch(line.folded, label.end, end):
            return label
        if _words(line, label.end, end):
            break
        if found and "\t" in line.text[label.end : found.start] and line.has_colon(found):
            break
        is_filler = label.kind not in _KINDS and not _words(line, label.start, label.end)
        if label.kind != "date" and not is_filler:
            return label if label.kind in _KINDS or not found else None
        if label.kind == "date" and line.opens_cell(label):
            found = label
    return found


def _label_above(
    lines: Sequence[Line], index: int, date: PrintedDate, dates: dict[Line, list[PrintedDate]]
) -> tuple[Line, Label] | None:
    line = lines[index]
    start, _ = line.cell_at(date.start)
    lead = _words(line, start, date.start)
    earlier = line.text[:start].rstrip()
    has_its_own = earlier.endswith(":") and not any(
        label.end >= len(earlier) - 2 for label in line.labels
    )
    if has_its_own or len(lead) > 2:
        return None
    is_a_field = lead and ":" in line.text[start : date.start]
    if listed("another_time").intersection(lead):
        return None
    for other, begins, ends in neighbours(lines, index, start, date.end, -1):
        inside = [label for label in other.labels if begins <= label.start < ends]
        # A date under "Prescriber" is that of the request.
        if inside and (inside[0].kind, inside[0].start, inside[0].end) == ("doctor", begins, ends):
            return other, replace(inside[0], kind="requested")
        label = _telling(other, inside, ends)
        taken = any(
            begins <= own.start < ends or _label_before(other, own, dates[other]) == label
            for own in dates[other]
        )
        if label and not taken and (not lead or (label.kind == "collected" and not is_a_field)):
            return other, label
        break
    return None


def _kind(line: Line, label: Label) -> str:
    # A bare "Date" takes its meaning from the columns before it.
    before = TOKEN.findall(line.folded[: label.start]) if label.kind == "date" else []
    previous = listed("another_time").intersection(before or _lead(line, label))
    return "previous" if previous and label.kind != "birth" else label.kind


def _is_a_dateline(line: Line, date: PrintedDate) -> bool:
    start, end = line.cell_at(date.start)
    is_alone = end <= date.end and bool(_A_PLACE.fullmatch(line.folded, start, date.start))
    # After another cell or a person's name, it may be anything's date, such as a birth's.
    is_named = any(label.start < date.start for label in line.labels)
    return is_alone and not is_named and not line.text[:start].rstrip().endswith(":")


def _is_in_a_sentence(line: Line, label: Label) -> bool:
    # In "Sample B123 (Blood) Collected 4 Oct 2023", the capital opens a new field.
    is_a_field = line.text[label.start : label.start + 2].istitle() and re.search(
        r"[)\d] $", line.text[: label.start]
    )
    return not is_a_field and len(_lead(line, label)) > _LONGEST_LEAD


def _lead(line: Line, label: Label) -> list[str]:
    """The words before a label in its cell."""
    text = line.folded[line.cell_at(label.start)[0] : label.start]
    colon = line.has_colon(label)
    # Fields may follow one another with no gap: then the words of the last one don't count.
    since = re.split(r"[\d|;•]" if colon else r"[|;•]", text)[-1]
    words = [token for token in TOKEN.findall(since) if not token.isdigit()]
    return words[-_LONGEST_LEAD:] if colon else words


def _words(line: Line, start: int, end: int) -> list[str]:
    """Those that are neither fillers nor a time, nor the label's initials."""
    if initials := _INITIALS.match(line.text, start, end):
        start = initials.end()
    tokens = re.findall(r"[a-z]+", line.folded[start:end])
    return [token for token in tokens if token not in listed("fillers")]
