"""Answers from letters and reports. Their text is quoted with its page, and never interpreted."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from historian_contracts.events import DocumentEvent
from historian_contracts.tool_results import Events, Passage
from historian_models.builtin.answers.prose import Reply, counted, quoted, sentence, text
from historian_models.builtin.dates import show_day
from historian_models.builtin.document_parsing import document_words
from historian_models.builtin.lexicon import entries, load
from historian_models.builtin.lookups import Lookups, each
from historian_models.builtin.question import Question
from historian_record.catalogue import mentions
from historian_record.lookups.passages import passage_from, passages_in, stems_of
from historian_record.lookups.search import search_for

_MOST_SEARCHED = 100
_MOST_QUOTED = 3
_MOST_READ = 6
_NOT_A_RESULT = "A figure in a document is its own text, not one of your results."
_GIST_CHARACTERS = 900
_HEADING_LINES = 12
_HEADING_WORDS = 8
# A report is often dated some days after its examination.
_SAME_STUDY_DAYS = 30


@dataclass(frozen=True)
class Quoted:
    """`document` leads the reply. It is None if documents only mention what was named."""

    reply: Reply
    document: DocumentEvent | None = None


def answer(question: Question, lookups: Lookups) -> Reply:
    found = quote(question, lookups)
    return found.reply if found else none_found(question)


def none_found(question: Question) -> Reply:
    sought = _as_named(_searched_for(question) or question.reason or question.names[0])
    label = question.period.label if question.period else None
    return Reply(sentence("I found no letter or report for", sought, "in your record", label))


def quote(question: Question, lookups: Lookups) -> Quoted | None:
    name, oldest = _searched_for(question), "first" in question.asks
    query = name or ("" if question.asks else " or ".join(_other_names(question.reason or "")))
    page = lookups.events(
        query or None, "document", question.period, oldest_first=oldest, limit=_MOST_SEARCHED
    )
    found = [event for event in page.events if isinstance(event, DocumentEvent)]
    if not found:
        return None
    headed = [one for one in found if _is_headed(one, _phrases(name or question.names[0]))]
    if not name and query:
        headed = found
    chosen = headed or found
    most = _MOST_QUOTED if (question.reason or not headed) and not question.asks else 1
    whole = each(lambda one: _whole(one, lookups), chosen[:most])
    is_it = bool(headed) or not name
    paragraphs = [part for one, _ in whole for part in _from(one, question, is_it=is_it)]
    first = whole[0][0]
    if not is_it:
        paragraphs[0] = (
            f"No document has {_as_named(name)} in its title or heading. {paragraphs[0]}"
        )
    elif question.wants_date:
        which = ("earliest " if oldest else "most recent ") * (len(chosen) > 1)
        day = show_day(first.date, first.date_precision)
        paragraphs[0] = (
            f"Your {which}document for {_as_named(question.names[0])} is dated **{day}**. "
            f"{paragraphs[0]}"
        )
    reply = Reply(paragraphs[0], tuple(paragraphs[1:]), tuple(one.id for one, _ in whole))
    if more := len(chosen) - len(whole):
        least = "at least " * (len(found) < page.total)
        others = counted(more, f"{'later' if oldest else 'earlier'} document")
        reply = reply.adding(f"I left out {least}{others}. Name a date to read one.")
    if any(is_cut for _, is_cut in whole):
        reply = reply.adding("A document is too long for me to read to its end.")
    if mentions(question.reason or ""):
        reply = reply.adding(_NOT_A_RESULT)
    return Quoted(reply, first if is_it else None)


def naming(question: Question, lookups: Lookups) -> Reply | None:
    """The passages on a subject, from whichever documents have any."""
    subject = question.reason or ""
    page = lookups.events(
        " or ".join(_other_names(subject)),
        "document",
        question.period,
        oldest_first="first" in question.asks,
        limit=_MOST_SEARCHED,
    )
    found = [event for event in page.events if isinstance(event, DocumentEvent)]
    read = each(lambda one: _whole(one, lookups)[0], found[:_MOST_READ])
    named = [one for one in read if passages_in(one, _phrases(subject), whole_phrase=True)]
    shown = named[: 1 if question.asks else _MOST_QUOTED]
    if not shown:
        return None
    lead, *details = (part for one in shown for part in _from(one, question, is_it=True))
    reply = Reply(lead, tuple(details), tuple(one.id for one in shown))
    if len(named) > len(shown) or len(found) > len(read):
        reply = reply.adding("Other documents have those words too. Name a date to read one.")
    return reply.adding(_NOT_A_RESULT)


def beside(dated: Reply, found: Quoted, question: Question) -> Reply:
    """When an examination was, from both its entry in the record and its report."""
    if not dated.moment:
        return found.reply
    if not found.document:
        return dated
    days = (found.document.date - dated.moment.day).days * (-1 if "first" in question.asks else 1)
    if days < -_SAME_STUDY_DAYS:
        return dated
    if days <= _SAME_STUDY_DAYS:
        return dated.adding(found.reply.lead, *found.reply.details, ids=found.reply.event_ids)
    other = f"Apart from documents: {dated.lead.replace('**', '')}"
    return replace(found.reply.adding(other, ids=dated.event_ids[:1]), moment=None)


def in_quotes(passage: Passage) -> str:
    """The document's own quotation marks are made plain, so that it can't end the quotation."""
    plain = re.sub("[“”]", '"', passage.text).replace("[…]", "…")
    return f"“{text(plain, 2 * _GIST_CHARACTERS)}”"


def _as_named(name: str) -> str:
    acronyms = document_words("acronyms")
    return quoted(" ".join(word.upper() if word in acronyms else word for word in name.split()))


def _searched_for(question: Question) -> str:
    name = question.names[0].replace("cat scan", "ct").replace("x ray", "x-ray")
    return " ".join(word for word in name.split() if word not in document_words("papers"))


def _other_names(subject: str) -> list[str]:
    names = [subject]
    for group in map(entries, load("documents")["same"]):
        for phrase in group:
            pattern = re.compile(rf"\b{phrase}\b")
            names += [pattern.sub(other, subject) for other in group if pattern.search(subject)]
    return list(dict.fromkeys(filter(None, names)))


def _phrases(subject: str) -> list[str]:
    return [p for name in _other_names(subject) for p in search_for(name).phrases or (name,)]


def _is_headed(document: DocumentEvent, phrases: Sequence[str]) -> bool:
    """A letter that says "we will arrange an MRI" is not the MRI's report."""
    heading = [document.title]
    for line in "".join(document.text[:1]).strip().splitlines()[:_HEADING_LINES]:
        is_prose = len(line.split()) > _HEADING_WORDS or line.rstrip().endswith(".")
        if is_prose or re.match(r"\s*(dear|history|indication|comparison|plan)\b", line, re.I):
            break
        heading.append(line)
    held = stems_of(" ".join(heading))
    return any(stems_of(phrase) <= held for phrase in phrases)


def _whole(document: DocumentEvent, lookups: Lookups) -> tuple[DocumentEvent, bool]:
    """With whether it was cut all the same."""
    page = lookups.call("get_event_details", Events, event_id=document.id)
    return next((e for e in page.events if isinstance(e, DocumentEvent)), document), page.truncated


def _from(document: DocumentEvent, question: Question, *, is_it: bool) -> list[str]:
    day = show_day(document.date, document.date_precision)
    called = f"{quoted(re.sub('[“”]', '', document.title))} of {day}"
    paragraphs, passages = [], []
    if question.reason:
        passages = passages_in(document, _phrases(question.reason), whole_phrase=True)
        if not passages:
            paragraphs.append(
                f"I found no passage with the words {quoted(question.reason)} in {called}. "
                "It may put that another way."
            )
    if not passages:
        sought = _phrases(_searched_for(question))
        passages = _gist(document) if is_it else passages_in(document, sought)
    paragraphs += [f"{called} says on page {one.page}: {in_quotes(one)}" for one in passages]
    shown = sum(len(one.text.split()) for one in passages)
    if is_it and not question.reason and shown < sum(len(p.split()) for p in document.text):
        paragraphs.append("That is only part of it. Ask what it says about a subject for more.")
    return paragraphs or [f"{called} has no text that I can quote."]


def _gist(document: DocumentEvent) -> list[Passage]:
    """All of a short document. Of a longer one, its conclusion, or else how it begins."""
    pages = [(number, page) for number, page in enumerate(document.text, 1) if page.strip()]
    if sum(len(page) for _, page in pages) <= _GIST_CHARACTERS and len(pages) <= _MOST_QUOTED:
        return [passage_from(document, number, 0, _GIST_CHARACTERS) for number, _ in pages]
    headings = "|".join(sorted(document_words("conclusions")))
    conclusion = rf"(?:^|(?<=\. ))[ \t]*(?:{headings})[ \t\r]*(?::|$)"
    for opening in (conclusion, r"^[ \t]*dear\b", r"\S"):
        for number, page in pages:
            if found := re.search(opening, page, re.IGNORECASE | re.MULTILINE):
                return [passage_from(document, number, found.start(), _GIST_CHARACTERS)]
    return []
