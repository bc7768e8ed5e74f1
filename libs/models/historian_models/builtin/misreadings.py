"""Refuses questions about markers whose words are all known, but which would be misread."""

from itertools import combinations, pairwise

from historian_models.builtin.lexicon import entries, load
from historian_models.builtin.question import EXTREMES, Question, UnclearError
from historian_models.builtin.terms import Term
from historian_models.builtin.wording import Wording

_OVER_MANY = ("mean", "median", "count", *EXTREMES)
TOO_MUCH = "That asks more at once than I can follow. Try one thing at a time."


def refuse_unequal_markers(wording: Wording) -> None:
    """One question covers "LDL and HDL", but not "my LDL when my weight was highest"."""
    for one, other in pairwise(wording.find("marker")):
        codes = [{subject.code for subject in term.subjects} for term in (one, other)]
        if codes[0] == codes[1] != {None}:
            continue
        link = {term.text.lower() for term in _between(wording, one, other)}
        is_a_sum = link & {"minus", "subtract", "over", "than"} or link == {"to"}
        if is_a_sum and not codes[0] | codes[1] <= {"systolic", "diastolic"}:
            raise UnclearError("I can't do arithmetic between two markers. Ask for each of them.")
        between = wording.left[wording.left.index(one) + 1 : wording.left.index(other)]
        if [term.tag for term in between] == ["change"]:
            wording.take("change")
            continue
        said_before = {term.tag for term in wording.left[: wording.left.index(one)]}
        repeated = said_before - {"when"} if wording.says("and") else set()
        if not {term.tag for term in between} <= {"results", "above", "follow", *repeated}:
            raise UnclearError("Ask about one marker at a time, or ask the same thing of each.")


def refuse_nested_asks(wording: Wording, question: Question) -> None:
    """ "Highest and average" asks two things, but "highest average" is neither of them."""
    compares = wording.find("change", "moved")
    # Beside a period or a number of results, "first" and "latest" only say where it runs.
    bounded = question.periods or question.anchor or question.how_many
    ends = () if bounded or compares or question.bound else ("first", "latest")
    for one, other in combinations(wording.find(*_OVER_MANY, *ends), 2):
        apart = one.clause != other.clause or any(
            term.text.lower() in ("and", "or", "vs", "versus", "than", "as well")
            for term in _between(wording, one, other)
        )
        tags = {one.tag, other.tag}
        if len(tags) > 1 and not apart and tags & {*_OVER_MANY} and not _spans_all(wording):
            raise UnclearError(TOO_MUCH)
    for term in wording.find("count"):
        counted = [wording.beside(term, at).text.lower() for at in (1, 2)]
        if compares or "years" in counted or (question.how_many and "days" in counted):
            raise UnclearError("I can count results, or those above or below a number, not that.")
    for term in wording.find("mean"):
        if wording.beside(term, 1).tag in ("change", "moved") and not question.periods:
            raise UnclearError(TOO_MUCH)
        if wording.beside(term, -1).text.lower() == "a" and not wording.says("my", "i", "me"):
            raise UnclearError("I can only read your own results, not what is usual for others.")


def is_against_an_extreme(wording: Wording) -> bool:
    """ "The lowest it has dropped to" is one result, and "down from its peak" is two."""
    return any(
        wording.beside(term, -2).text.lower() in ("than", "from", "since")
        and wording.beside(term, -1).text.lower() in ("my", "its", "the")
        for term in wording.find(*EXTREMES)
    )


def refuse_false_steps(wording: Wording) -> None:
    """Neither "later in 2018" nor "the highest before that" is the next result along."""
    for term in wording.find("previous", "next", "before", "after"):
        within = term.text.lower() in ("earlier", "later") and wording.beside(term, 1).tag == "time"
        ranked = wording.beside(term, 1).text.lower() in ("that", "this", "then") and any(
            each.tag in EXTREMES and each.clause == term.clause
            for each in wording.all[: wording.all.index(term)]
        )
        if within or ranked:
            raise UnclearError("I can't tell which days that covers. Ask again with the dates.")


def refuse_unclear_sides(wording: Wording, question: Question) -> None:
    """A comparison needs two sides, and no doubt about which words belong to each."""
    asks, relations = set(question.asks), {period.relation for period in question.periods}
    narrows = len(relations) > 1 and relations & {"since", "until"} and not asks
    sided = "change" in asks and (
        (question.periods and is_against_an_extreme(Wording(wording.all)))
        or (wording.find("ever") and wording.says("than") and not question.periods)
    )
    if sided or (narrows and not wording.says("and", "or")):
        raise UnclearError(TOO_MUCH)


def refuse_a_guess(wording: Wording, question: Question) -> None:
    """The latest result is the answer only if nothing hints at another."""
    asks = set(question.asks) - {"status"}
    placed = question.periods or question.anchor or question.step or question.bound
    if placed or question.how_many:
        return
    if question.wants_date and "change" in asks and asks <= {"change", "first"}:
        raise UnclearError("I can't tell when a change began. Ask how it changed over time.")
    hints = entries(load("filler")["not_the_latest"])
    unplaced = [
        term
        for term in wording.all
        if term.text.lower() in hints
        or term.tag == "at"
        or (term.tag == "then" and term is not wording.all[0])
    ]
    if unplaced and not asks:
        raise UnclearError("I'm not sure which result you mean. Say “latest”, or give a date.")


def _between(wording: Wording, one: Term, other: Term) -> list[Term]:
    return wording.all[wording.all.index(one) + 1 : wording.all.index(other)]


def _spans_all(wording: Wording) -> bool:
    """ "From the first to the latest" is the whole record."""
    return bool(wording.find("first") and wording.find("latest", "now"))
