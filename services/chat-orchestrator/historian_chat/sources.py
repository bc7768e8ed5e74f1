"""Works out which of the events that a turn retrieved its answer used."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

import orjson

from historian_chat.cited_pages import ShownDocument, cited_pages
from historian_chat.one_shot import OneShotContext
from historian_chat.wording import Wording
from historian_contracts.events import Source
from historian_contracts.messages import ToolReply
from historian_models.provider import Step
from historian_record.lookups.replies import CUT

_NAMES = ("name", "title", "ingredient", "medicationName", "interventionName", "doctorName")
_COMPUTED = ("mean", "median", "amount")
_MEASUREMENTS = ("lab_result", "metric")
_RESULT_LINE = re.compile(r"^- [^\n]*?: [<>=]*\s?(-?\d+(?:\.\d+)?)", re.MULTILINE)
_PAGE_LINE = re.compile(r"^- Page (\d+): (.*)", re.MULTILINE)
_MOST_RELEVANT = 20


@dataclass(frozen=True)
class Shown:
    """An event as a model saw it."""

    source: Source
    figures: Sequence[float]
    names: Sequence[str]


def used_sources(
    final: Step, replies: Sequence[ToolReply], context: OneShotContext | None
) -> list[Source]:
    """A document comes with the pages that the answer cites."""
    documents = _documents(replies, context)
    if final.event_ids is not None:
        documents = [one for one in documents if one.source.event_id in final.event_ids]
    pages = cited_pages(final.text, documents) if documents else {}
    cited = [one.source for one in documents if one.source.event_id in pages]
    return [
        source.model_copy(update={"pages": pages[source.event_id]}) if source in cited else source
        for source in _used(final, replies, context, cited)
    ]


def _documents(replies: Sequence[ToolReply], context: OneShotContext | None) -> list[ShownDocument]:
    sources: dict[UUID, Source] = {}
    texts: list[tuple[UUID, int, str]] = []
    for reply in replies:
        held = {str(s.event_id): s for s in reply.sources if s.type == "document"}
        sources |= {source.event_id: source for source in held.values()}
        result = orjson.loads(reply.content) if held else {}
        for event in result.get("events", ()):
            if event["id"] in held:
                texts += [(UUID(event["id"]), *page) for page in enumerate(event["text"], 1)]
        texts += [(UUID(p["eventId"]), p["page"], p["text"]) for p in result.get("passages", ())]
    for entry in context.entries if context else ():
        for source in (source for source in entry.shows if source.type == "document"):
            sources[source.event_id] = source
            texts += [(source.event_id, int(n), text) for n, text in _PAGE_LINE.findall(entry.text)]
    pages: dict[UUID, dict[int, str]] = defaultdict(lambda: defaultdict(str))
    for event_id, number, text in texts:
        if text != CUT:
            pages[event_id][number] += f"{text}\n"
    return [ShownDocument(source, dict(pages[event_id])) for event_id, source in sources.items()]


def _used(
    final: Step,
    replies: Sequence[ToolReply],
    context: OneShotContext | None,
    cited: Sequence[Source],
) -> list[Source]:
    """Where no event can be picked out, the answer rests on all that the model asked for."""
    retrieved = {s.event_id: s for reply in replies for s in reply.sources}
    if final.event_ids is not None:
        return [retrieved[i] for i in dict.fromkeys(final.event_ids) if i in retrieved]
    wording = Wording(final.text)
    used = list(cited)
    for reply in replies:
        result = orjson.loads(reply.content)
        used += _named(list(_in_result(result, reply.sources)), wording)
        if any(wording.states(figure) for figure in _numbers(result, _COMPUTED)):
            used += reply.sources
    if context:
        used += _named(list(_in_context(context)), wording)
    unpicked = [*retrieved.values(), *(context.sources[:_MOST_RELEVANT] if context else ())]
    return list({source.event_id: source for source in used or unpicked}.values())


def _named(shown: Sequence[Shown], wording: Wording) -> list[Source]:
    """Events with a figure that the answer states and, where several share it, the right date."""
    by_figure: dict[str, list[Source]] = defaultdict(list)
    used = []
    for event in shown:
        for figure in filter(None, map(wording.states, event.figures)):
            by_figure[figure].append(event.source)
        is_named = any(map(wording.names, event.names))
        if event.source.type not in _MEASUREMENTS and is_named:
            by_figure[event.source.title].append(event.source)
        elif wording.dates(event.source.date) and (is_named or not event.names):
            used.append(event.source)
    for sources in by_figure.values():
        used += [source for source in sources if wording.dates(source.date)] or sources
    return used


def _in_result(result: Any, sources: Sequence[Source]) -> Iterator[Shown]:
    by_id = {str(source.event_id): source for source in sources}
    for part in _objects(result):
        for event_id in part.get("eventIds") or [part.get("eventId") or part.get("id")]:
            if isinstance(event_id, str) and event_id in by_id:
                names = [part[key] for key in _NAMES if part.get(key)]
                yield Shown(by_id[event_id], list(_numbers(part, ("value",))), names)


def _in_context(context: OneShotContext) -> Iterator[Shown]:
    for entry in context.entries:
        for source in entry.shows:
            figures = _RESULT_LINE.findall(entry.text) if source.type in _MEASUREMENTS else []
            yield Shown(source, [float(figure) for figure in figures], [source.title])


def _objects(value: Any) -> list[dict[str, Any]]:
    found = [value] if type(value) is dict else []
    for inner in value.values() if found else value:
        if type(inner) in (dict, list):
            found += _objects(inner)
    return found


def _numbers(value: Any, keys: Sequence[str]) -> Iterator[float]:
    for part in _objects(value):
        yield from (part[key] for key in keys if isinstance(part.get(key), int | float))
