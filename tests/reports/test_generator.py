"""The made-up reports can judge a reader only if their truth is true."""

import datetime as dt
import itertools
import json
import re
import subprocess
import sys
from pathlib import Path

import pypdfium2
import pytest

from tests.support.lab_reports import make_report
from tests.support.lab_reports.knowledge import layouts, locales
from tests.support.lab_reports.sheet import Sheet
from tests.support.lab_reports.style import LAYOUTS

SEEDS = range(120)


@pytest.fixture(scope="module")
def reports():
    return [make_report(seed) for seed in SEEDS]


def squeezed(text):
    # PDFium gives some fonts' micro sign as a Greek mu, and a line's last hyphen as a control.
    return re.sub(r"[\s^]", "", text).replace("μ", "µ").replace("\ufffe", "-")


def page_texts(made):
    with pypdfium2.PdfDocument(made.pdf) as pdf:
        return [squeezed(page.get_textpage().get_text_range()) for page in pdf]


def results(reports):
    return [(made.truth, row) for made in reports for row in made.truth["biomarkers"]]


def test_a_seed_gives_the_same_report_in_another_process(reports, tmp_path):
    command = [sys.executable, "-m", "tests.support.lab_reports", tmp_path, "6", "3"]
    subprocess.run(command, check=True, cwd=Path(__file__).parents[2])
    files = sorted(tmp_path.glob("*.pdf"))
    assert [file.read_bytes() for file in files] == [made.pdf for made in reports[3:9]]
    truths = [json.loads(file.with_suffix(".json").read_bytes()) for file in files]
    assert truths == [made.truth for made in reports[3:9]]


def test_each_result_is_printed_on_its_page(reports):
    for seed, made in enumerate(reports):
        pages = page_texts(made)
        assert len(pages) == made.truth["pages"]
        for row in made.truth["biomarkers"]:
            for text in (row["printed"], row["unit"] or "", *row["name"].split()):
                assert squeezed(text) in pages[row["page"] - 1], (seed, row)


def test_each_value_is_what_its_text_says(reports):
    for truth, row in results(reports):
        if isinstance(row["value"], str):
            assert row["value"] == row["printed"]
            continue
        point = "." if truth["language"] in ("en", "vi") else ","
        digits = re.sub(rf"[^\d{point}]", "", row["printed"]).replace(",", ".")
        assert float(digits) == row["value"]
        assert (re.findall("[<>]", row["printed"]) or [None]) == [row["comparator"]]


def test_flags_agree_with_ranges(reports):
    for _, row in results(reports):
        low, high = row["referenceMin"], row["referenceMax"]
        assert (row["flag"] == "low") == (low is not None and row["value"] < low)
        assert (row["flag"] == "high") == (high is not None and row["value"] > high)


def test_the_differential_sums_to_100(reports):
    sums = {}
    for truth, row in results(reports):
        if row["key"] in ("neut", "lymph", "mono", "eos", "baso"):
            draw = id(truth), row.get("date")
            sums[draw] = sums.get(draw, 0) + row["value"]
    assert {round(total, 6) for total in sums.values()} == {100}


def test_a_cumulative_report_is_dated_by_its_latest_column(reports):
    cumulative = [m.truth for m in reports if "layout:cumulative" in m.truth["features"]]
    assert cumulative
    for truth in cumulative:
        dates = {dt.date.fromisoformat(row["date"]) for row in truth["biomarkers"]}
        assert len(dates) > 1
        assert max(dates).isoformat() == truth["testDate"]


def test_no_date_settles_the_order_in_an_ambiguous_report(reports):
    ambiguous = [made for made in reports if made.truth.get("ambiguousDate")]
    assert ambiguous
    for made in ambiguous:
        parts = re.findall(r"(\d\d)/(\d\d)/\d{4}", "".join(page_texts(made)))
        assert max(int(part) for pair in parts for part in pair) <= 12
        assert made.truth["testDate"] is None


def test_every_language_layout_and_trait_occurs(reports):
    seen = {feature for made in reports for feature in made.truth["features"]}
    wanted = {f"locale:{name}" for name in locales()} | {f"layout:{name}" for name in LAYOUTS}
    wanted |= set(layouts()["traits"]) - {"narrow-names"} | {"wrapped-name", "crosses-pages"}
    assert wanted <= seen
    assert any(not made.truth["isLabReport"] for made in reports)


def test_no_text_overlaps_another_or_leaves_the_page(monkeypatch):
    boxes, draw = [], Sheet._draw

    def record(sheet, x, top, text, size, bold, colour):
        right = x + sheet.measure(text, size, bold)
        assert 0 < x < right < sheet.width
        assert 0 < top < sheet.height - size
        boxes.append((sheet.page, x, top, right, top + size, text))
        draw(sheet, x, top, text, size, bold, colour)

    monkeypatch.setattr(Sheet, "_draw", record)
    for seed in SEEDS[:60]:
        boxes.clear()
        make_report(seed)
        for a, b in itertools.combinations(boxes, 2):
            apart = a[0] != b[0] or a[3] <= b[1] or b[3] <= a[1] or a[4] <= b[2] or b[4] <= a[2]
            assert apart, (seed, a, b)
