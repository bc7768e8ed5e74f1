import io

import cv2
import numpy as np
import pillow_heif
import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageOps
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from historian_reports.lines import lines_of
from historian_reports.sources import ocr, pages_of
from historian_reports.sources.ocr.tone_marks import without_tone_marks

ROWS = [("Hemoglobin", "13.5", "g/dL"), ("Basophils", "1", "%"), ("Créatinine", "0,82", "mg/dL")]
LINES = [" ".join(row) for row in ROWS]
SIZE = (240, 160)


@pytest.fixture(autouse=True)
def small_pages(monkeypatch):
    """These pages are slips of paper, so 200 dpi takes fewer pixels."""
    monkeypatch.setattr(ocr, "PICTURE_LENGTH", 667)


def drawn(canvas):
    page = pypdfium2.PdfDocument(canvas.getpdfdata())[0]
    return page.render(scale=200 / 72).to_pil().convert("L")


def slip(rows=ROWS):
    canvas = Canvas(io.BytesIO(), pagesize=SIZE)
    canvas.setFont("Helvetica", 10)
    for n, row in enumerate(rows):
        for x, text in zip((30, 120, 170), row, strict=True):
            canvas.drawString(x, 110 - 18 * n, text)
    return canvas


def saved(picture, kind, **options):
    picture.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def lines(content):
    (page,) = pages_of(content)
    assert page.scanned
    return [" ".join(word.text for word in line) for line in lines_of(page.words)]


@pytest.mark.parametrize("angle", [1.2, 82, 180, 267])
def test_a_turned_scan_is_read_upright_and_boxed_as_it_is_shown(angle):
    shown, value = (
        drawn(slip(rows)).rotate(angle, Image.Resampling.BICUBIC, expand=True, fillcolor=255)
        for rows in (ROWS, [("", "13.5", "")])
    )
    (page,) = pages_of(saved(shown, "PDF", resolution=200))
    assert [" ".join(word.text for word in line) for line in lines_of(page.words)] == LINES
    word = next(word for word in page.words if word.text == "13.5")
    ink = value.point(lambda shade: 255 * (shade < 128)).getbbox()
    expected = [edge / side for edge, side in zip(ink, shown.size * 2, strict=True)]
    assert page.box_of([word]) == pytest.approx(expected, abs=0.02)
    assert 0.9 < word.confidence < 1


def test_a_photo_is_shown_as_its_exif_says():
    exif = Image.Exif()
    exif[0x0112] = 6
    (page,) = pages_of(saved(drawn(slip()).rotate(90, expand=True), "JPEG", exif=exif))
    assert lines_of(page.words)[0][0].text == "Hemoglobin"
    assert min(page.turned, 360 - page.turned) < 1


def test_a_heic_photo_in_uneven_light_is_read():
    pillow_heif.register_heif_opener()
    picture = drawn(slip())
    light = Image.linear_gradient("L").rotate(90).resize(picture.size).point(lambda v: 70 + v * 0.6)
    assert lines(saved(ImageChops.multiply(picture, light).convert("RGB"), "HEIF")) == LINES


def test_a_transparent_png_is_read_as_on_white_paper():
    ink = ImageOps.invert(drawn(slip()))
    assert lines(saved(Image.merge("LA", (Image.new("L", ink.size), ink)), "PNG")) == LINES


def test_a_scanned_power_stays_a_power():
    canvas = slip()
    for n, power in enumerate(("3", "12")):
        text = canvas.beginText(30, 56 - 18 * n)
        for piece, size, rise in (("Count 103 x10", 10, 0), (power, 7, 3.5), ("/L", 10, 0)):
            text.setFont("Helvetica", size)
            text.setRise(rise)
            text.textOut(piece)
        canvas.drawText(text)
    read = lines(saved(drawn(canvas), "PNG"))[3:]
    assert [line.replace(" /", "/") for line in read] == ["Count 103 x10³/L", "Count 103 x10¹²/L"]


@pytest.mark.parametrize("mode", [0, 3])
def test_a_scanners_own_text_layer_is_not_trusted(mode):
    canvas = Canvas(io.BytesIO(), pagesize=SIZE)
    for n in range(3):
        canvas.drawString(30, 110 - 18 * n, "Hern0g lob in l35 g dL", mode=mode)
    canvas.drawImage(ImageReader(drawn(slip())), 0, 0, *SIZE)
    assert lines(canvas.getpdfdata()) == LINES


def test_a_picture_under_a_typed_header_is_read_too():
    canvas = Canvas(io.BytesIO(), pagesize=SIZE)
    canvas.drawImage(ImageReader(drawn(slip())), 0, 0, *SIZE)
    canvas.drawString(30, 145, "Received by fax")
    assert lines(canvas.getpdfdata()) == ["Received by fax", *LINES]


def test_a_blank_photo_has_no_words():
    assert lines(saved(Image.new("L", (300, 200), 240), "PNG")) == []


def test_a_photo_taken_from_the_side_keeps_each_value_on_its_row(monkeypatch):
    monkeypatch.setattr(ocr, "PICTURE_LENGTH", 900)
    rows = [("Mean cell volume", f"{80 + n}.5") for n in range(10)]
    corners = np.float32([(0, 0), (900, 0), (900, 500), (0, 500)])
    tilt = cv2.getPerspectiveTransform(
        corners, np.float32([(0, 50), (900, 0), (900, 500), (0, 450)])
    )

    def photo(rows):
        canvas = Canvas(io.BytesIO(), pagesize=(324, 180))
        canvas.setFont("Helvetica", 10)
        for n, (name, value) in enumerate(rows):
            canvas.drawString(20, 160 - 16 * n, name)
            canvas.drawString(270, 160 - 16 * n, value)
        flat = np.asarray(drawn(canvas))
        return Image.fromarray(cv2.warpPerspective(flat, tilt, (900, 500), borderValue=255))

    (page,) = pages_of(saved(photo(rows), "PNG"))
    read = lines_of(page.words)
    assert [(line[0].text, line[-1].text) for line in read] == [("Mean", row[1]) for row in rows]
    ink = photo([("", "80.5")]).point(lambda shade: 255 * (shade < 128)).getbbox()
    expected = [edge / side for edge, side in zip(ink, (900, 500) * 2, strict=True)]
    assert page.box_of(read[0][-1:]) == pytest.approx(expected, abs=0.02)


def test_tone_marks_are_wiped_and_decimal_points_are_not():
    plain = np.full((48, 100), 255, np.uint8)
    plain[18:37, 10:28] = plain[10:37, 50:66] = plain[33:37, 70:74] = 0
    marked = plain.copy()
    marked[8:14, 14:25] = marked[40:44, 17:21] = 0
    assert np.array_equal(without_tone_marks(marked), plain)
