"""The patient, the doctor and the laboratory."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal

from historian_reports.heading.text import Label, Line, neighbours
from historian_reports.heading.vocabulary import TOKEN, fold, found_in, listed

Sex = Literal["male", "female", "other"]

_SEXES: tuple[Sex, ...] = ("male", "female", "other")
_NAME = re.compile(r"[^\W\d_](?:[^\W\d_]|[ .,'’-]|\(a\))*")
_COPYRIGHT = re.compile(r"^©[\d\s–-]*([^,.®]+).*")
_LONGEST_NAME = 8
_LETTERHEAD = 8


def patient_name(lines: Sequence[Line]) -> str | None:
    whole, family, given = (_name(lines, kind) for kind in ("name", "family_name", "given_name"))
    if family and given:
        name = f"{given} {family}"
    elif whole and (part := family or given) and fold(part) not in fold(whole):
        # "Nombre" and "Name" are half of a name where the other half has a label too.
        name = f"{whole} {part}" if family else f"{part} {whole}"
    else:
        name = whole or family or _name_by_the_birth_date(lines) or ""
    title, _, rest = name.partition(" ")
    return (rest if fold(title).rstrip(".") in listed("titles") else name) or None


def ordering_doctor(lines: Sequence[Line]) -> str | None:
    return _name(lines, "doctor")


def patient_sex(lines: Sequence[Line]) -> Sex | None:
    for value, language in _values(lines, "sex"):
        words = re.findall(r"[a-z]+", fold(value))
        if words == ["h"] and language in ("es", "fr"):
            return "male"
        # In Spanish, M is "masculino" at one laboratory and "mujer" at another.
        if words == ["m"] and language == "es" and not _is_portuguese(lines):
            continue
        found = [sex for sex in _SEXES if listed("sexes", sex).intersection(words[:3])]
        if len(found) == 1:
            return found[0]
    return None


def lab_name(lines: Sequence[Line]) -> str | None:
    for value, _ in _values(lines, "lab", need_colon=True):
        if _could_name_a_lab(value):
            return value
    first_page = [line for line in lines if line.page is lines[0].page]
    top = first_page[:_LETTERHEAD]
    doctor = ordering_doctor(lines)
    searches = ((top, "laboratories"), (first_page[: 2 * _LETTERHEAD], "institutions"))
    for where, words in (*searches, (lines, "laboratories")):
        for line in where:
            if not found_in(TOKEN.findall(line.folded), words):
                continue
            for cell in line.text.split("\t"):
                name = re.split(r" [|·•] ", cell.rpartition(": ")[2])[0].strip()
                name = _COPYRIGHT.sub(r"\1", name)
                tokens = TOKEN.findall(fold(name))
                named = found_in(tokens, words) and " ".join(tokens) not in listed(words)
                if (named or tokens == ["labcorp"]) and _could_name_a_lab(name) and name != doctor:
                    return name
    return None


def _is_portuguese(lines: Sequence[Line]) -> bool:
    return any(label.language == "pt" for line in lines for label in line.labels)


def _could_name_a_lab(text: str) -> bool:
    tokens = TOKEN.findall(fold(text))
    return (
        text[:1].isupper()
        and len(tokens) <= _LONGEST_NAME + 2
        and not re.search(r"\d\d|[@#:]|[a-z]{5}\.$", text)
        and not found_in(tokens, "not_a_name")
    )


def _name(lines: Sequence[Line], kind: str) -> str | None:
    for value, _ in _values(lines, kind):
        if (found := _NAME.match(value)) and value[0].isupper():
            name = found[0].strip(" ,-")
            if len(name) > 1 and len(name.split()) <= _LONGEST_NAME:
                return name
    return None


def _name_by_the_birth_date(lines: Sequence[Line]) -> str | None:
    """With no label, "DOE, Jane" or "Mrs Jane Doe" just before or above the date of birth."""
    for index, line in enumerate(lines):
        for label in line.labels:
            if label.kind != "birth" or not re.search(r"\d", line.text[label.end :][:12]):
                continue
            before = line.text[: label.start].rstrip().rpartition("\t")[2]
            above = neighbours(lines, index, label.start, label.end, -1)
            for text in (before, *(other.text[a:b] for other, a, b in above)):
                if _is_plainly_a_name(name := text.partition("(")[0].strip(" ,")):
                    return name
    return None


def _is_plainly_a_name(text: str) -> bool:
    words, tokens = text.split(), TOKEN.findall(fold(text))
    if not _NAME.fullmatch(text) or not 1 < len(words) <= _LONGEST_NAME:
        return False
    others = ("degrees", "laboratories", "institutions", "not_a_name")
    if any(found_in(tokens, kind) for kind in others) or re.search(r", [A-Z]{2}$", text):
        return False
    is_capitalised = all(word[0].isupper() for word in words)
    return is_capitalised and (text.count(",") == 1 or tokens[0] in listed("titles"))


def _values(
    lines: Sequence[Line], kind: str, need_colon: bool = False
) -> Iterator[tuple[str, str]]:
    """What stands beside or below each label of a kind, and its language. The surest come first."""
    places = [
        (not line.has_colon(label), index, label)
        for index, line in enumerate(lines)
        for label in line.labels
        if label.kind == kind and _is_a_field(line, label)
    ]
    for bare, index, label in sorted(places, key=lambda place: place[:2]):
        if not (bare and need_colon) and (value := _value(lines, index, label)):
            yield value, label.language


def _is_a_field(line: Line, label: Label) -> bool:
    start, end = line.cell_at(label.start)
    if line.opens_cell(label):
        return line.has_colon(label) or end - label.end < 2 or label.kind == "sex"
    # "Name" ends many labels, and is the patient's only on its own or in a translation.
    translated = line.text[start : label.start].rstrip().endswith(("/", "(", "|"))
    return line.has_colon(label) and (label.kind in ("sex", "doctor") or translated)


def _value(lines: Sequence[Line], index: int, label: Label) -> str:
    line = lines[index]
    start = len(line.text) - len(line.text[label.end :].lstrip(" \t:.)#"))
    beside = _up_to_a_label(line, start, line.cell_at(start)[1])
    is_sex = any(listed("sexes", sex) & set(re.findall("[a-z]+", fold(beside))) for sex in _SEXES)
    anothers = not (is_sex or len(beside) == 1) if label.kind == "sex" else beside[:1].isdigit()
    if beside and not anothers and (line.has_colon(label) or not _heads_a_column(line, label)):
        return beside
    for other, begins, ends in neighbours(lines, index, label.start, label.end, 1):
        if ":" not in other.text[begins:ends] and not other.text[:begins].rstrip().endswith(":"):
            return _up_to_a_label(other, begins, ends)
    return ""


def _heads_a_column(line: Line, label: Label) -> bool:
    """In a row of labels, the next cell is one more label, though perhaps an unknown one."""
    cells = line.cells()
    labelled = {line.cell_at(other.start) for other in line.labels if line.opens_cell(other)}
    if label.kind == "sex":
        return False
    # Two labels in a row, with no value between them.
    follows_one = any(
        other.kind in ("doctor", "name") and line.text[other.end : label.start] == "\t"
        for other in line.labels
        if line.opens_cell(other)
    )
    return follows_one or (len(labelled) > 2 and len(labelled) > 0.6 * len(cells))


def _up_to_a_label(line: Line, start: int, end: int) -> str:
    for label in line.labels:
        fills_it = label.start == start and listed("fillers").issuperset(
            TOKEN.findall(line.folded[label.end : end])
        )
        if start <= label.start < end and (line.has_colon(label) or fills_it):
            return line.text[start : label.start].strip(" ,|-")
    text, colon, _ = line.text[start:end].partition(":")
    return text.rpartition(" ")[0].strip() if colon else text.strip()
