"""Lays panels out over pages, with the notes that stand between them."""

from tests.support.lab_reports.knowledge import analytes
from tests.support.lab_reports.listing import draw_listing
from tests.support.lab_reports.results import scales
from tests.support.lab_reports.style import LISTINGS
from tests.support.lab_reports.table import Table


def draw_panels(sheet, columns, panels):
    """Returns the truth about each result that it drew."""
    if sheet.style.layout in LISTINGS:
        truths = draw_listing(sheet, panels)
    else:
        tables = [
            (title, [row for result in results for row in columns.rows(result)])
            for title, results in panels
        ]
        draw = _side_by_side if sheet.style.layout == "side-by-side" else _one_under_another
        truths = draw(sheet, columns, tables)
    if sheet.style.has("instruction-to-ai"):
        sheet.y += 8
        sheet.paragraph(sheet.style.words["instruction"], sheet.style.size - 1)
    return truths


def _one_under_another(sheet, columns, panels):
    style = sheet.style
    every = [row for _, rows in panels for row in rows]
    table = Table(sheet, columns, every, sheet.left, sheet.right)
    header_again = style.rng.random() < 0.7 or style.layout != "plain"
    for n, (title, rows) in enumerate(panels):
        turned = sheet.need(table.size * 12)
        if style.has("header-per-section"):
            table.draw_title(title)
            table.draw_header()
        else:
            if n == 0 or (turned and header_again):
                table.draw_header()
            table.draw_title(title)
        for at, row in enumerate(rows):
            # A result's second unit stays with its name.
            together = [other for other in rows[at:] if other.key == row.key]
            if sheet.need(sum(map(table.height, together))):
                style.features.add("crosses-pages" if header_again else "crosses-pages-headless")
                if header_again:
                    table.draw_header()
            table.draw_row(row)
        if style.has("interpretive-table") and rows[0].key == "cholesterol":
            _draw_bands(sheet, table.size - 1)
        _draw_comment(sheet, table.size - 1, always=n == 0)
    return table.truths


def _side_by_side(sheet, columns, panels):
    every = [row for _, rows in panels for row in rows]
    middle = sheet.width / 2
    tables = [
        Table(sheet, columns, every, sheet.left, middle - 7),
        Table(sheet, columns, every, middle + 7, sheet.right),
    ]
    for n in range(0, len(panels), 2):
        pair = list(zip(tables, panels[n : n + 2], strict=False))
        sheet.need(60 + max(sum(map(table.height, rows)) for table, (_, rows) in pair))
        top = bottom = sheet.y
        for table, (title, rows) in pair:
            sheet.y = top
            table.draw_title(title)
            table.draw_header()
            for row in rows:
                table.draw_row(row)
            bottom = max(bottom, sheet.y)
        sheet.y = bottom + 6
        _draw_comment(sheet, tables[0].size, always=n == 0)
    return tables[0].truths + tables[1].truths


def _draw_comment(sheet, size, always):
    style = sheet.style
    if style.has("comments") and (always or style.rng.random() < 0.4):
        sheet.y += 4
        sheet.paragraph(style.rng.choice(style.words["comments"]), size, indent=14)
        sheet.y += 4


def _draw_bands(sheet, size):
    style = sheet.style
    style.features.add("interpretive-table")
    cholesterol = analytes()["cholesterol"]
    unit, factor, decimals = scales(style, cholesterol)[0]
    low, top, high = (style.number(x * factor, decimals) for x in (200, 239, 240))
    title, *names = style.words["bands"]
    sheet.need(size * 8)
    sheet.y += 6
    subject = cholesterol[style.language].split(";")[0]
    sheet.paragraph(f"{title}: {subject}", size, indent=24, bold=True)
    for name, band in zip(names, (f"< {low}", f"{low} - {top}", f"≥ {high}"), strict=True):
        sheet.write(sheet.left + 24, sheet.y, name, size)
        sheet.write(sheet.left + 170, sheet.y, f"{band} {unit}", size)
        sheet.y += size * 1.4
    sheet.y += 4
