"""Results that stand in no table: a line for each, or a block of labelled lines for each."""

from tests.support.lab_reports.cells import truth_of


def draw_listing(sheet, panels):
    """Returns the truth about each result that it drew."""
    style, truths = sheet.style, []
    size = min(style.size, 9)
    draw = _draw_line if style.layout == "lines" else _draw_block
    for title, results in panels:
        sheet.need(size * 12)
        if style.has("section-titles"):
            sheet.paragraph(title.upper(), size + 1, bold=True, colour=style.colour)
            sheet.y += 4
        for result in results:
            readings = [line[0] for line in result.lines]
            draw(sheet, result, readings, size)
            truths += [truth_of(result, reading) | {"page": sheet.page} for reading in readings]
        if style.has("comments"):
            sheet.paragraph(style.rng.choice(style.words["comments"]), size - 1)
        sheet.y += 8
    return truths


def _value(style, reading):
    parts = (reading.text, reading.unit, style.flags.get(reading.flag))
    return " ".join(part for part in parts if part)


def _draw_line(sheet, result, readings, size):
    parts = [f"{_value(sheet.style, one)}  ({one.range_lines[0]})" for one in readings]
    text = f"{result.name}: {'   '.join(parts)}"
    while sheet.measure(text, size) > sheet.right - sheet.left:
        size -= 0.25
    sheet.need(size * 2)
    sheet.write(sheet.left, sheet.y, text, size)
    sheet.y += size * sheet.style.leading


def _draw_block(sheet, result, readings, size):
    style, [reading] = sheet.style, readings
    fields = {
        "value": [_value(style, reading)],
        "range": [f"{line} {reading.unit}".strip() for line in reading.range_lines],
    }
    if style.has("method-lines"):
        fields["method"] = [result.method]
    sheet.need(size * 9)
    sheet.paragraph(result.name, size + 1, bold=True)
    for kind, lines in fields.items():
        sheet.write(sheet.left + 12, sheet.y, f"{style.titles[kind]}:", size)
        for line in lines:
            sheet.write(sheet.left + 160, sheet.y, line, size, bold=kind == "value")
            sheet.y += size * 1.4
    if style.rules != "none":
        sheet.rule(sheet.left, sheet.y + 1, sheet.right, sheet.y + 1)
    sheet.y += size
