"""Answers from memory, in words that never pass it off as the record."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from historian_contracts.embodied_calls import Recollection
from historian_contracts.limits import MAX_RECALLED_FOR_RULES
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
    is_partial = len(memories) >= MAX_RECALLED_FOR_RULES
    # With no subject and no time, recall has nothing to look for the oldest by.
    if request.pick == "first" and not (request.subjects or request.periods or request.speaker):
        return Passage((replies["no_first"],))
    found = asked_for(request, memories)
    names = {"about": _about(request), "speaker": _yours(request.speaker or "", title=True)}
    own = [each for each in found if not each.memory.speaker]
    if request.recall == "told" and request.subjects and request.pick and own:
        found = own
    unseen = [replies["partial"]["some"]] if is_partial else []
    if not found:
        nothing = replies["nothing_recalled"][request.recall].format(**names)
        caveats = [replies["by_the_words"]] if request.subjects else []
        if near := closest(request, memories):
            offer = replies["closest"].format(quotation=near.line)
            return Passage((f"{nothing} {offer}", *caveats, *unseen, *_label([near])), (near,))
        return Passage((" ".join((nothing, *caveats)), *unseen, replies["only_conversations"]))
    if request.pick:
        moments = [moment for each in found for moment in each.moments]
        picked = min(moments) if request.pick == "first" else max(moments)
        found = [each for each in found if picked in each.moments]
    shown = found[:_MOST_QUOTED] if request.pick == "first" else found[-_MOST_QUOTED:]
    lead = shown[0].line
    if len(shown) > 1:
        mixed = request.recall == "told" and any(
            each.memory.speaker or each.form == "question" for each in shown
        )
        heading = replies["several"]["anyone" if mixed else request.recall].format(**names)
        lead = f"{heading}\n{bullets(each.line for each in shown)}"
    if is_partial and request.pick:
        paragraphs = [f"{replies['partial'][request.pick]} {lead}"]
    elif is_partial:
        paragraphs = [lead, *unseen]
    else:
        paragraphs = [lead, replies[request.pick].format(**names)] if request.pick else [lead]
        if len(found) > len(shown):
            paragraphs.append(replies["more"].format(count=len(found) - len(shown)))
    return Passage((*paragraphs, *_label(shown)), tuple(shown))


def instead_of_the_record(found: Sequence[Quotation]) -> Passage:
    shown = found[-_MOST_UNASKED:]
    lines = f" {shown[0].line}" if len(shown) == 1 else f"\n{bullets(q.line for q in shown)}"
    return Passage((load("replies")["from_memory"] + lines,), tuple(shown))


def aside(found: Sequence[Quotation]) -> Passage:
    shown = found[-_MOST_QUOTED:]
    if len(shown) > 1:
        return Passage((bullets(each.line for each in shown), *_label(shown)), tuple(shown))
    return Passage(tuple(" ".join((each.line, *_label(shown))) for each in shown), tuple(shown))


def _label(quotations: Sequence[Quotation]) -> list[str]:
    """A figure is what could be mistaken for a result."""
    has_figure = any(each.has_a_figure for each in quotations)
    return [load("replies")["not_the_record"]] if has_figure else []


def _about(request: Request) -> str:
    subjects = [_yours(subject) for subject in request.subjects]
    about = f" about {listed(subjects, 'or')}" if subjects else ""
    labels = [period.label for period in request.periods]
    return about + (f" {listed(labels, 'or')}" if labels else "")


def _yours(written: str, *, title: bool = False) -> str:
    turned = re.sub(r"(?i)\bmy\b", "your", written)
    # Only "my knee" and "the hike" are sure to fit the sentence. "Depressed" would not.
    fits = title or re.match(r"(?i)(my|the) ", written)
    if not fits or re.search(r"(?i)\b(i|im|i['’]\w+|me)\b", turned):
        return f"“{text(written, 80)}”"
    return text(turned.title() if title and turned == written else turned, 80)
