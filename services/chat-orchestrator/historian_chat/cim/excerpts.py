"""Shortens a long remembered message to the sentences that bear on the present one."""

import re

_SENTENCE = re.compile(r"(?<=[.!?])\s+|(?<=[。！？])|\n+")
_WORD = re.compile(r"\w{3,}")
_STEM = 5
_CUT = "[…]"


def excerpt(text: str, about: str, characters: int) -> str:
    """Whole sentences where it can, since a part of one may lack its "not"."""
    if len(text) <= characters:
        return text
    sentences = [sentence for sentence in _SENTENCE.split(text) if sentence.strip()]
    stems = [_stems(sentence) for sentence in sentences]
    # A word that most sentences have picks out none of them.
    worth = {word: 1 / n for word in _stems(about) if (n := sum(word in own for own in stems))}
    ranked = sorted(range(len(sentences)), key=lambda n: -sum(worth.get(w, 0) for w in stems[n]))
    if not ranked or len(sentences[ranked[0]]) > characters:
        return _around(sentences[ranked[0]], worth, characters) if ranked else _CUT
    chosen: set[int] = set()
    for number in ranked:
        if (length := len(sentences[number]) + len(_CUT) + 2) <= characters or not chosen:
            characters -= length
            chosen.add(number)
    parts: list[str] = []
    for number, sentence in enumerate(sentences):
        if number in chosen or parts[-1:] != [_CUT]:
            parts.append(sentence if number in chosen else _CUT)
    return " ".join(parts)


def _around(sentence: str, worth: dict[str, float], characters: int) -> str:
    words = _WORD.finditer(sentence)
    best = max(words, key=lambda word: worth.get(word[0].lower()[:_STEM], 0), default=None)
    start = max(0, (best.start() if best else 0) - characters // 2)
    window = sentence[start : start + characters]
    # The first and the last word may be cut, and either may be a figure.
    whole = window.split()[1 if start else 0 : -1]
    return f"{_CUT} {' '.join(whole) or window} {_CUT}"


def _stems(text: str) -> set[str]:
    return {word[:_STEM] for word in _WORD.findall(text.lower())}
