"""Settles the words, in a question about markers, whose meaning depends on their neighbours."""

import re

from historian_models.builtin.question import EXTREMES, UnclearError
from historian_models.builtin.terms import Term
from historian_models.builtin.wording import Wording
from historian_record.catalogue import markers_named

_FIGURES = (
    *("latest", "first", "mean", "median", "count", "statistics", "yearly", "change", "trend"),
    *EXTREMES,
)
_PLACING = (
    *("time", "now", "baseline", "start", "previous", "penultimate", "before", "after", "when"),
    *("how_high", "how_low", "moved", "unit"),
)


def settle_senses(wording: Wording) -> None:
    for term in list(wording.all):
        counted = [wording.beside(term, at).tag for at in (-2, -1)] == ["number", "results"]
        if counted and term.text.lower() in ("back", "ago"):
            # "Two tests ago"
            wording.drop([wording.beside(term, -1)])
            wording.retag(term, "previous")
        if term.text.lower() == "earlier" and wording.beside(term, 1).text.startswith("this "):
            wording.retag(term, "filler")
    for term in list(wording.left):
        if tag := _sense(wording, term):
            wording.retag(term, tag)
    for term in wording.find(*EXTREMES):
        after = wording.beside(term, 1 + (wording.beside(term, 1).tag == "marker"))
        if wording.beside(term, -1).tag == "next":
            raise UnclearError("Say which one you mean, as in “my second highest”.")
        if after.tag in ("moved", "change") and not wording.says("and", "vs", "versus"):
            raise UnclearError(words=(f"{term.text} {after.text}",))


def _sense(wording: Wording, term: Term) -> str | None:
    before, after, word = wording.beside(term, -1), wording.beside(term, 1), term.text.lower()
    match term.tag:
        case "up_down":
            moved = before.tag == "marker" or before.text.lower() in ("it", "is", "was", "been")
            moved = moved or after.text.lower() == "from"
            return "moved" if moved and not wording.says("look", "pull") else "filler"
        case "highest" | "lowest" if word in ("top", "bottom") and _names_both_figures(wording):
            return "filler"
        case "high" | "low" if word == term.tag and wording.near(term, -1).tag == "marker":
            # "What's my LDL low?" asks for the lowest, and "Is my LDL low?" doesn't.
            is_a_noun = after.tag == "nothing" and re.match(r"what(?:s| is| was) ", wording.written)
            return f"{word}est" if is_a_noun else None
        case "count" if word == "how many":
            return "filler" if after.tag == "unit" else None
        case "count_word":
            return _sense_of_count(wording, before)
        case "total" if wording.find("count", "count_word", "results"):
            return "count"
        case "ok" if before.clause == term.clause and before.tag != "nothing":
            return "normal"
        case "at_most" | "at_least" if after.tag != "number":
            return "highest" if term.tag == "at_most" else "lowest"
        case "diagnosed" if word.startswith("develop"):
            return "moved"
        case "change" if word == "change" and wording.says("to", "into") and wording.find("unit"):
            return None if wording.find("time") else "filler"
    return None


def _names_both_figures(wording: Wording) -> bool:
    paired = any(subject.partner for term in wording.find("marker") for subject in term.subjects)
    return paired and "top and bottom" in wording.written


def _sense_of_count(wording: Wording, before: Term) -> str:
    if before.tag != "marker":
        return "filler" if wording.find(*EXTREMES, "mean") else "count"
    if wording.find(*_FIGURES, *_PLACING) or any(_is_a_cell_count(s.code) for s in before.subjects):
        return "filler"
    # "My LDL count" may be the level or the number of results, so it gets both.
    return "level_and_count"


def _is_a_cell_count(code: str | None) -> bool:
    return any((marker.unit or "").startswith("10") for marker in markers_named(code or ""))
