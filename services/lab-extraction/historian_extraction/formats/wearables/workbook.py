"""An app's CSV file that a spreadsheet has saved as XLSX."""

import re

from historian_extraction.formats.sheets.workbook import is_workbook, sheets_of
from historian_extraction.formats.tables import Rows
from historian_extraction.formats.upload import Upload
from historian_extraction.formats.wearables.vocabulary import header_key, vocabulary

_PARTS = ("xl/sharedStrings.xml", "xl/worksheets/sheet1.xml")
_TEXT = re.compile(r"<t(?: [^<>]*)?>([^<]*)</t>")
_MOST_COLUMNS, _MOST_ROWS = 100, 50_000


def workbook_rows(upload: Upload) -> Rows:
    """No rows for a workbook of several sheets: that is a person's own."""
    if not (is_workbook(upload) and _has_an_apps_header(upload)):
        return []
    sheets = [sheet for sheet in sheets_of(upload) if sheet.rows]
    if len(sheets) != 1 or sheets[0].rows[-1].number > _MOST_ROWS:
        return []
    rows: Rows = [[] for _ in range(sheets[0].rows[-1].number)]
    for row in sheets[0].rows:
        cells = map(row.own, range(min(max(row.cells) + 1, _MOST_COLUMNS)))
        rows[row.number - 1] = [cell.text if cell else "" for cell in cells]
    return rows


def _has_an_apps_header(upload: Upload) -> bool:
    """Spares every other workbook from being read twice."""
    heads = (member.head_text for member in upload.members if member.name in _PARTS)
    keys = {header_key(text) for head in heads for text in _TEXT.findall(head)}
    apps = vocabulary().apps
    is_whoops = any(apps["Whoop"].columns.get(key) == "start" for key in keys)
    return is_whoops or any(app.telling & keys for app in apps.values())
