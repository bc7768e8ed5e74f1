"""`python -m benchmarks.report_accuracy FIRST_SEED COUNT [--scan]`: on made-up reports."""

import io
import sys
import unicodedata
from collections import Counter
from typing import Any

import pypdfium2

from historian_contracts.extraction import ExtractedBiomarker, ExtractionResult
from historian_reports.reading import read_pages
from historian_reports.sources import pages_of
from tests.support.lab_reports import make_report


def scanned(pdf: bytes) -> bytes:
    """Grey, tilted by 1.2°, at 200 dpi and JPEG quality 60."""
    pictures = (page.render(scale=200 / 72).to_pil() for page in pypdfium2.PdfDocument(pdf))
    first, *rest = (picture.convert("L").rotate(1.2, 3, fillcolor=255) for picture in pictures)
    file = io.BytesIO()
    first.save(file, "PDF", save_all=True, append_images=rest, resolution=200, quality=60)
    return file.getvalue()


def tally(truth: dict[str, Any], result: ExtractionResult) -> Counter[str]:
    """A row is right if its name, value, comparator and date are."""
    counts: Counter[str] = Counter(results=len({_key(label) for label in truth["biomarkers"]}))
    found = set()
    for row in result.biomarkers:
        label = next((label for label in truth["biomarkers"] if _is_right(label, row)), None)
        counts["sure"] += not row.needs_review
        counts["sure and wrong"] += not (row.needs_review or label)
        if label and _key(label) not in found:
            found.add(_key(label))
            counts["found"] += 1
            counts["units right"] += _plain(label["unit"]) == _plain(row.unit)
            limits = label["referenceMin"], label["referenceMax"]
            counts["ranges right"] += limits == (row.reference_min, row.reference_max)
    if truth["isLabReport"] and result.test_date:
        counts["dates wrong"] += str(result.test_date) != truth["testDate"]
    counts["dates missed"] += bool(truth["testDate"] and not result.test_date)
    return counts


def _key(label: dict[str, Any]) -> tuple[str, int, str | None]:
    return label["name"], label["page"], label.get("date")


def _is_right(label: dict[str, Any], row: ExtractedBiomarker) -> bool:
    name, read = _plain(label["name"]), _plain(row.name)
    is_text = isinstance(label["value"], str) and isinstance(row.value, str)
    same_value = (
        _plain(label["value"]) == _plain(row.value) if is_text else label["value"] == row.value
    )
    same_date = row.date is None or str(row.date) == label.get("date", str(row.date))
    same_name = name in read or read in name
    return same_name and same_value and same_date and label["comparator"] == row.comparator


def _plain(text: object) -> str:
    folded = unicodedata.normalize("NFKD", str(text or "")).lower()
    return "".join(letter for letter in folded if letter.isalnum() or letter == "%")


if __name__ == "__main__":
    first, count = map(int, sys.argv[1:3])
    total: Counter[str] = Counter()
    for seed in range(first, first + count):
        made = make_report(seed)
        content = scanned(made.pdf) if "--scan" in sys.argv else made.pdf
        counts = tally(made.truth, read_pages(pages_of(content)))
        if counts["found"] < counts["results"] or counts["sure and wrong"] + counts["dates wrong"]:
            print(f"seed {seed}: {dict(+counts)}")
        total.update(counts)
    print(dict(total))
