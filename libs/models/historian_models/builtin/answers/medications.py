"""Answers about one drug: whether, since when, how much, who prescribed it and why."""

import datetime as dt
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from historian_contracts.events import MedicationEvent
from historian_contracts.medications import MedicationPeriod
from historian_contracts.tool_results import Events, Medications
from historian_models.builtin.answers.prose import (
    MOST_ROWS,
    Moment,
    Reply,
    counted,
    joined,
    length,
    listed,
    on,
    sentence,
    table,
    text,
)
from historian_models.builtin.dates import ONE_DAY, show_day
from historian_models.builtin.lexicon import words_of
from historian_models.builtin.lookups import Lookups, each
from historian_models.builtin.question import Ask, Question
from historian_record.dosing import shown_regimen

_STATUS = {"ongoing": "current", "changed": "changed", "stopped": "stopped", "planned": "planned"}


@dataclass(frozen=True)
class _Drug:
    """Its periods are oldest first."""

    name: str
    periods: Sequence[MedicationPeriod]
    lookups: Lookups

    @property
    def ongoing(self) -> list[MedicationPeriod]:
        return [period for period in self.periods if period.status == "ongoing"]

    @property
    def deciding(self) -> list[MedicationPeriod]:
        return self.ongoing or [self.periods[-1]]

    @property
    def starts(self) -> list[MedicationPeriod]:
        """The periods that begin a course, and don't carry one on."""
        return [
            period
            for at, period in enumerate(self.periods)
            if not any(_runs_into(earlier, period.start_date) for earlier in self.periods[:at])
        ]


def _runs_into(period: MedicationPeriod, day: dt.date) -> bool:
    if period.end_date:
        return period.end_date + ONE_DAY >= day
    return period.status == "ongoing" or (period.last_renewed or period.start_date) >= day


def find_drug(name: str, lookups: Lookups) -> list[MedicationPeriod]:
    found = lookups.call("get_medications", Medications, name=name).periods
    # "Penicillin" is a drug and a class. Someone who took the drug means the drug.
    wanted = set(words_of(name))
    literal = [period for period in found if wanted <= set(words_of(period.ingredient))]
    return literal or list(found)


def dose_of(period: MedicationPeriod) -> str:
    return text(shown_regimen(period.dosage, period.frequency, ", "))


def began(period: MedicationPeriod) -> str:
    return show_day(period.start_date, period.date_precision)


def periods_table(periods: Sequence[MedicationPeriod], total: int | None = None) -> str:
    """Newest first."""
    current = all(period.status == "ongoing" for period in periods)
    rows = [
        (
            text(period.name),
            dose_of(period),
            began(period),
            show_day(period.end_date) if period.end_date else "",
            "" if current else _STATUS[period.status],
            text(period.reason or ""),
        )
        for period in reversed(periods)
    ]
    return table(("Medication", "Dose", "From", "Until", "Status", "For"), rows, total)


def with_periods(reply: Reply, periods: Sequence[MedicationPeriod]) -> Reply:
    shown = periods[-MOST_ROWS:]
    notes = (f"{text(period.name)}: {text(period.note)}" for period in shown if period.note)
    ids = (period.event_ids[end] for period in shown for end in (0, -1))
    return reply.adding(periods_table(periods), *notes, ids=ids)


def about_drug(name: str, question: Question, lookups: Lookups) -> Reply:
    periods = find_drug(name, lookups)
    if not periods:
        return Reply(f"Your record has no medication that matches {text(name)}.")
    ingredients = {period.ingredient for period in periods}
    as_asked = len(ingredients) > 1 or set(words_of(name)) < set(words_of(periods[0].ingredient))
    combined = " / " in periods[0].ingredient
    label = name if len(ingredients) > 1 or (as_asked and combined) else periods[0].ingredient
    label = re.sub(r"(?<=vitamin )\w+", lambda letter: letter[0].upper(), label)
    drug = _Drug(text(label), periods, lookups)
    reply = joined(each(lambda ask: _ANSWERS[ask](drug), _asks(question)))
    if lookups.call("get_medications", Medications, name=name).truncated:
        reply = reply.adding("There are too many periods to read, so the oldest were left out.")
    return with_periods(reply, periods)


def _asks(question: Question) -> list[Ask]:
    asks = set(question.asks)
    specific = [ask for ask in question.asks if ask in ("side_effects", "who", "why", "count")]
    if asks & {"doses", "change"} or ("dose" in asks and asks & {"past", "ever"}):
        return ["doses"]
    if "dose" in asks:
        return [*specific, "first" if "first" in asks else "dose"]
    if "duration" in asks:
        return [*specific, "duration"]
    if asks >= {"first", "latest"}:
        return ["trend"]
    dated: list[Ask] = [ask for ask in ("first", "stop", "latest") if ask in asks]
    return [*specific, *dated] or (["first"] if question.wants_date else ["now"])


def _start(drug: _Drug) -> Reply:
    first, *again = drug.starts
    when = on(first.start_date, first.date_precision, bold=True)
    verb = (
        "are due to start" if first.status == "planned" else "first started" if again else "started"
    )
    dose = f", at {dose_of(first)}" if dose_of(first) else ""
    lead = sentence("you", verb, drug.name, when, dose)
    restarts = [began(period) for period in again[-3:]]
    note = f"The record shows {counted(len(again), 'later start')}" if again else ""
    note += f"{', most recently' if len(again) > 3 else ':'} {listed(restarts)}." if again else ""
    moment = Moment(first.start_date, f"starting {drug.name}", first.date_precision)
    return Reply(lead, (note,), first.event_ids[:1], moment)


def _last_start(drug: _Drug) -> Reply:
    last = drug.starts[-1]
    lead = sentence(
        "you last started", drug.name, on(last.start_date, last.date_precision, bold=True)
    )
    moment = Moment(last.start_date, f"last starting {drug.name}", last.date_precision)
    return Reply(lead, (), last.event_ids[:1], moment)


def _last_order(drug: _Drug) -> Reply:
    last = max(drug.periods, key=lambda period: period.last_renewed or period.start_date)
    day, precision = last.last_renewed or last.start_date, last.date_precision
    when = on(day, "day" if last.last_renewed else precision, bold=True)
    lead = f"{sentence('your latest order for', drug.name, 'was', when)} {_status(drug).lead}"
    return Reply(lead, (), last.event_ids[-1:], Moment(day, f"your latest order for {drug.name}"))


def _stop(drug: _Drug) -> Reply:
    last = drug.periods[-1]
    if drug.ongoing or last.status == "planned":
        return Reply(f"The record doesn't show that you stopped {drug.name}. {_status(drug).lead}")
    if not last.end_date:
        return Reply(f"The record marks {drug.name} as stopped, but doesn't say when.")
    lead = sentence("you stopped", drug.name, on(last.end_date, bold=True))
    return Reply(lead, (), last.event_ids[-1:], Moment(last.end_date, f"stopping {drug.name}"))


def _status(drug: _Drug) -> Reply:
    last = drug.periods[-1]
    if drug.ongoing:
        doses = [dose_of(period) for period in drug.ongoing if dose_of(period)]
        return Reply(
            sentence(
                "you are taking", drug.name, "now", (doses and f", at **{listed(doses)}**") or None
            )
        )
    if last.status == "planned":
        return _start(replace(drug, periods=[last]))
    ended = f"it ended {on(last.end_date)}" if last.end_date else "it doesn't say when it ended"
    past = f"Your record shows {drug.name} from {began(drug.periods[0])}, but not as current"
    return Reply(f"{past}: {ended}.")


def _dose(drug: _Drug) -> Reply:
    doses = [f"**{dose_of(period)}**" for period in drug.deciding if dose_of(period)]
    if not doses:
        return Reply(f"The record gives no dose for {drug.name}. {_status(drug).lead}")
    since = began(drug.deciding[-1])
    if drug.ongoing:
        return Reply(f"Your dose of {drug.name} is {listed(doses)}, since {since}.")
    return Reply(f"Your last dose of {drug.name} was {listed(doses)}. {_status(drug).lead}")


def _doses(drug: _Drug) -> Reply:
    steps = [
        period
        for at, period in enumerate(drug.periods)
        if dose_of(period) and (not at or dose_of(period) != dose_of(drug.periods[at - 1]))
    ]
    if not steps:
        return _dose(drug)
    if len(steps) == 1:
        return Reply(f"The record shows one dose of {drug.name}: **{dose_of(steps[0])}**.")
    before, last = steps[-2:]
    when = on(last.start_date, last.date_precision, bold=True)
    lead = f"Your {drug.name} dose last changed {when}, from {dose_of(before)} to {dose_of(last)}."
    return Reply(
        lead, moment=Moment(last.start_date, f"your {drug.name} dose changed", last.date_precision)
    )


def _duration(drug: _Drug) -> Reply:
    first, course, last = drug.starts[0], drug.starts[-1], drug.periods[-1]
    end = drug.lookups.today if drug.ongoing else last.end_date
    if not end or course.status == "planned":
        return Reply(f"{_start(drug).lead} {_stop(drug).lead}")
    span = f"**{length(course.start_date, end, course.date_precision)}**"
    if drug.ongoing:
        lead = f"You have been taking {drug.name} for {span}, since {began(course)}."
    else:
        lead = f"You took {drug.name} for {span}, from {began(course)} to {show_day(end)}."
    when = on(first.start_date, first.date_precision)
    earlier = f" That is the latest course: you first started it {when}."
    return Reply(lead + earlier * (first is not course), moment=_start(drug).moment)


def _count(drug: _Drug) -> Reply:
    orders = [event_id for period in drug.periods for event_id in period.event_ids]
    lead = f"Your record has **{len(orders)}** order{'s' * (len(orders) > 1)} for {drug.name}."
    return Reply(lead, (), tuple(orders))


def _prescriber(drug: _Drug) -> Reply:
    names = [f"**{text(period.prescriber)}**" for period in drug.periods if period.prescriber]
    if not names:
        return Reply(f"The record doesn't say who prescribed {drug.name}.")
    return Reply(sentence(drug.name, "was prescribed by", listed(names)))


def _reason(drug: _Drug) -> Reply:
    reasons = [f"**{text(period.reason)}**" for period in drug.periods if period.reason]
    if not reasons:
        return Reply(f"The record doesn't say why {drug.name} was prescribed.")
    return Reply(sentence(drug.name, "is recorded as being for", listed(reasons)))


def _side_effects(drug: _Drug) -> Reply:
    found: Events = drug.lookups.events(drug.periods[0].ingredient.split(" / ")[0], "medication")
    orders = {event_id for period in drug.periods for event_id in period.event_ids}
    noted = [
        e
        for e in found.events
        if isinstance(e, MedicationEvent) and e.side_effects and e.id in orders
    ]
    general = "For what it can cause in general, ask your pharmacist or clinician."
    if not noted:
        return Reply(f"I found no side effects noted for {drug.name} in your record.", (general,))
    effects = listed(text(effect) for event in noted for effect in event.side_effects)
    lead = f"Your record notes these side effects of {drug.name}: {effects}."
    return Reply(lead, (general,), tuple(event.id for event in noted))


_ANSWERS: dict[Ask, Callable[[_Drug], Reply]] = {
    "first": _start,
    "trend": _last_start,
    "latest": _last_order,
    "stop": _stop,
    "now": _status,
    "dose": _dose,
    "doses": _doses,
    "duration": _duration,
    "count": _count,
    "who": _prescriber,
    "why": _reason,
    "side_effects": _side_effects,
}
