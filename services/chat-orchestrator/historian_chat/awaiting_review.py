"""Says when uploaded rows on an answer's subject are not in the record yet."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from historian_chat.call_arguments import read_arguments
from historian_contracts.events import Source
from historian_database.pool import Connection
from historian_models.provider import ToolCall
from historian_record.catalogue import Marker, identify, markers_named, mentions
from historian_record.reader import Label

_OPENING = "Awaiting review: "
_MOST_NAMED = 5
_LONGEST_NAME = 60
_LONGEST_QUESTION = 2_000
_OF_LABS = re.compile(
    r"\b(?:labs?|blood ?(?:work|tests?|results?)|(?:bio)?markers|test results|out of range"
    r"|my (?:\w+ )?(?<!mri )(?<!scan )(?<!echo )results|anything abnormal|(?:my|the) upload\w*)\b",
    re.IGNORECASE,
)


async def waiting_rows(connection: Connection) -> dict[Label, int]:
    """How many rows there are of each name. Their values are never read."""
    rows = await connection.fetch(
        """SELECT name, loinc, unit, count(*) AS waiting FROM files.awaiting_review
           GROUP BY name, loinc, unit ORDER BY name"""
    )
    return {Label(row["name"] or "", row["loinc"], row["unit"]): row["waiting"] for row in rows}


def review_notice(
    waiting: Mapping[Label, int],
    question: str,
    calls: Sequence[ToolCall],
    sources: Sequence[Source],
) -> str | None:
    if not waiting:
        return None
    question = question[:_LONGEST_QUESTION]
    called = [(call.name, read_arguments(call.arguments) or {}) for call in calls]
    names = [
        name[:_LONGEST_QUESTION]
        for tool, arguments in called
        if tool != "get_medications"
        and isinstance(name := arguments.get("name") or arguments.get("query"), str)
    ]
    asked = [marker for text in (question, *names) for marker in _markers_in(text)]
    asked += [marker for name in names for marker in markers_named(name)]
    written = [_spaced(text) for text in (question, *names)]
    rows = {label: n for label, n in waiting.items() if _is_asked(label, asked, written)}
    if not rows and not asked and _is_of_labs(question, called, sources):
        rows = dict(waiting)
    return _sentence(rows) if rows else None


def without_review_notice(answer: Mapping[str, Any]) -> str:
    """A stored answer's text for a model, which has no business with an unreviewed file."""
    content: str = answer["content"]
    for notice in answer.get("metadata", {}).get("notices", ()):
        if notice.startswith(_OPENING):
            content = content.removesuffix(f"\n\n{notice}")
    return content


def _markers_in(text: str) -> list[Marker]:
    return [marker for mention in mentions(text) for marker in mention.markers]


def _spaced(text: str) -> str:
    return " " + " ".join(re.findall(r"[^\W_]+", text.casefold())) + " "


def _codes(markers: Iterable[Marker]) -> set[str]:
    return {marker.code for marker in markers}


def _is_asked(label: Label, asked: Sequence[Marker], written: Sequence[str]) -> bool:
    known = identify(label)
    if not known and len(name := _spaced(label.name)) > 3 and any(name in t for t in written):
        return True
    # A misread unit or a stray word may be the very reason why the row waits.
    may_be = [known] if known else [*markers_named(label.name), *_markers_in(label.name)]
    return any(one.code in _codes(asked) or one.kind_of in _codes(asked) for one in may_be) or any(
        one.kind_of in _codes(may_be) for one in asked
    )


def _is_of_labs(
    question: str, called: Sequence[tuple[str, dict[str, Any]]], sources: Sequence[Source]
) -> bool:
    # `builtin` also lists the markers just to look up a word that it doesn't know.
    used_labs = any(source.type == "lab_result" for source in sources)
    return bool(_OF_LABS.search(question)) or any(
        tool == "get_recent_labs"
        or arguments.get("type") == "lab_result"
        or (tool == "list_biomarkers" and used_labs)
        for tool, arguments in called
    )


def _sentence(rows: Mapping[Label, int]) -> str:
    from historian_models.builtin.answers.prose import counted, listed, text

    counts: Counter[str] = Counter()
    for label, count in rows.items():
        marker = identify(label)
        # A row that was split wrongly has its value in its name.
        printed = re.sub(r"(?<!\S)[<>≤≥=]*\d[\d.,]*(?![\w-])", "…", label.name).strip()
        counts[text(marker.name if marker else printed or "no name", _LONGEST_NAME)] += count
    named = counts.most_common(_MOST_NAMED)
    parts = [f"{counted(count, 'row')} for {name}" for name, count in named]
    if rest := counts.total() - sum(count for _, count in named):
        parts.append(counted(rest, "other row"))
    state = "is not in your record yet, so this answer leaves it out"
    if counts.total() > 1:
        state = "are not in your record yet, so this answer leaves them out"
    return f"{_OPENING}{listed(parts)} from your uploads {state}."
