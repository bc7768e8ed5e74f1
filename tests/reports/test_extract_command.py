import io
import json

import pytest
from reportlab.pdfgen.canvas import Canvas

from tests.support.command import historian, refusal

ROWS = [
    ("Test", "Result", "Unit", "Reference range"),
    ("LDL Cholesterol", "141", "mg/dL", "0 - 99"),
    ("Ferritin", "1234.56", "ng/mL", "30 - 400"),
    ("C-Reactive Protein", "<0.5", "mg/L", "0 - 5"),
]


def report(folder, collected="18 June 2024", rows=ROWS, password=None):
    written = io.BytesIO()
    page = Canvas(written, encrypt=password)
    page.drawString(50, 780, "Patient: Made-up Person")
    page.drawString(50, 760, f"Collected: {collected}")
    for line, row in enumerate(rows):
        for x, cell in zip((50, 230, 320, 420), row, strict=False):
            page.drawString(x, 700 - 20 * line, cell)
    page.save()
    (folder / "report.pdf").write_bytes(written.getvalue())
    return folder / "report.pdf"


def extracted(*arguments, **options):
    return json.loads(historian("extract", *arguments, "--json", **options).stdout)


def test_json_gives_each_result_with_its_place_on_the_page(tmp_path):
    result = extracted(report(tmp_path))
    assert (result["success"], result["testDate"]) == (True, "2024-06-18")
    assert (result["verificationStatus"], result["verifiedBy"]) == ("clean", "local checks")
    ldl, _, crp = result["biomarkers"]
    expected = {"value": 141, "referenceMax": 99, "flag": "high", "page": 1, "needsReview": False}
    assert expected.items() <= ldl.items()
    x0, top, x1, bottom = ldl["box"]
    assert x0 < 240 / 595 < x1 < 0.5
    assert top < (842 - 684) / 842 < bottom < 0.21
    assert (crp["comparator"], crp["value"]) == ("<", 0.5)


def test_the_table_shows_every_digit_and_comparator(tmp_path):
    printed = historian("extract", report(tmp_path)).stdout
    assert " 1234.56 " in printed
    assert " <0.5 " in printed
    assert "3 results, 0 to review" in printed


def test_an_ambiguous_date_is_asked_about_and_never_guessed(tmp_path):
    file = report(tmp_path, "03/04/2024")
    unsettled = extracted(file)
    assert unsettled["testDate"] is None
    assert "--date-order" in unsettled["warnings"][0]
    assert extracted(file, "--date-order", "dmy")["testDate"] == "2024-04-03"


def test_a_locked_report_asks_for_its_password(tmp_path):
    file = report(tmp_path, password="open sesame")
    assert "--password-stdin" in refusal(historian("extract", file))
    assert len(extracted(file, "--password-stdin", stdin="open sesame\n")["biomarkers"]) == 3


def test_a_letter_yields_no_biomarkers(tmp_path):
    letter = report(tmp_path, rows=[("Dear colleague, I saw this patient for 20 minutes today.",)])
    result = extracted(letter)
    assert (result["success"], result["biomarkers"]) == (False, [])
    assert result["code"] == "not_a_lab_report"


@pytest.mark.parametrize(("content", "said"), [(b"", "empty"), (None, "No such file")])
def test_an_empty_or_missing_file_says_so(tmp_path, content, said):
    if content is not None:
        (tmp_path / "report.pdf").write_bytes(content)
    assert said in refusal(historian("extract", tmp_path / "report.pdf"))
