"""Settles the words that mean something else of a day's figure: "how many steps" is a sum."""

import datetime as dt
import re
from dataclasses import replace

from historian_models.builtin.dates import one_day
from historian_models.builtin.lexicon import entries, load
from historian_models.builtin.periods import TimePhrase, during
from historian_models.builtin.question import EXTREMES, Question, UnclearError
from historian_models.builtin.terms import Term, subjects_named
from historian_models.builtin.wording import Wording
from historian_record.catalogue import markers_named
from historian_record.lookups.totals import adds_up

_BOUNDS = ("above", "at_least", "below", "at_most")
_OTHER_ASKS = (
    *("latest", "first", "mean", "median", "count", "statistics", "yearly", "change", "moved"),
    *("trend", "list", "extremes", "previous", "penultimate", "when", "ordinal", "number"),
    *EXTREMES,
)
_IN_A_FOLLOW_UP = {"follow", "time", "ever", "total", "qualifier", "now", "how_much", "ok"}
_HOW_LONG = re.compile(
    r"how long (?:(?:did|do|have|was) i (?:\w+ly )?(?:sleep|slept|asleep|exercised?)\b"
    r"|(?:was|is) my (?:\w+ )?sleep\b)"
)
_HOW_FAR = re.compile(r"how (?:far|much|many (?:k\w+|miles)) (?:a day |per day )?(?:did|do|have) i")
_EXERCISED = re.compile(
    r"how (?:much|long|many (?:minutes|hours)) (?:(?:of )?exercise )?(?:did|have) i\b"
)


def is_sleep(code: str | None) -> bool:
    return code in _listed("sleep")


def settle_daily(wording: Wording, previous: Question | None, today: dt.date) -> None:
    _name_the_activity(wording)
    subjects = [subject for term in wording.find("marker") for subject in term.subjects]
    if not subjects and previous and {term.tag for term in wording.left} <= _IN_A_FOLLOW_UP:
        subjects = list(previous.subjects)
    codes = {subject.code for subject in subjects}
    if not codes:
        return
    nightly = codes <= {*_listed("sleep"), *_listed("overnight")}
    if nightly:
        _settle_nights(wording, today)
    if not all(map(adds_up, codes)):
        return
    for term in list(wording.all):
        _settle_word(wording, term, today, nightly=nightly)
    _refuse_what_days_cannot_tell(wording)
    _settle_the_figure(wording)


def _listed(name: str) -> list[str]:
    return entries(load("daily")[name])


def _written(wording: Wording, words: list[str]) -> list[Term]:
    return [term for term in wording.all if term.text.lower() in words]


def _name(wording: Wording, term: Term, marker: str, asked: str = "") -> None:
    subjects = subjects_named(marker, markers_named(marker))
    named = tuple(each.model_copy(update={"asked": asked or marker}) for each in subjects)
    wording.put(term, replace(term, tag="marker", subjects=named))


def _name_the_activity(wording: Wording) -> None:
    """ "How far did I walk?" names its marker by a verb."""
    markers = wording.find("marker")
    bare = [term for term in markers if term.text.lower() == "distance"]
    spelt = entries(", ".join(load("daily")["units"][unit] for unit in ("km", "mi")))
    furthest = _written(wording, ["furthest", "farthest"])
    is_far = _HOW_FAR.search(wording.written) or furthest or _written(wording, spelt)
    for marker, verbs in load("daily")["distances"].items():
        for verb in _written(wording, entries(verbs))[:1]:
            if bare:
                _name(wording, bare.pop(), marker)
                wording.retag(verb, "filler")
            elif set(markers) <= {verb} and is_far:
                _name(wording, verb, marker)
                for term in furthest:
                    wording.retag(term, "highest")
            elif verb.tag == "unknown" and verb.value == "walked" and wording.says("steps"):
                wording.retag(verb, "filler")
    if burned := _written(wording, _listed("burning")):
        calories = _written(wording, ["calories"])
        for term in calories:
            _name(wording, term, "calories burned")
        if calories or wording.says("active", "resting"):
            wording.retag(burned[0], "filler")
    if not markers and _EXERCISED.search(wording.written):
        for term in _written(wording, ["exercise", "exercised"])[:1]:
            _name(wording, term, "exercise time", "exercise")


def _on(term: Term, day: dt.date) -> Term:
    return replace(term, tag="time", time=TimePhrase(0, 0, during(one_day(day))))


def _settle_nights(wording: Wording, today: dt.date) -> None:
    for term in list(wording.all):
        word, before = term.text.lower(), wording.beside(term, -1)
        if term.tag == "time" and re.fullmatch(r"(?:(?:for|from|during) )?last night", word):
            wording.put(term, _on(term, today))
        # "The night of 5 December" may be the one that began on it, or the one that ended on it.
        elif word == "night" and before.text.lower() in ("per", "a", "each", "every"):
            said = "a day" if before.text.lower() in ("per", "a") else "each day"
            wording.put(term, Term("filler", said, clause=term.clause))
            wording.retag(before, "filler")
        elif word == "nights" or (word == "night" and wording.find(*EXTREMES)):
            wording.retag(term, "filler")
        elif word in ("longest", "shortest"):
            wording.retag(term, "highest" if word == "longest" else "lowest")
    if wording.find(*EXTREMES):
        for term in _written(wording, ["night"]):
            wording.retag(term, "filler")


def _settle_word(wording: Wording, term: Term, today: dt.date, *, nightly: bool) -> None:
    word = term.text.lower()
    units = [unit for unit, names in load("daily")["units"].items() if word in entries(names)]
    if units:
        wording.retag(term, "unit", units[0])
    elif word == "today":
        wording.put(term, _on(term, today))
    elif term.tag == "time" and "last night" in word and not nightly:
        raise UnclearError("I have a figure for each whole day, and none for a part of one.")
    elif term.tag == "past" and word.endswith("taken"):
        wording.retag(term, "take")
    elif term.tag == "duration" and _HOW_LONG.search(wording.written):
        wording.retag(term, "how_much")
    elif word in _listed("reaching") and wording.beside(term, 1).tag == "number":
        wording.retag(term, "at_least")


def _refuse_what_days_cannot_tell(wording: Wording) -> None:
    if wording.says("distance", "steps") and _written(wording, _listed("running")):
        raise UnclearError("Your record doesn't hold running apart from walking.")
    longer = _written(wording, ["year", "which month", "what month", "which year", "what year"])
    if longer and not wording.find("first", "latest", "start", "drug", "name"):
        raise UnclearError(
            "I can't rank or average whole months or years. Ask for the total of each one."
        )
    if re.search(r"\bwalk(?:ed)? and sle|\bsle(?:ep|pt) and walk", wording.written):
        raise UnclearError("Ask about one marker at a time.")
    if "in a row" in wording.written:
        raise UnclearError("I can count days, but not days in a row.")
    periods = [term.time.period for term in wording.find("time") if term.time]
    spans = any(period.start != period.end for period in periods) or _written(
        wording, _listed("total")
    )
    limits = [term for term in wording.find(*_BOUNDS) if wording.beside(term, 1).tag == "number"]
    by_day = _written(wording, _listed("by_day")) or wording.find("count", "when", "list", "all")
    sums_some_days = re.search(r"how (?:much|far|many steps) .* on (?:the )?days", wording.written)
    if limits and ((spans and not by_day) or sums_some_days):
        raise UnclearError(
            "Do you mean on one day, or in total? Ask how many days, or for the total."
        )
    if _written(wording, ["what time"]):
        raise UnclearError("I have a figure for each whole day, and no time of day.")
    lone_than = _written(wording, ["than"]) and not wording.find("change", "moved", *_BOUNDS)
    if lone_than and len(wording.find("time")) < 2:
        raise UnclearError("Which two periods do you mean? Ask again, naming both.")


def _settle_the_figure(wording: Wording) -> None:
    """Adds the sum, the daily mean or the list that the sentence asks for."""
    says_total = bool(_written(wording, _listed("total")))
    for term in wording.find("count"):
        at = 1 + (wording.beside(term, 1).text.lower() in ("of", "more"))
        after = wording.beside(term, at + 1)
        of_results = after.tag == "results" or after.text.lower() in ("records", "days", "data")
        if wording.beside(term, at).tag in ("marker", "unit") and not of_results:
            wording.retag(term, "how_much")
    how_much = wording.find("how_much") or _HOW_FAR.search(wording.written)
    others = wording.find(*_OTHER_ASKS)
    for term in _written(wording, _listed("total")):
        if term.tag in ("total", "qualifier", "summary", "ever"):
            wording.retag(term, "filler")
    if others:
        # "My average total sleep" is one figure, and "my total and average" two.
        with_mean = wording.says("and") and {term.tag for term in others} == {"mean"}
        of_a_few = wording.find("latest", "first") and wording.find("number")
        if says_total and (with_mean or of_a_few):
            wording.add("summed")
        return
    as_a_rule = how_much and " do i " in wording.written and not says_total
    if _written(wording, _listed("each_day")) and wording.find("time"):
        wording.add("list")
    elif as_a_rule or _written(wording, [*_listed("a_day"), *_listed("each_day")]):
        wording.add("mean")
    elif says_total or (how_much and wording.find("time", "ever", "since", "during")):
        wording.add("summed")
