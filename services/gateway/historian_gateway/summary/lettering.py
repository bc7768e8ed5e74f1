"""The summary's type, and users' text set in it as text."""

import unicodedata
from functools import cache
from importlib.resources import files
from xml.sax.saxutils import escape

from reportlab.lib.colors import HexColor
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

REGULAR, BOLD = "SourceSansPro-Regular", "SourceSansPro-Semibold"
INK, GREY, RULE = HexColor("#1b1f24"), HexColor("#59636e"), HexColor("#d1d9e0")
ACCENT, ALERT, BAND = HexColor("#1f4e79"), HexColor("#b42318"), HexColor("#dcefe0")
SPREAD = HexColor("#b9cde2")

BODY = ParagraphStyle("body", fontName=REGULAR, fontSize=9.5, leading=12, textColor=INK)
SMALL = ParagraphStyle("small", BODY, fontSize=8.5, leading=10.5, textColor=GREY)
TITLE = ParagraphStyle("title", BODY, fontName=BOLD, fontSize=19, leading=23)
HEADING = ParagraphStyle("heading", BODY, fontName=BOLD, fontSize=11.5, leading=14)
HEADING.textColor = ACCENT


@cache
def load_fonts() -> frozenset[int]:
    """The code points that both weights have."""
    folder = files("font_source_sans_pro") / "files"
    fonts = [TTFont(name, str(folder / f"{name}.ttf")) for name in (REGULAR, BOLD)]
    for font in fonts:
        pdfmetrics.registerFont(font)
    pdfmetrics.registerFontFamily(REGULAR, REGULAR, BOLD, REGULAR, BOLD)
    regular, bold = (frozenset(font.face.charToGlyph) for font in fonts)
    return regular & bold


class Lettering:
    """Remembers whether it met a letter that the font lacks, so that the page can say so."""

    def __init__(self) -> None:
        self._known = load_fonts()
        self.lacked = False

    def plain(self, text: str, limit: int = 300) -> str:
        """On one line, and cut with an ellipsis at `limit` characters."""
        letters = unicodedata.normalize("NFC", text)
        shown = "".join(map(self._letter, letters[:limit]))
        return shown + ("…" if len(letters) > limit else "")

    def __call__(self, text: str, limit: int = 300) -> str:
        """As a paragraph's markup."""
        return escape(self.plain(text, limit))

    def _letter(self, letter: str) -> str:
        if letter.isspace() and letter != "\u00a0":
            return " "
        if ord(letter) in self._known and unicodedata.category(letter) != "Cc":
            return letter
        # A full-width letter is the same letter. A raised digit is not the same number.
        if unicodedata.decomposition(letter).startswith("<wide>"):
            return self._letter(unicodedata.normalize("NFKC", letter))
        self.lacked = True
        return f"[U+{ord(letter):04X}]"
