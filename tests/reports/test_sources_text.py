import io

import pypdfium2
import pytest
from PIL import Image
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from historian_contracts.errors import HistorianError
from historian_reports.lines import lines_of
from historian_reports.page import Page
from historian_reports.sources import limits, pages_of, pdf


def new_page(**options):
    canvas = Canvas(io.BytesIO(), pagesize=(600, 800), **options)
    canvas.setFont("Helvetica", 10)
    canvas.drawString(50, 700, "Glucose")
    return canvas


def lines(canvas):
    (page,) = pages_of(canvas.getpdfdata())
    assert not page.scanned
    return [" ".join(word.text for word in line) for line in lines_of(page.words)]


def refusal(content, password=None):
    with pytest.raises(HistorianError) as caught:
        pages_of(content, password)
    return caught.value.code


def test_a_words_height_comes_from_its_font_and_not_its_ink():
    canvas = new_page()
    canvas.drawString(200, 700, "ace - Jpg")
    (page,) = pages_of(canvas.getpdfdata())
    assert [(word.top, word.bottom) for word in page.words] == [(92, 102)] * 4
    assert page.words[0].x0 == 50
    assert page.words[0].x1 == pytest.approx(50 + stringWidth("Glucose", "Helvetica", 10), abs=0.1)


def test_words_part_at_gaps_whatever_the_order_of_drawing():
    canvas = new_page()
    canvas.drawString(216.5, 700, "mmol/L")
    canvas.drawString(205.56, 700, ".4")
    canvas.drawString(50, 680, "Sodium")
    canvas.drawString(200, 700, "5")
    assert lines(canvas) == ["Glucose 5.4 mmol/L", "Sodium"]


@pytest.mark.parametrize("letter_by_letter", [False, True])
def test_letters_drawn_again_to_look_bold_count_once(letter_by_letter):
    canvas, x = new_page(), 200
    for piece in "1100 fill" if letter_by_letter else ["1100 fill"]:
        for right, up in ((0, 0), (0.3, 0), (0, 0.3), (0.3, 0.3)):
            canvas.drawString(x + right, 700 + up, piece)
        x += stringWidth(piece, "Helvetica", 10)
    assert lines(canvas) == ["Glucose 1100 fill"]


def test_a_power_stays_a_power_and_a_subscript_stays_in_its_word():
    canvas = new_page()
    text = canvas.beginText(200, 700)
    for piece, size, rise in (("10", 10, 0), ("3", 6, 4), ("/µL B", 10, 0), ("12", 6, -2)):
        text.setFont("Helvetica", size)
        text.setRise(rise)
        text.textOut(piece)
    canvas.drawText(text)
    assert lines(canvas) == ["Glucose 10³/µL B12"]


def test_white_invisible_and_off_page_text_is_left_out():
    canvas = new_page()
    canvas.drawString(700, 700, "outside")
    canvas.saveState()
    canvas.drawString(200, 700, "invisible", mode=3)
    canvas.restoreState()
    canvas.setFillGray(1)
    canvas.drawString(300, 700, "white")
    canvas.drawString(52, 701, "9999")
    assert lines(canvas) == ["Glucose"]


def test_white_text_on_a_dark_band_is_read():
    canvas = new_page()
    canvas.rect(40, 715, 300, 18, fill=1)
    canvas.setFillGray(1)
    canvas.drawString(50, 720, "Test Result")
    assert lines(canvas) == ["Test Result", "Glucose"]


@pytest.mark.parametrize("old", ["5.9", "5.45", "17.2"])
def test_a_value_that_was_painted_over_gives_way_to_the_one_on_top(old):
    canvas = new_page()
    canvas.drawString(200, 700, old)
    canvas.setFillGray(1)
    canvas.rect(190, 690, 60, 25, stroke=0, fill=1)
    canvas.setFillGray(0)
    canvas.drawString(200, 700, "5.4")
    assert lines(canvas) == ["Glucose 5.4"]


@pytest.mark.parametrize(("shade", "mode"), [(1, 0), (0, 3)])
def test_a_hidden_value_takes_no_digit_from_the_one_in_its_place(shade, mode):
    canvas = new_page()
    canvas.saveState()
    canvas.setFillGray(shade)
    canvas.drawString(200, 700, "15.9", mode=mode)
    canvas.restoreState()
    canvas.drawString(200, 700, "15.4")
    assert lines(canvas) == ["Glucose 15.4"]


def test_text_under_a_translucent_highlight_is_read_while_a_covered_value_is_not():
    canvas = new_page()
    canvas.drawString(200, 700, "17.2")
    canvas.setFillGray(1)
    canvas.rect(190, 690, 60, 25, stroke=0, fill=1)
    canvas.setFillGray(0)
    canvas.drawString(200, 700, "5.4")
    canvas.setFillColorRGB(1, 1, 0, alpha=0.4)
    canvas.rect(40, 690, 60, 25, stroke=0, fill=1)
    assert lines(canvas) == ["Glucose 5.4"]


@pytest.mark.parametrize("old", [["5.9"] * 12, [f"5.{n}" for n in range(5, 17)], ["5.4"] * 12])
def test_a_value_on_top_of_many_covered_ones_is_the_one_read(old):
    canvas = new_page()
    for value in [*old, "5.4"]:
        canvas.setFillGray(1)
        canvas.rect(190, 690, 60, 25, stroke=0, fill=1)
        canvas.setFillGray(0)
        canvas.drawString(200, 700, value)
    assert lines(canvas) == ["Glucose 5.4"]


@pytest.mark.parametrize("cover", ["picture", "ruled box"])
def test_a_value_under_something_that_is_not_plain_is_left_out(cover):
    canvas = new_page()
    canvas.drawString(200, 700, "17.2")
    if cover == "picture":
        canvas.drawInlineImage(Image.linear_gradient("L").rotate(90), 190, 690, 60, 25)
    else:
        canvas.setFillGray(1)
        canvas.rect(190, 690, 60, 25, stroke=0, fill=1)
        canvas.line(40, 699, 400, 699)
    assert lines(canvas) == ["Glucose"]


@pytest.mark.parametrize("angle", [0, 40])
def test_a_watermark_is_left_out(angle):
    canvas = new_page()
    canvas.drawString(200, 700, "5.4 mmol/L")
    canvas.translate(150, 690 - 5 * angle)
    canvas.rotate(angle)
    canvas.setFont("Helvetica", 60)
    canvas.setFillGray(0.6, alpha=0.4)
    canvas.drawString(0, 0, "COPY")
    assert lines(canvas) == ["Glucose 5.4 mmol/L"]


@pytest.mark.parametrize("drawn", [0, 90, 180, 270])
@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
def test_a_box_lands_on_its_ink_on_a_turned_and_cropped_page(drawn, rotation):
    canvas = Canvas(io.BytesIO(), pagesize=(600, 800))
    canvas.translate(250, 300)
    canvas.rotate(drawn)
    canvas.drawString(0, 0, "Hemoglobin")
    document = pypdfium2.PdfDocument(canvas.getpdfdata())
    document[0].set_cropbox(100, 50, 550, 700)
    document[0].set_rotation(rotation)
    document.save(saved := io.BytesIO())
    shown = pypdfium2.PdfDocument(saved.getvalue())[0].render().to_pil().convert("L")
    ink = shown.point(lambda shade: 255 - shade).getbbox()

    (page,) = pages_of(saved.getvalue())
    assert [word.text for word in page.words] == ["Hemoglobin"]
    expected = [edge / side for edge, side in zip(ink, shown.size * 2, strict=True)]
    assert page.box_of(page.words) == pytest.approx(expected, abs=0.006)


def test_junk_before_the_pdf_is_passed_over():
    (page,) = pages_of(b"Content-Type: application/pdf\r\n" * 100 + new_page().getpdfdata())
    assert [word.text for word in page.words] == ["Glucose"]


def test_a_protected_pdf_asks_for_its_password():
    locked = new_page(encrypt="sesame").getpdfdata()
    assert refusal(locked) == "password_required"
    assert refusal(locked, "barley") == "wrong_password"
    assert pages_of(locked, "sesame")[0].words[0].text == "Glucose"


def test_each_kind_of_bad_file_has_its_own_code():
    whole = new_page().getpdfdata()
    Image.effect_noise((200, 200), 50).save(photo := io.BytesIO(), "JPEG")
    assert refusal(b"") == "empty_file"
    assert refusal(b"Glucose 5.4") == "unsupported_file"
    assert refusal(whole[:-200]) == "truncated_file"
    assert refusal(photo.getvalue()[:5000]) == "truncated_file"
    assert refusal(b"%PDF-1.7\nnothing\n%%EOF") == "damaged_file"
    assert refusal(b"\x89PNG\r\n\x1a\n" + bytes(100)) == "damaged_file"
    assert refusal(whole + bytes(limits.MAX_BYTES)) == "too_large"


def test_too_many_pages_are_refused():
    canvas = new_page()
    for _ in range(limits.MAX_PAGES + 1):
        canvas.showPage()
    assert refusal(canvas.getpdfdata()) == "too_many_pages"


def test_too_many_pixels_are_refused():
    Image.new("1", (12_000, 11_000)).save(picture := io.BytesIO(), "PNG")
    assert refusal(picture.getvalue()) == "too_many_pixels"


def test_a_page_whose_fonts_name_no_letters_goes_to_ocr(monkeypatch):
    scan = Page(1, 600, 800, (), scanned=True)
    monkeypatch.setattr(pdf, "_scanned_page", lambda source, number: scan)
    garbled = new_page(pageCompression=0).getpdfdata().replace(b"Glucose", b"\1\3\4\5\6\16\17")
    assert pages_of(garbled) == [scan]
