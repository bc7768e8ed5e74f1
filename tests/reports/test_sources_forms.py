import io
import re

import pytest
from reportlab.pdfgen.canvas import Canvas

from historian_reports.lines import lines_of
from historian_reports.reading import read_pages
from historian_reports.sources import pages_of


def form(blank="", **options):
    canvas = Canvas(io.BytesIO(), pagesize=(595, 842))
    rows = [("Test", "Result", "Units", "Range"), ("Glucose", blank, "mmol/L", "3.9 - 6.0")]
    for n, row in enumerate(rows):
        for column, text in enumerate(row):
            canvas.drawString(50 + 120 * column, 820 - 20 * n, text)
    canvas.acroForm.textfield("5.4", x=168, y=795, width=60, height=18, borderWidth=0, **options)
    canvas.acroForm.checkbox(checked=True, x=240, y=797, size=12)
    canvas.showPage()
    return canvas.getpdfdata()


def blanked(pattern, pdf):
    """Spaces take its place, which keeps the file's offsets right."""
    changed, count = re.subn(pattern, lambda found: b" " * len(found[0]), pdf)
    assert count
    return changed


def without_appearance(pdf):
    return blanked(rb"/AP <<\s*/N \d+ 0 R\s*>>", pdf)


def with_inherited_size(pdf):
    size = b"/MediaBox [ 0 0 595 842 ] "
    return blanked(re.escape(size), pdf).replace(b"/Count 1 ", size + b"/Count 1 ")


@pytest.mark.parametrize("saved", [bytes, without_appearance, with_inherited_size])
@pytest.mark.parametrize("blank", ["", "________"])
def test_a_value_typed_into_a_field_is_read(saved, blank):
    (row,) = read_pages(pages_of(saved(form(blank)))).biomarkers
    assert (row.name, row.value, row.unit) == ("Glucose", 5.4, "mmol/L")


@pytest.mark.parametrize(
    "options",
    [{"annotationFlags": "hidden"}, {"annotationFlags": 32}, {"fieldFlags": "comb", "maxlen": 4}],
)
def test_unseen_fields_combs_and_ticks_are_left_out(options):
    (page,) = pages_of(form(**options))
    assert [word.text for word in lines_of(page.words)[1]] == [
        "Glucose",
        "mmol/L",
        "3.9",
        "-",
        "6.0",
    ]
