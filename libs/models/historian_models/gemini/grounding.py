"""Gemini's grounding metadata, as web results and citations."""

import re
from itertools import accumulate
from typing import Any

from historian_contracts.turns import Citation, WebSearchResult
from historian_models.provider import WebSearch
from historian_models.web_sources import WebSources, web_citation

_SITE = re.compile(r"[\w-]+(\.[\w-]+)+")


class Grounding:
    def __init__(self) -> None:
        self.suggestions_html: str | None = None
        self._sources = WebSources()
        self._source_of_chunk: list[int | None] = []
        self._supports: list[dict[str, Any]] = []
        self._queries: set[str] = set()

    @property
    def results(self) -> tuple[WebSearchResult, ...]:
        return self._sources.results

    def add(self, metadata: dict[str, Any]) -> list[WebSearch]:
        """In a stream, each message lists only new chunks, and indices count across them all."""
        known = len(self.results)
        for chunk in metadata.get("grounding_chunks", ()):
            web = chunk.get("web", {})
            title = web.get("title", "")
            # The address is Google's redirect, and the title is the site that it leads to.
            site = web.get("domain") or (title if _SITE.fullmatch(title) else None)
            self._source_of_chunk.append(self._sources.add(web.get("uri", ""), title, site))
        self._supports += metadata.get("grounding_supports", ())
        if html := metadata.get("search_entry_point", {}).get("rendered_content"):
            self.suggestions_html = html
        asked = metadata.get("web_search_queries", ())
        queries = tuple(query for query in asked if query and query not in self._queries)
        self._queries.update(queries)
        found = self.results[known:]
        return [WebSearch(queries, found)] if queries or found else []

    def citations(self, parts: list[str]) -> tuple[Citation, ...]:
        """`parts` holds the answer's text in each part of the reply, so some are empty."""
        text = "".join(parts)
        citations = []
        for support in self._supports:
            if span := _locate(support.get("segment", {}), parts):
                sources = [
                    self._source_of_chunk[index]
                    for index in support.get("grounding_chunk_indices", ())
                    if 0 <= index < len(self._source_of_chunk)
                ]
                confidence = max(support.get("confidence_scores") or [1.0])
                citations.append(web_citation(text, *span, sources, confidence))
        return tuple(dict.fromkeys(filter(None, citations)))


def _locate(segment: dict[str, Any], parts: list[str]) -> tuple[int, int] | None:
    """Offsets are bytes within one part, but a stream doesn't say where its parts begin.

    So the quoted passage decides: a citation on the wrong words is worse than none.
    """
    text, quoted = "".join(parts), segment.get("text")
    starts = [0, *accumulate(len(part) for part in parts)]
    index = segment.get("part_index", 0)
    named = [starts[index]] if 0 <= index < len(parts) else []
    first, last = segment.get("start_index", 0), segment.get("end_index", 0)
    for base in dict.fromkeys(named + (starts if quoted else [])):
        encoded = text[base:].encode()
        try:
            before, passage = encoded[:first].decode(), encoded[first:last].decode()
        except UnicodeDecodeError:
            continue
        if passage == quoted or (not quoted and last <= len(encoded)):
            return base + len(before), base + len(before) + len(passage)
    if quoted and text.count(quoted) == 1:
        return text.index(quoted), text.index(quoted) + len(quoted)
    return None
