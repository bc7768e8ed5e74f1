"""What a paper other than a lab report calls itself. The largest letters are often a letterhead."""

from collections.abc import Sequence

from historian_reports.heading.text import Line
from historian_reports.heading.vocabulary import TOKEN, found_in, listed

_LINES_WITH_A_TITLE = 30
_WORDS_IN_A_TITLE = 10
_LETTER = "Letter"


def paper_title(lines: Sequence[Line]) -> str | None:
    top = [line for line in lines[:_LINES_WITH_A_TITLE] if line.page is lines[0].page]
    greeted = next((n for n, line in enumerate(top) if _is_a_greeting(line)), None)
    titles = [title for line in top[:greeted] for title in _titles(line)]
    if not titles:
        return None if greeted is None else _LETTER
    text = max(titles, key=lambda title: title[0])[1]
    if text.isupper():
        text = " ".join(
            word if word.lower() in listed("titles_of", "abbreviations") else word.lower()
            for word in text.split()
        )
    return text[0].upper() + text[1:]


def _is_a_greeting(line: Line) -> bool:
    tokens = TOKEN.findall(line.folded)[:2]
    return any(" ".join(tokens[:n]) in listed("titles_of", "greetings") for n in (1, 2))


def _titles(line: Line) -> list[tuple[tuple[bool, int], str]]:
    """Each with its rank: one that names its kind comes before a bare "Report", then by size."""
    found = []
    label = ""
    for start, end in line.cells():
        before, colon, after = line.text[start:end].rpartition(":")
        if colon:
            label = " ".join(TOKEN.findall(line.folded[start : start + len(before)]))
        if not (text := after.strip()):
            continue
        tokens = TOKEN.findall(line.folded[end - len(after) : end])
        is_labelled, label = label in listed("titles_of", "labels"), ""
        if not tokens or len(tokens) > _WORDS_IN_A_TITLE or text.endswith("."):
            continue
        is_named = bool(found_in(tokens, "titles_of", "kinds"))
        is_report = bool(found_in(tokens, "titles_of", "reports"))
        is_place = not is_report and bool(found_in(tokens, "titles_of", "places"))
        if is_labelled or (not colon and not is_place and (is_named or is_report)):
            size = round(min(word.height for word in line.words_in(start, end)))
            found.append(((is_named or is_labelled, size), text))
    return found
