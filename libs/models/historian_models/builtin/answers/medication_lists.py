"""Answers about several drugs at once: those taken now, ever, or at some time."""

from collections.abc import Sequence

from historian_contracts.medications import MedicationPeriod
from historian_models.builtin.answers.event_search import names_for
from historian_models.builtin.answers.medications import (
    about_drug,
    began,
    dose_of,
    find_drug,
    with_periods,
)
from historian_models.builtin.answers.prose import Reply, counted, joined, listed, sentence, text
from historian_models.builtin.answers.series import holds
from historian_models.builtin.lexicon import words_of
from historian_models.builtin.lookups import Lookups, both, each
from historian_models.builtin.periods import Period
from historian_models.builtin.question import Question

_NAMED_IN_THE_LEAD = 8
_CUT = "The record holds more than I can read at once, so some older ones are left out."


def answer(question: Question, period: Period | None, lookups: Lookups) -> Reply:
    asks = set(question.asks)
    if period and asks & {"first", "stop", "change"}:
        return _begun_or_ended(question, period, lookups)
    if period:
        return _taken_then(question, period, lookups)
    if question.names:
        return joined(each(lambda name: about_drug(name, question, lookups), question.names))
    found = lookups.medications()
    reply = _listing(question, found.periods)
    return reply.adding(_CUT if found.truncated else "")


def _names(periods: Sequence[MedicationPeriod]) -> str:
    names = list(dict.fromkeys(f"**{text(period.name)}**" for period in periods))
    if len(names) > _NAMED_IN_THE_LEAD:
        return ""
    # Recorded names have commas of their own.
    return ": " + ("; ".join(names) if any("," in name for name in names) else listed(names))


def _how_many(periods: Sequence[MedicationPeriod], kind: str = "") -> str:
    return counted(len({period.name for period in periods}), f"{kind} medication".strip())


def _listing(question: Question, periods: Sequence[MedicationPeriod]) -> Reply:
    asks = set(question.asks)
    if not periods:
        return Reply("Your record has no medications.")
    if question.reason:
        return _for_a_reason(question, question.reason, periods)
    if "first" in asks and "now" not in asks and not question.wants_date:
        period = periods[-1] if "latest" in asks else periods[0]
        which = "most recently begun" if "latest" in asks else "earliest"
        lead = f"Your {which} medication is **{text(period.name)}**, from {began(period)}."
        return with_periods(Reply(lead), [period])
    if "stop" in asks:
        current = {period.ingredient for period in periods if period.status == "ongoing"}
        ended = [p for p in periods if p.status == "stopped" and p.ingredient not in current]
        if not ended:
            return Reply("Your record shows no medication that you have stopped.")
        return with_periods(Reply(f"You have stopped {_how_many(ended)}{_names(ended)}."), ended)
    if asks & {"past", "ever", "change"} and "now" not in asks:
        return with_periods(
            Reply(f"Your record has {_how_many(periods)}, past and current."), periods
        )
    return _current(question, periods)


def _current(question: Question, periods: Sequence[MedicationPeriod]) -> Reply:
    current = [period for period in periods if period.status == "ongoing"]
    others = {period.ingredient for period in periods} - {period.ingredient for period in current}
    more = (
        f"It also has {len(others)} that you are not taking now. Ask for your medication history."
    )
    disputed = [p for p in periods if p.ingredient in others and p.in_doubt]
    doubts = [f"In doubt: {text(period.name)}. {text(period.note or '')}" for period in disputed]
    in_doubt = tuple(period.event_ids[-1] for period in disputed)
    if not current:
        details = (*doubts, more.replace("also ", ""))
        return Reply("Your record shows no current medications.", details, in_doubt)
    lead = f"Your record shows {_how_many(current, 'current')}{_names(current)}."
    reply = with_periods(Reply(lead), current).adding(*doubts, ids=in_doubt)
    if "who" in question.asks:
        by = [f"{text(p.name)} by {text(p.prescriber)}" for p in current if p.prescriber]
        reply = reply.adding(f"Prescribed: {'; '.join(by)}." if by else "It names no prescriber.")
    if "side_effects" in question.asks:
        reply = reply.adding("For side effects, ask about one of them by name.")
    return reply.adding(more if others else "")


def _for_a_reason(question: Question, reason: str, periods: Sequence[MedicationPeriod]) -> Reply:
    wanted = [set(words_of(name)) for name in (*names_for(reason), *names_for(f"high {reason}"))]
    found = [p for p in periods if any(name <= set(words_of(p.reason or "")) for name in wanted)]
    current = [period for period in found if period.status == "ongoing"]
    if not found:
        listing = _current(question, periods)
        lead = f"No medication in your record has {text(reason)} as its recorded reason."
        return Reply(lead, (listing.lead, *listing.details), listing.event_ids)
    lead = (
        f"For {text(reason)}, your record shows {_how_many(current, 'current')}{_names(current)}."
    )
    if not current:
        lead = f"For {text(reason)}, your record shows only past medications{_names(found)}."
    return with_periods(Reply(lead), found)


def _only_named(
    question: Question, periods: Sequence[MedicationPeriod], lookups: Lookups
) -> list[MedicationPeriod]:
    named = [p for found in each(lambda n: find_drug(n, lookups), question.names) for p in found]
    return [period for period in periods if not question.names or period in named]


def _what(question: Question) -> str:
    return listed(map(text, question.names), "or") if question.names else "medication"


def _taken_then(question: Question, period: Period, lookups: Lookups) -> Reply:
    active, _ = both(lambda: lookups.active(period), lambda: _only_named(question, (), lookups))
    sure = _only_named(question, active.medications, lookups)
    possible = _only_named(question, active.possible_medications, lookups)
    doses = [f"**{dose_of(taken)}**" for taken in sure if dose_of(taken)]
    if not sure:
        certain = "certainly " if possible else ""
        lead = sentence(
            f"your record shows no {_what(question)} that you were {certain}taking", period.label
        )
    elif question.names and doses:
        lead = sentence(period.label, f"you were taking {_what(question)}, at", listed(doses))
    else:
        lead = sentence(period.label, f"you were taking {_how_many(sure)}{_names(sure)}")
    reply = with_periods(Reply(lead), sure)
    if possible:
        doubt = "You may have been taking these then. The record lacks the day they began or ended."
        reply = with_periods(reply.adding(doubt), possible)
    return reply.adding(_CUT if active.truncated else "")


def _begun_or_ended(question: Question, period: Period, lookups: Lookups) -> Reply:
    everything, _ = both(lookups.medications, lambda: _only_named(question, (), lookups))
    periods = _only_named(question, everything.periods, lookups)
    begun = [p for p in periods if holds(period, p.start_date)]
    ended = [
        p for p in periods if p.status == "stopped" and p.end_date and holds(period, p.end_date)
    ]
    verb, found = "begun or changed in dose", begun
    if "stop" in question.asks:
        verb, found = "stopped", ended
    elif "change" in question.asks:
        verb, found = "begun, changed or stopped", [p for p in periods if p in begun or p in ended]
    lead = sentence(f"your record shows no {_what(question)} {verb}", period.label)
    if found:
        lead = sentence(
            f"your record shows {_how_many(found)} {verb} {period.label}{_names(found)}"
        )
    undated = verb != "begun or changed in dose" and any(
        p.status == "stopped" and not p.end_date for p in periods
    )
    note = "Some medications are marked stopped with no date, so they can't be placed." * undated
    return with_periods(Reply(lead), found).adding(note, _CUT if everything.truncated else "")
