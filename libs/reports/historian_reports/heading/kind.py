"""Whether a file is a lab report. In doubt it is one, since its rows are checked anyway."""

import re
from collections.abc import Sequence
from itertools import islice

from historian_reports.heading.text import Line
from historian_reports.heading.vocabulary import TOKEN, data, found_in

_LAB_UNIT = re.compile(
    r"(?<![a-z])(?:[mnpuμk]?(?:g|mol|eq|iu|ui|u|ie)|mcg|cells|copies|k|m|t|10\S{0,3}) ?/ ?"
    r"(?:[dmuμn]?l|mcl|mm3|cumm)\b|mmol/mol"
)
_SURELY_IMAGING = 4
_WORDS_IN_A_ROW = 9
_WORDS_IN_A_TITLE = 6
_LINES_WITH_A_TITLE = 12


def is_lab_report(lines: Sequence[Line]) -> bool:
    tokens = TOKEN.findall(" ".join(line.folded for line in lines))
    ranges = bool(found_in(tokens, "range_headings"))
    collected = any(
        label.kind == "collected" and (line.opens_cell(label) or line.has_colon(label))
        for line in lines
        for label in line.labels
    )
    results = list(islice(filter(_is_a_result, lines), 3))
    sampled = bool(found_in(tokens, "specimen_words"))
    # An imaging report may say "Collected" too, and quote a result or end a line in "detected".
    pictured = len(found_in(tokens, "other_papers", "imaging")) >= _SURELY_IMAGING
    if results and (ranges or collected) and (sampled or not pictured):
        return True
    titles = [
        words
        for line in lines[:_LINES_WITH_A_TITLE]
        for cell in line.folded.split("\t")
        if ":" not in cell and len(words := TOKEN.findall(cell)) <= _WORDS_IN_A_TITLE
    ]
    others = {
        kind
        for kind in data()["other_papers"]
        if len(found_in(tokens, "other_papers", kind)) > 1
        or (not results and any(found_in(title, "other_papers", kind) for title in titles))
    }
    if not others:
        return bool(results or ranges or collected or found_in(tokens, "lab_words")) or any(
            "\t" in line.text and re.search(r"\d ?- ?\d", line.folded) for line in lines
        )
    titled = any(found_in(title, "lab_titles") for title in titles)
    if results:
        has_a_finding = sampled and not any(_LAB_UNIT.search(line.folded) for line in results)
        return titled or has_a_finding or (len(results) > 2 and "letter" not in others)
    return (titled or sampled) and (ranges or (collected and "invoice" not in others))


def _is_a_result(line: Line) -> bool:
    """A row with a laboratory's unit or finding, and not a sentence that quotes one."""
    texts = line.folded.split("\t")
    cells = [TOKEN.findall(text) for text in texts]
    if min(map(len, cells)) > _WORDS_IN_A_ROW or (len(cells) == 1 and line.text.endswith(".")):
        return False
    return bool(_LAB_UNIT.search(line.folded)) or any(
        found_in(cell[-2:], "findings") and not (text.endswith(".") and len(cell) > 2)
        for text, cell in zip(texts, cells, strict=True)
    )
