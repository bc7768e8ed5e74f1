"""Paper to write on, measured from the top, that becomes a PDF."""

import io
import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

FACES = {
    "Helvetica": ("Helvetica", "Helvetica-Bold"),
    "Times": ("Times-Roman", "Times-Bold"),
    "Courier": ("Courier", "Courier-Bold"),
    "Vera": ("Vera", "VeraBd"),
    "SourceSans": ("SourceSansPro-Regular", "SourceSansPro-Bold"),
}
BLACK = (0, 0, 0)


@cache
def _register_fonts():
    folder = Path(find_spec("font_source_sans_pro").origin).parent / "files"
    for name in FACES["SourceSans"]:
        pdfmetrics.registerFont(TTFont(name, str(folder / f"{name}.ttf")))
    for name in FACES["Vera"]:
        pdfmetrics.registerFont(TTFont(name, f"{name}.ttf"))


class Sheet:
    def __init__(self, style):
        _register_fonts()
        self.style = style
        self.width, self.height = style.paper
        self.left, self.right = style.margin, self.width - style.margin
        self.bottom = self.height - style.margin - 24
        self.page, self.y = 0, 0
        self.on_new_page = lambda: None
        self._file = io.BytesIO()
        self._canvas = Canvas(self._file, pagesize=style.paper, invariant=True)
        self._texts = []
        self._start_page()

    def measure(self, text, size, bold=False):
        return sum(pdfmetrics.stringWidth(*run[:3]) for run in self._runs(text, size, bold))

    def wrap(self, text, size, width, bold=False):
        lines = []
        for word in text.split():
            if lines and self.measure(f"{lines[-1]} {word}", size, bold) <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        return lines

    def write(self, x, top, text, size, *, bold=False, align="left", colour=BLACK):
        """`x` is the text's left edge, centre or right edge. Braces mark a superscript."""
        x -= self.measure(text, size, bold) * {"left": 0, "centre": 0.5, "right": 1}[align]
        if text:
            self._texts.append((x, top, text, size, bold, colour))

    def paragraph(self, text, size, *, indent=0, bold=False, colour=BLACK):
        for line in self.wrap(text, size, self.right - self.left - indent, bold):
            self.need(size * 1.4)
            self.write(self.left + indent, self.y, line, size, bold=bold, colour=colour)
            self.y += size * 1.4

    def rule(self, x0, top, x1, bottom):
        self._canvas.setStrokeGray(0.45)
        self._canvas.setLineWidth(0.4)
        self._canvas.line(x0, self.height - top, x1, self.height - bottom)

    def shade(self, x0, top, x1, bottom, colour=(0.93, 0.94, 0.96)):
        self._canvas.setFillColorRGB(*colour)
        self._canvas.rect(x0, self.height - bottom, x1 - x0, bottom - top, stroke=0, fill=1)

    def need(self, height):
        """Turns the page if it lacks the room, and says whether it did."""
        if self.y + height <= self.bottom:
            return False
        self._end_page()
        self._start_page()
        self.on_new_page()
        return True

    def finish(self):
        self._end_page()
        self._canvas.save()
        return self._file.getvalue()

    def _runs(self, text, size, bold):
        bold = bold and not self.style.has("overprinted-bold")
        for n, part in enumerate(re.split(r"[{}]", text)):
            western = len(part.encode("cp1252", "ignore")) == len(part)
            face = FACES[self.style.font if western else "SourceSans"][bold]
            yield (part, face, size * 0.65, size * 0.35) if n % 2 else (part, face, size, 0)

    def _start_page(self):
        self.page += 1
        self.y = self.style.margin

    def _end_page(self):
        style, canvas = self.style, self._canvas
        number = style.words["page"].format(self.page)
        self.write(self.right, self.bottom + 14, number, 7, align="right")
        if style.has("watermark"):
            canvas.saveState()
            canvas.translate(self.width / 2, self.height / 2)
            canvas.rotate(40)
            canvas.setFillGray(0.5, alpha=0.22)
            canvas.setFont(FACES[style.font][1], 60)
            canvas.drawCentredString(0, 0, style.words["watermark"])
            canvas.restoreState()
        if style.has("drawn-by-column"):
            self._texts.sort()
        for text in self._texts:
            self._draw(*text)
        self._texts = []
        canvas.showPage()

    def _draw(self, x, top, text, size, bold, colour):
        self._canvas.setFillColorRGB(*colour)
        shifts = (0, 0.3) if bold and self.style.has("overprinted-bold") else (0,)
        for part, face, points, rise in self._runs(text, size, bold):
            self._canvas.setFont(face, points)
            for shift in shifts:
                self._canvas.drawString(x + shift, self.height - top - size * 0.8 + rise, part)
            x += pdfmetrics.stringWidth(part, face, points)
