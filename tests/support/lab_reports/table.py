"""Draws rows in columns that are measured to fit them, so that nothing overlaps."""

from tests.support.lab_reports.sheet import BLACK

PAD = 4
RED = (0.72, 0.05, 0.05)


class Table:
    def __init__(self, sheet, columns, rows, left, right):
        self.sheet, self.style, self.columns = sheet, sheet.style, columns
        self.left, self.right = left, right
        self.size = self.style.size
        while (widths := self._widths(rows)) is None:
            self.size -= 0.25
        self.edges = [left + sum(widths[:n]) for n in range(len(widths) + 1)]
        self.line = self.size * 1.2
        self.spacing = self.size * self.style.leading - self.line
        self.truths = []
        self._drawn = 0

    def height(self, row):
        lines = max(len(self._name(row)) + bool(row.note), *map(len, row.cells))
        return lines * self.line + self.spacing

    def draw_title(self, title):
        sheet = self.sheet
        if self.style.has("section-titles"):
            sheet.y += self.size * 0.7
            size, colour = self.size + 1, self.style.colour
            sheet.write(self.left + PAD, sheet.y, title, size, bold=True, colour=colour)
            sheet.y += self.size * 1.7

    def draw_header(self):
        sheet, style = self.sheet, self.style
        if style.has("no-header-row"):
            return
        cells = self._header()
        bottom = sheet.y + max(map(len, cells)) * self.line + 6
        filled = style.rules == "shading"
        if filled:
            sheet.shade(self.left, sheet.y, self.right, bottom, style.colour)
        else:
            sheet.rule(self.left, bottom - 1, self.right, bottom - 1)
        for at, lines in enumerate(cells):
            self._write(at, sheet.y + 3, lines, True, (1, 1, 1) if filled else BLACK)
        sheet.y = bottom

    def draw_row(self, row):
        sheet = self.sheet
        top, name = sheet.y + self.spacing / 2 + self.size * 0.1, self._name(row)
        self._decorate(sheet.y, sheet.y + self.height(row))
        self._write(0, top, name)
        if len(name) > 1:
            self.style.features.add("wrapped-name")
        under = top + len(name) * self.line
        # Dots lead from the end of the name, so the result stands on its last line.
        if name and self.style.has("dot-leaders") and max(map(len, row.cells)) == 1:
            top = under - self.line
            self._lead(top, name[-1])
        for at, lines in enumerate(row.cells[1:], 1):
            flagged = at in row.flagged
            self._write(at, top, lines, flagged, RED if flagged else BLACK)
        sheet.write(self.left + 2 * PAD, under, row.note, self.size * 0.75, colour=(0.3, 0.3, 0.3))
        self.truths += [truth | {"page": sheet.page} for truth in row.truths]
        sheet.y += self.height(row)

    def _header(self):
        """Long titles take two lines."""
        return [
            [part for line in cell for part in self.sheet.wrap(line, self.size, self.size * 11)]
            for cell in self.columns.header()
        ]

    def _widths(self, rows):
        """None if the rows don't fit at this size."""
        measure, size = self.sheet.measure, self.size
        widths = [
            max(measure(line, size, True) for cell in column for line in cell) + 2 * PAD + 2
            for column in zip(self._header(), *(row.cells for row in rows), strict=True)
        ]
        words = (word for row in rows for word in row.cells[0][0].split())
        least = max(
            size * 11,
            *(measure(word, size) for word in words),
            *(measure(row.note, size * 0.75) + PAD for row in rows),
        )
        least += 2 * PAD
        room = self.right - self.left - sum(widths[1:])
        if room < least:
            return None
        widths[0] = least if self.style.has("narrow-names") else min(room, widths[0] + 30)
        spare = (room - widths[0]) / (len(widths) - 1)
        return [widths[0], *(width + spare for width in widths[1:])]

    def _name(self, row):
        return self.sheet.wrap(row.cells[0][0], self.size, self.edges[1] - self.left - 2 * PAD)

    def _write(self, at, top, lines, bold=False, colour=BLACK):
        kind = self.columns.kinds[at][0].split("+")[0]
        follows = kind in ("value", "previous") or (at and self.style.align == "centre")
        align = self.style.align if follows else "left"
        left, right = self.edges[at] + PAD, self.edges[at + 1] - PAD
        x = {"left": left, "centre": (left + right) / 2, "right": right}[align]
        for n, line in enumerate(lines):
            y = top + n * self.line
            self.sheet.write(x, y, line, self.size, bold=bold, align=align, colour=colour)

    def _lead(self, top, name):
        self.style.features.add("dot-leaders")
        start = self.left + PAD + self.sheet.measure(name, self.size) + 1
        dots = int((self.edges[1] - start) / self.sheet.measure(".", self.size))
        self.sheet.write(start, top, "." * dots, self.size)

    def _decorate(self, top, bottom):
        rules = self.style.rules
        self._drawn += 1
        if rules == "shading" and self._drawn % 2:
            self.sheet.shade(self.left, top, self.right, bottom)
        if rules in ("rows", "grid"):
            self.sheet.rule(self.left, bottom, self.right, bottom)
        if rules == "grid":
            self.sheet.rule(self.left, top, self.right, top)
            for x in self.edges:
                self.sheet.rule(x, top, x, bottom)
