"""The web pages behind a reply, and the passages that cite them."""

from collections.abc import Iterable
from urllib.parse import urlsplit

from historian_contracts.turns import Citation, WebSearchResult
from historian_models.endpoints import is_web_url


class WebSources:
    def __init__(self) -> None:
        self._results: list[WebSearchResult] = []

    @property
    def results(self) -> tuple[WebSearchResult, ...]:
        return tuple(self._results)

    def add(self, url: str, title: str | None, site: str | None = None) -> int | None:
        """The page's index, or None for an address that would be unsafe as a link."""
        if not is_web_url(url):
            return None
        for index, known in enumerate(self._results):
            if known.url == url:
                return index
        site = site or (urlsplit(url).hostname or "").removeprefix("www.")
        self._results.append(WebSearchResult(title=title or site, url=url, display_url=site))
        return len(self._results) - 1


def web_citation(
    text: str, start: int, end: int, sources: Iterable[int | None], confidence: float = 1.0
) -> Citation | None:
    """Takes offsets in characters. None if no passage or no source is left to cite."""
    indices = tuple(dict.fromkeys(index for index in sources if index is not None))
    if not indices or not 0 <= start < end <= len(text):
        return None
    return Citation(
        start_index=_utf16_length(text[:start]),
        end_index=_utf16_length(text[:end]),
        text=text[start:end],
        source_indices=indices,
        confidence=confidence,
        kind="web",
    )


def _utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2
