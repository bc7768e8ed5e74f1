"""Answers from memory, in words that never pass it off as the record."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from historian_contracts.embodied_calls import Recollection
from historian_models.builtin.answers.prose import bullets, listed, text
from historian_models.builtin.lexicon import load
from historian_models.builtin.memory.finding import asked_for, closest
from historian_models.builtin.memory.quoting import Quotation
from historian_models.builtin.memory.request import Request

_MOST_QUOTED = 8
_MOST_UNASKED = 3


@dataclass(frozen=True)
class Passage:
    """Paragraphs, and the quotations in them."""

    paragraphs: tuple[str, ...] = ()
    quotations: tuple[Quotation, ...] = ()


def recall(request: Request, memories: Sequence[Recollection]) -> Passage:
    replies = load("replies")
    if request.doubt:
        return Passage((text(request.doubt),))
    found = asked_for(request, memories)
    names = {"about": _about(request), "speaker": _yours(request.speaker or "", title=True)}
    own = [each for each in found if not each.memory.speaker]
    if request.recall == "told" and request.subjects and (request.pick or not own):
        found = own
    if not found:
        nothing = replies["nothing_recalled"][request.recall].format(**names)
        if near := closest(request, memories):
            offer = replies["closest"].format(quotation=near.line)
            return Passage((f"{nothing} {offer}", *_label([near])), (near,))
        return Passage((nothing, replies["only_conversations"]))
    if request.pick:
        # Only the day is known, so all that was said on it is shown.
        days = [m.date for each in found for m in (each.memory, *each.again)]
        day = min(days) if request.pick == "first" else max(days)
        found = [q for q in found if day in (m.date for m in (q.memory, *q.again))]
    shown = found[:_MOST_QUOTED] if request.pick == "first" else found[-_MOST_QUOTED:]
    if len(shown) == 1:
        lead = [shown[0].line]
    else:
        mixed = request.recall == "told" and any(each.memory.speaker for each in shown)
        heading = replies["several"]["anyone" if mixed else request.recall].format(**names)
        lead = [f"{heading}\n{bullets(each.line for each in shown)}"]
    after = [replies[request.pick].format(**names)] if request.pick else []
    if len(found) > len(shown):
        after.append(replies["more"].format(count=len(found) - len(shown)))
    return Passage((*lead, *after, *_label(shown)), tuple(shown))


def instead_of_the_record(found: Sequence[Quotation]) -> Passage:
    shown = found[-_MOST_UNASKED:]
    lines = f" {shown[0].line}" if len(shown) == 1 else f"\n{bullets(q.line for q in shown)}"
    return Passage((load("replies")["from_memory"] + lines,), tuple(shown))


def aside(quotation: Quotation | None) -> Passage:
    if not quotation:
        return Passage()
    return Passage((" ".join((quotation.line, *_label([quotation]))),), (quotation,))


def _label(quotations: Sequence[Quotation]) -> list[str]:
    """A figure is what could be mistaken for a result."""
    has_figure = any(re.search(r"\b\d", each.words) for each in quotations if not each.asks)
    return [load("replies")["not_the_record"]] if has_figure else []


def _about(request: Request) -> str:
    subjects = [_yours(subject) for subject in request.subjects]
    about = f" about {listed(subjects, 'or')}" if subjects else ""
    labels = [period.label for period in request.periods]
    return about + (f" {listed(labels, 'or')}" if labels else "")


def _yours(written: str, *, title: bool = False) -> str:
    turned = re.sub(r"(?i)\bmy\b", "your", written)
    if re.search(r"(?i)\b(i|im|i['’]\w+|me)\b", turned):
        return f"“{text(written, 80)}”"
    return text(turned.title() if title and turned == written else turned, 80)
