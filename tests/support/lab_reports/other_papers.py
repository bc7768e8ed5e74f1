"""Medical papers that have numbers in them and are no lab reports."""

from tests.support.lab_reports.knowledge import analytes

# In millimetres, in the order of the words for them.
ORGANS = ((120, 155), (80, 120), (95, 125), (95, 125), (8, 13))


def draw_letter(sheet, heading):
    title, *paragraphs = sheet.style.words["letter"]
    heading.draw(sheet, title, of_specimen=False)
    for text in (*paragraphs, sheet.style.words["doctor"]):
        sheet.paragraph(text, sheet.style.size + 1)
        sheet.y += 10


def draw_imaging(sheet, heading):
    style = sheet.style
    title, *organs, impression = style.words["imaging"]
    heading.draw(sheet, title, of_specimen=False)
    for organ, (low, high) in zip(organs, ORGANS, strict=True):
        _draw_line(sheet, (organ, str(style.rng.randint(low, high)), "mm", f"{low} - {high}"))
    sheet.y += 10
    sheet.paragraph(impression, style.size)


def draw_invoice(sheet, heading):
    style = sheet.style
    title, *header, due, currency = style.words["invoice"]
    heading.draw(sheet, title, of_specimen=False)
    _draw_line(sheet, header, bold=True)
    total = 0
    for key in style.rng.sample(["glucose", "creatinine", "hdl", "ferritin", "b12", "urate"], 5):
        price = style.rng.randrange(300, 4500) / 100
        total += price
        name = style.one_of(analytes()[key][style.language])
        _draw_line(sheet, (name, "1", f"{style.number(price, 2)} {currency}"))
    _draw_line(sheet, (due, "", f"{style.number(total, 2)} {currency}"), bold=True)


def _draw_line(sheet, cells, bold=False):
    for indent, text in zip((0, 200, 290, 380), cells, strict=False):
        sheet.write(sheet.left + indent, sheet.y, text, sheet.style.size, bold=bold)
    sheet.y += sheet.style.size * 1.8


PAPERS = {"letter": draw_letter, "imaging": draw_imaging, "invoice": draw_invoice}
