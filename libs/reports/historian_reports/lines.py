"""Words that stand side by side, as lines."""

from collections.abc import Sequence

from historian_reports.page import Word


def lines_of(words: Sequence[Word]) -> list[list[Word]]:
    """Top to bottom, and each from left to right."""
    lines: list[list[Word]] = []
    middle = height = 0.0
    for word in sorted(words, key=lambda word: word.top + word.bottom):
        own = (word.top + word.bottom) / 2
        if not lines or own - middle > 0.5 * max(height, word.height):
            lines.append([])
            middle, height = own, word.height
        lines[-1].append(word)
    return [sorted(line, key=lambda word: word.x0) for line in lines]
