"""A report's reading, as lines for a terminal."""

from decimal import Decimal

from historian_cli.terminal import one_line
from historian_contracts.extraction import ExtractedBiomarker, ExtractionResult


def described(result: ExtractionResult, *, numbered: bool = False) -> list[str]:
    facts = {
        "Patient": result.client_name,
        "Born": result.client_birthday,
        "Laboratory": result.lab_name,
        "Ordered by": result.ordering_doctor,
        "Date": result.test_date or "not known",
    }
    lines = [f"{label + ':':12}{one_line(str(fact))}" for label, fact in facts.items() if fact]
    lines += ["", *_table(result.biomarkers, numbered), ""] if result.biomarkers else []
    for number, row in enumerate(result.biomarkers, 1):
        if row.needs_review:
            name = f"Row {number}, {row.name}" if numbered else row.name
            lines.append(one_line(f"? {name}: {' '.join(row.review_reasons)}"))
    return lines + [one_line(f"Note: {warning}") for warning in result.warnings]


def tally(result: ExtractionResult) -> str:
    count, doubts = len(result.biomarkers), sum(row.needs_review for row in result.biomarkers)
    total = f"{count} result{'' if count == 1 else 's'}, {doubts} to review"
    return f"{total}. Verified by {result.verified_by}."


def _table(biomarkers: tuple[ExtractedBiomarker, ...], numbered: bool) -> list[str]:
    columns: dict[str, list[str]] = {
        "": ["?" if each.needs_review else "" for each in biomarkers],
        "Row": [str(n) for n in range(1, len(biomarkers) + 1) if numbered],
        "Name": [each.name for each in biomarkers],
        "Value": [f"{each.comparator or ''}{_whole(each.value)}" for each in biomarkers],
        "Unit": [each.unit or "" for each in biomarkers],
        "Range": [_range(each) for each in biomarkers],
        "Flag": [each.flag or "" for each in biomarkers],
        "Date": [_day(each) for each in biomarkers],
        "Page": [str(each.page) for each in biomarkers],
    }
    shown = [[title, *map(one_line, cells)] for title, cells in columns.items() if any(cells)]
    padded = [[cell.ljust(max(map(len, column))) for cell in column] for column in shown]
    return ["  ".join(row).rstrip() for row in zip(*padded, strict=True)]


def _day(biomarker: ExtractedBiomarker) -> str:
    doubt = biomarker.date_doubt
    return str(biomarker.date or (f"{doubt.text}?" if doubt else ""))


def _range(biomarker: ExtractedBiomarker) -> str:
    low, high = biomarker.reference_min, biomarker.reference_max
    if biomarker.reference_text:
        return biomarker.reference_text
    if low is not None and high is not None:
        return f"{_whole(low)} to {_whole(high)}"
    if low is not None:
        return f"from {_whole(low)}"
    return "" if high is None else f"up to {_whole(high)}"


def _whole(value: float | str) -> str:
    """Every digit, and no exponent: this is compared with the page."""
    return value if isinstance(value, str) else f"{Decimal(repr(value)).normalize():f}"
