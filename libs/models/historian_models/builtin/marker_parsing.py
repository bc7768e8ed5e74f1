"""Composes a question about markers: which results, over what time, in which unit."""

from historian_contracts.events import Comparator, Flag
from historian_models.builtin.misreadings import (
    TOO_MUCH,
    is_against_an_extreme,
    refuse_a_guess,
    refuse_false_steps,
    refuse_nested_asks,
    refuse_unclear_sides,
    refuse_unequal_markers,
)
from historian_models.builtin.naming import take_anchor
from historian_models.builtin.periods import Period
from historian_models.builtin.question import EXTREMES, Ask, Bound, Question, UnclearError
from historian_models.builtin.senses import settle_senses
from historian_models.builtin.terms import subjects_named
from historian_models.builtin.wording import Wording
from historian_record.catalogue import markers_named

_ASKS: dict[str, Ask] = {
    **{ask: ask for ask in ("latest", "first", "highest", "lowest", "best", "worst", "mean")},
    **{ask: ask for ask in ("median", "count", "statistics", "yearly", "change", "trend")},
    "summed": "total",
}
_COMPARATORS: dict[str, Comparator] = {
    "above": ">",
    "at_least": ">=",
    "below": "<",
    "at_most": "<=",
}
_FLAGS: dict[str, Flag] = {"high": "high", "low": "low", "abnormal": "abnormal", "normal": "normal"}
_YES_OR_NO = ("is", "am", "are", "was", "were", "did", "does", "has", "have")
_HARMLESS = (
    "results labs markers visits doctors take how_much ever all history list summary then during "
    "up_down at happened past notes"
)


def marker_question(wording: Wording, previous: Question | None) -> Question:
    anchor = take_anchor(wording, previous)
    subjects = {s.code or s.name: s for term in wording.find("marker") for s in term.subjects}
    continues = not subjects or wording.opens_with("and") or bool(wording.find("follow"))
    earlier = previous if previous and previous.topic == "markers" and continues else None
    for term in wording.find("next_oldest"):
        wording.retag(term, "next" if earlier and "first" in earlier.asks else "previous")
    settle_senses(wording)
    refuse_unequal_markers(wording)
    refuse_false_steps(wording)
    bound = _take_bound(wording)
    step, relative = _take_step(wording)
    ordinal = next((int(term.value) for term in wording.take("ordinal")[:1]), 1)
    how_many = _take_how_many(wording)
    question = Question(
        topic="markers",
        subjects=tuple(subjects.values()),
        anchor=anchor,
        bound=bound,
        how_many=how_many,
        wants_percent=bool(wording.take("percent")),
        unit=_take_unit(wording),
        wants_date=bool(wording.take("when")),
        periods=wording.take_periods(),
    )
    refuse_nested_asks(wording, question)
    question = _as_meant(wording, question.but(asks=_take_asks(wording, question)))
    question = _open_ended(wording, question)
    refuse_unclear_sides(wording, question)
    widened = bool(wording.find("ever"))
    wording.finish(f"marker {_HARMLESS}")
    if earlier:
        question = _inherit(question, earlier, stepped=relative, widened=widened)
    elif relative and previous and previous.subjects == question.subjects and not question.asks:
        question = previous.but(unit=question.unit or previous.unit)
    question = _placed(question, step, ordinal)
    if not earlier:
        refuse_a_guess(wording, question)
    return _checked(question)


def _as_meant(wording: Wording, question: Question) -> Question:
    """What the shape of the sentence says, and no single term does."""
    asks, written, period = set(question.asks), wording.written, question.period
    if question.bound and not asks and wording.says("become", "became", "turn", "turned"):
        question = question.but(asks=("first",))
    if question.bound and asks == {"latest"} and not wording.opens_with(*_YES_OR_NO):
        # "My latest LDL above 150" is the last one that was.
        question = question.but(wants_date=True)
    if not asks and not question.bound:
        follows = period and len(question.periods) == 1 and period.label.startswith("after ")
        if follows or "how far back" in written:
            question = question.but(asks=("first",))
    ranked = question.bound or asks & set(EXTREMES)
    if ranked and "bottom number" in written and not wording.says("top"):
        lower = subjects_named("diastolic", markers_named("diastolic"))
        paired = any(subject.partner for subject in question.subjects)
        question = question.but(subjects=lower) if paired else question
    return question


def _take_bound(wording: Wording) -> Bound | None:
    for term in wording.find(*_COMPARATORS):
        number = wording.beside(term, 1)
        if number.tag == "number":
            second = wording.beside(term, 2)
            numbers = [number, second] if second.tag == "number" else [number]
            wording.drop([term, *numbers])
            values = tuple(float(number.value) for number in numbers)
            return Bound(comparator=_COMPARATORS[term.tag], values=values)
        if term.text.lower() in ("over", "under"):
            wording.retag(term, "filler")
        elif term.text.lower().endswith("than"):
            wording.retag(term, "moved")
    flags = wording.find(*_FLAGS)
    selects = wording.find("ever", "count", "when", "list", "all") or wording.says("any", "which")
    # "My first high LDL"
    selects = selects or any(wording.beside(f, -1).tag in ("first", "latest") for f in flags)
    if len(flags) == 1 and selects and not wording.find(*EXTREMES):
        wording.drop(flags)
        return Bound(flag=_FLAGS[flags[0].tag])
    return None


def _take_step(wording: Wording) -> tuple[int, bool]:
    """How many results to move by, and whether that is from the one last spoken of."""
    if terms := wording.find("penultimate"):
        for term in terms:
            wording.retag(term, "latest")
        return -1, False
    if wording.find("first") and not wording.says("that"):
        # "Go back to my first one"
        wording.take("previous")
    back, on = wording.find("previous", "before"), wording.find("next", "after")
    whole = wording.find("mean", "median", "count", *EXTREMES, "ever")
    if not (back or on) or (back and on) or (whole and not wording.says("one", "that")):
        if wording.find("ever") or wording.opens_with("have", "has"):
            wording.drop(back)
        return 0, False
    moves = back or on
    number = next((n for n in wording.find("number") if wording.near(n, 1) in moves), None)
    number = number or next(
        (n for n in wording.find("number") if wording.near(n, -1) in moves), None
    )
    if number and not number.value.isdigit():
        return 0, False
    wording.drop([*moves, *([number] if number else [])])
    # "The last one before that" is one step, from the result last spoken of.
    if wording.says("that", "this", "it", "then"):
        wording.take("latest", "first" if on else "", "now")
    return (int(number.value) if number else 1) * (-1 if back else 1), True


def _take_how_many(wording: Wording) -> int | None:
    for number in wording.find("number"):
        before, after = wording.beside(number, -1), wording.beside(number, 1)
        picks = before.tag if before.text.lower() not in ("my", "the") else after.tag
        if picks in ("latest", "first") and number.value.isdigit() and int(number.value) > 0:
            wording.drop([number])
            return int(number.value)
    return None


def _take_unit(wording: Wording) -> str | None:
    """In "mmol/L, not mg/dL" and "from mg/dL to mmol/L", the one that is wanted."""
    units = wording.find("unit")
    for term in units:
        lead = wording.near(term, -1)
        refused = lead.tag == "instead" or lead.text.lower() == "not"
        before = " ".join(wording.beside(term, at).text.lower() for at in (-2, -1))
        given = before.endswith("from") or (before in ("is in", "was in") and term is units[0])
        if len(units) > 1 and (refused or given):
            wording.drop([term, lead] if refused else [term])
    wanted = {term.value.lower(): term.value for term in wording.find("unit")}
    written = [unit for unit in wanted.values() if unit not in ("SI", "US")] or [*wanted.values()]
    if len(written) != 1:
        return None
    wording.take("unit")
    return written[0]


def _take_asks(wording: Wording, question: Question) -> tuple[Ask, ...]:
    """In the order asked. Weaker words count only where no stronger one says what is wanted."""
    against = is_against_an_extreme(wording)
    asks = [_ASKS[term.tag] for term in wording.take(*_ASKS)]
    # Beside an average or a peak, "first" and "latest" often only say where the period runs.
    asks.sort(key=lambda ask: ask in ("first", "latest"))
    if wording.take("extremes"):
        asks += ["lowest", "highest"]
    if wording.take("level_and_count"):
        asks += ["latest", "count"]
    if set(asks) & {"mean", "median", "count", *EXTREMES} and len(question.periods) < 2:
        asks = [ask for ask in asks if ask != "trend"]
    if question.bound and not asks and wording.opens_with("is", "am", "are"):
        asks.append("latest")
    now, opening = wording.take("now"), wording.take("baseline", "start")
    heights = wording.take("how_high", "how_low")
    # "How high was it before I started?" asks for a level, and "how high did it get" for a peak.
    was = any(wording.beside(term, 1).text.lower() in ("was", "were") for term in heights)
    level = wording.says("is", "are") or (was and question.anchor and not wording.find("ever"))
    if not asks and heights and not (now or opening or level):
        asks += ["highest" if term.tag == "how_high" else "lowest" for term in heights]
    moved = wording.take("moved")
    if moved and not set(asks) & {"trend", "change"} and (against or not set(asks) & {*EXTREMES}):
        asks.append("change")
    asks = _with_ends(asks, question, opening=bool(opening), now=bool(now))
    if not asks and not question.bound and wording.find("list", "all", "history", "past"):
        asks.append("list")
    if not asks and wording.find("summary"):
        asks.append("statistics")
    if wording.take(*_FLAGS):
        asks.append("status")
    return tuple(dict.fromkeys(asks))


def _with_ends(asks: list[Ask], question: Question, *, opening: bool, now: bool) -> list[Ask]:
    """Adds what "initial" and "current" ask for."""
    before = question.anchor and question.anchor.relation == "before"
    if opening and not before and set(asks) <= {"change"}:
        asks = ["first", *asks]
    elif opening and asks == ["latest"] and not question.anchor and not question.periods:
        asks = [*asks, "first"]
    return [*asks, "latest"] if now and set(asks) <= {"change", "first"} else asks


def _open_ended(wording: Wording, question: Question) -> Question:
    """ "The mean from 2019" and "in 2019 and since" run on to today."""
    period, asks = question.period, set(question.asks)
    if not period or len(question.periods) > 1:
        if "change" in asks or "trend" in asks:
            wording.take("since")
        return question.but(periods=_as_named(question.periods))
    if period.relation == "back_to":
        # "Going back to 2019, what was it?" is about that year, and an average runs on from it.
        return question if asks else question.but(periods=period.ends)
    runs_on = period.relation in ("from", "start_of") and asks & {
        "mean",
        "median",
        "total",
        "trend",
        "change",
    }
    if period.start and period.end and (wording.take("since", "after", "next") or runs_on):
        name = period.label.partition(" ")[2]
        since = Period(period.start, None, f"from {name} onwards", "since")
        return question.but(periods=(since,))
    return question


def _as_named(periods: tuple[Period, ...]) -> tuple[Period, ...]:
    """ "How has 2022 changed since 2019?" compares two years."""
    closed = [period.start for period in periods if period.start and period.end]
    return tuple(
        period.ends[0]
        if period.relation == "since"
        and period.ends
        and any(period.start and period.start < day for day in closed)
        else period
        for period in periods
    )


def _inherit(question: Question, earlier: Question, *, stepped: bool, widened: bool) -> Question:
    """Fills in what a follow-up leaves unsaid."""
    new_subject = bool(question.subjects)
    picks = tuple(ask for ask in question.asks if ask != "status") or question.how_many
    timed = bool(question.periods or question.anchor)
    changes: dict[str, object] = {
        "subjects": question.subjects or earlier.subjects,
        "unit": question.unit or (None if new_subject else earlier.unit),
    }
    if not picks and not question.bound:
        kept = tuple(ask for ask in earlier.asks if ask != "status")
        if timed and kept == ("latest",):
            kept = ()
        one_day = earlier.period and earlier.period.start == earlier.period.end
        if stepped and ("latest" in kept or (one_day and kept == ("total",))):
            kept = ("latest",)
        if stepped and not set(kept) <= {"latest", "first", *EXTREMES}:
            raise UnclearError("I'm not sure which result to step from. Ask for one result first.")
        changes |= {"asks": kept + question.asks, "how_many": earlier.how_many}
        if not new_subject:
            changes["bound"] = earlier.bound
        if not timed and not new_subject:
            changes |= {"step": earlier.step, "rank": earlier.rank}
    one_moment = not earlier.asks or earlier.asks == ("latest",)
    restarts = picks and (new_subject or widened or one_moment or "latest" in question.asks)
    if not timed and not restarts:
        changes |= {"periods": earlier.periods, "anchor": earlier.anchor}
    return question.but(**changes)


def _placed(question: Question, step: int, ordinal: int) -> Question:
    asks = set(question.asks) - {"status"}
    if ordinal > 1 and asks and asks <= set(EXTREMES):
        return question.but(rank=ordinal, step=step)
    if ordinal > 1 and asks == {"latest"}:
        return question.but(step=1 - ordinal)
    if ordinal > 1 and asks <= {"first"}:
        return question.but(asks=("first", *(set(question.asks) - asks)), step=ordinal - 1)
    if ordinal > 1:
        raise UnclearError("I can find your second latest, earliest, highest or lowest, not that.")
    return question.but(step=question.step + step)


def _checked(question: Question) -> Question:
    asks = set(question.asks)
    picks = {"latest", "first", "status", *EXTREMES}
    combined = (
        (question.step and not asks <= picks | {"change"})
        or (question.bound and not asks <= {"latest", "first", "count", "list", "trend", "change"})
        or (question.bound and (question.step or question.how_many))
        or (question.anchor and question.periods)
        or (question.wants_percent and question.unit)
    )
    if combined:
        raise UnclearError(TOO_MUCH)
    return question
