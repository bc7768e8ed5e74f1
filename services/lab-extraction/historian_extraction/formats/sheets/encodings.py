"""Text that an older Excel saved in neither Unicode nor Windows-1252."""

from historian_extraction.formats import tables
from historian_extraction.formats.sheets.headings import is_marker, kind_of
from historian_extraction.formats.upload import Upload
from historian_record.units import is_unit

# Excel's "CSV (Macintosh)", its "CSV (MS-DOS)", and Vietnamese Windows.
_OTHERS = ("mac_roman", "cp850", "cp1258")


def in_its_own_encoding(upload: Upload) -> Upload:
    """A few accents are too little for statistics, so the reading with most known words wins."""
    as_utf_8 = upload.head.decode(errors="ignore")
    if upload.head.isascii() or b"\x00" in upload.head or not as_utf_8.isascii():
        return upload

    def recoded(content: bytes, encoding: str) -> Upload:
        return Upload(content.decode(encoding, "replace").encode(), upload.options, None)

    known = {name: _known_words(recoded(upload.head, name)) for name in ("cp1252", *_OTHERS)}
    best = max(known, key=known.__getitem__)
    return upload if best == "cp1252" else recoded(upload.content, best)


def _known_words(upload: Upload) -> int:
    texts = {text for row in tables.first_rows(upload)[:200] for text in row if not text.isascii()}
    return sum(bool(kind_of(text) or is_marker(text) or is_unit(text)) for text in texts)
