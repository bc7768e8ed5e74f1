"""`historian extract`: one lab report, read here, with no server and no key."""

import getpass
import sys
from decimal import Decimal
from pathlib import Path

from historian_cli.terminal import note, one_line, say
from historian_contracts.extraction import DateOrder, ExtractedBiomarker, ExtractionResult
from historian_contracts.limits import DEFAULT_MAX_UPLOAD_MB
from historian_reports import isolation


def extract(path: Path, date_order: DateOrder | None, password_stdin: bool, as_json: bool) -> bool:
    password = sys.stdin.readline().rstrip("\r\n") if password_stdin else None
    with path.open("rb") as file:
        # Enough for the reader to see that it is too large, and say so.
        content = file.read(DEFAULT_MAX_UPLOAD_MB * 1024 * 1024 + 1)
    result = isolation.extract(content, password=password, date_order=date_order)
    if result.code == "password_required" and password is None and sys.stdin.isatty():
        password = getpass.getpass(f"Password of {one_line(path.name)}: ")
        result = isolation.extract(content, password=password, date_order=date_order)
    if as_json:
        # Escaped to ASCII, so that no control character in a name reaches a terminal.
        print(result.model_dump_json(ensure_ascii=True))
    elif result.success:
        say("\n".join(report(result)))
    if not result.success:
        hint = " Give it with --password-stdin." if result.code == "password_required" else ""
        note(one_line(f"error: {path.name}: {result.error}{hint}"))
    return result.success


def report(result: ExtractionResult) -> list[str]:
    facts = {
        "Patient": result.client_name,
        "Born": result.client_birthday,
        "Laboratory": result.lab_name,
        "Ordered by": result.ordering_doctor,
        "Date": result.test_date or "not known",
    }
    lines = [f"{label + ':':12}{one_line(str(fact))}" for label, fact in facts.items() if fact]
    lines += ["", *_table(result.biomarkers), ""]
    doubted = [biomarker for biomarker in result.biomarkers if biomarker.needs_review]
    lines += [one_line(f"? {each.name}: {' '.join(each.review_reasons)}") for each in doubted]
    lines += [one_line(f"Note: {warning}") for warning in result.warnings]
    count = len(result.biomarkers)
    total = f"{count} result{'' if count == 1 else 's'}, {len(doubted)} to review"
    return [*lines, f"{total}. Verified by {result.verified_by}. Nothing was saved."]


def _table(biomarkers: tuple[ExtractedBiomarker, ...]) -> list[str]:
    columns: dict[str, list[str]] = {
        "": ["?" if each.needs_review else "" for each in biomarkers],
        "Name": [each.name for each in biomarkers],
        "Value": [f"{each.comparator or ''}{_whole(each.value)}" for each in biomarkers],
        "Unit": [each.unit or "" for each in biomarkers],
        "Range": [_range(each) for each in biomarkers],
        "Flag": [each.flag or "" for each in biomarkers],
        "Date": [str(each.date or "") for each in biomarkers],
        "Page": [str(each.page) for each in biomarkers],
    }
    shown = [[title, *map(one_line, cells)] for title, cells in columns.items() if any(cells)]
    padded = [[cell.ljust(max(map(len, column))) for cell in column] for column in shown]
    return ["  ".join(row).rstrip() for row in zip(*padded, strict=True)]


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
