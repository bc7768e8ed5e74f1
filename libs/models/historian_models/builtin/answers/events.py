"""Answers about conditions, procedures, vaccinations, visits and other dated events."""

from collections.abc import Sequence
from dataclasses import replace

from historian_contracts.events import DoctorVisit, Event, EventType
from historian_contracts.profile import Profile
from historian_models.builtin.answers.event_search import Found, find, names_for
from historian_models.builtin.answers.event_text import (
    NOUNS,
    day_of,
    detail_of,
    is_running,
    name_of,
    with_events,
)
from historian_models.builtin.answers.prose import (
    Moment,
    Reply,
    counted,
    in_a_sentence,
    length,
    listed,
    on,
    ordinal,
    sentence,
    text,
)
from historian_models.builtin.answers.series import holds
from historian_models.builtin.dates import show_day
from historian_models.builtin.lexicon import things, words_of
from historian_models.builtin.lookups import Lookups, both
from historian_models.builtin.periods import Period
from historian_models.builtin.question import Question, UnclearError

_CUT = "The record holds more than I can read at once, so the oldest are left out."
_RECENT = 5


def answer(question: Question, period: Period | None, lookups: Lookups) -> Reply:
    name = next(iter(question.names), None)
    # The record has no mark for which procedures were operations.
    if name and name != "surgery":
        return _named(name, question, period, lookups)
    if not question.event_type:
        raise UnclearError("I'm not sure which event you mean. Ask again with its name.")
    reply = _of_a_type(question.event_type, question, period, lookups)
    return reply.adding("These are procedures of every kind, not only operations." if name else "")


def _in_profile(profile: Profile, event_type: EventType | None) -> tuple[str, ...]:
    conditions = profile.medical_conditions if event_type in ("condition", None) else ()
    return conditions + (profile.surgical_history if event_type in ("procedure", None) else ())


def _named(name: str, question: Question, period: Period | None, lookups: Lookups) -> Reply:
    kind = question.event_type
    found = find(name, kind, lookups)
    if not found.events:
        return _missing(name, kind, found, lookups)
    within = [event for event in found.events if holds(period, day_of(event))]
    if period and not within:
        lead = sentence("your record has no entry for", text(name), "dated", period.label)
        return with_events(Reply(lead), found.events)
    reply = _chosen(replace(found, events=within), question, period, lookups, named=True)
    related = [
        f"{text(name_of(e))} ({show_day(day_of(e), e.date_precision)})" for e in found.related
    ]
    if related and found.events[0].type == "condition":
        ids = (event.id for event in found.related[:_RECENT])
        reply = reply.adding(f"Related entries: {listed(related[:_RECENT])}.", ids=ids)
    return reply


def _missing(name: str, kind: EventType | None, found: Found, lookups: Lookups) -> Reply:
    wanted = [set(words_of(each)) for each in names_for(name)]
    noted = [
        text(entry)
        for entry in _in_profile(lookups.overview().profile, kind)
        if any(words <= set(words_of(entry)) and "pre" not in words_of(entry) for words in wanted)
    ]
    if noted:
        return Reply(f"Your profile lists **{listed(noted)}**, with no date.")
    if not kind and not found.related and words_of(name) not in things():
        raise UnclearError(words=(name,))
    nouns = {
        "condition": "diagnosis of",
        "immunization": "vaccination for",
        "doctor_visit": "visit for",
    }
    lead = f"I found no {nouns.get(kind or '', 'entry for')} {text(name)} in your record."
    if kind == "doctor_visit":
        lead = f"I found no visit in your record that names {text(name)}."
    reply = Reply(lead, ("" if found.complete else _CUT,))
    return (
        with_events(reply.adding("It does have these:"), found.related) if found.related else reply
    )


def _of_a_type(
    kind: EventType, question: Question, period: Period | None, lookups: Lookups
) -> Reply:
    asks, noun = set(question.asks), NOUNS[kind]
    oldest = "first" in asks
    page, overview = both(
        lambda: lookups.events(None, kind, period, oldest_first=oldest), lookups.overview
    )
    events = sorted(page.events if oldest else reversed(page.events), key=day_of)
    noted = [] if period else [text(entry) for entry in _in_profile(overview.profile, kind)]
    profile = f"Your profile lists: {listed(noted)}." if noted else ""
    label = period.label if period else None
    if not events:
        return Reply(
            " ".join(filter(None, (sentence(f"your record has no dated {noun}s", label), profile)))
        )
    complete = len(events) >= page.total
    lasting = is_running(events[0]) is not None
    if lasting and not period and not asks & {"first", "latest"}:
        return _running(events, noun, question).adding(profile, "" if complete else _CUT)
    found = Found(events, (), complete or oldest, page.total)
    return _chosen(found, question, period, lookups, named=False).adding(profile)


def _running(events: Sequence[Event], noun: str, question: Question) -> Reply:
    active = [event for event in events if is_running(event)]
    ended = [event for event in events if not is_running(event)]
    if "stop" in question.asks:
        lead = f"Your record has {counted(len(ended), noun)} that ended."
        return with_events(Reply(lead), ended)
    names = listed(f"**{text(name_of(event))}**" for event in active[:12]) if active else ""
    shown = f": {names}" if 0 < len(active) <= 12 else ""
    lead = f"Your record shows {counted(len(active), f'active {noun}')}{shown}."
    if not active:
        lead = f"Your record shows no active {noun}s."
    if "now" in question.asks or not ended:
        return with_events(Reply(lead), active)
    return with_events(Reply(f"{lead} It has {len(ended)} more that ended."), [*ended, *active])


def _chosen(
    found: Found, question: Question, period: Period | None, lookups: Lookups, *, named: bool
) -> Reply:
    events, asks = found.events, set(question.asks)
    total, label = found.total or len(events), period.label if period else None
    diagnosis = events[0].type == "condition"
    picks = asks & {"first", "latest", "duration", "stop", "who", "now"} or question.wants_date
    if "count" in asks or not (picks or (named and "list" not in asks)):
        noun = NOUNS[events[0].type] if not (named and diagnosis) else "episode"
        what = f"for {text(question.names[0])}" if named else None
        least = "" if found.complete or found.total else "at least "
        lead = sentence(
            f"your record has {least}**{total}** {noun}{'s' * (total > 1)}", what, label
        )
        return with_events(Reply(lead), events, total).adding(ids=(event.id for event in events))
    oldest = "first" in asks or (
        diagnosis and named and question.wants_date and not asks - {"ever"}
    )
    if oldest and not found.complete:
        return Reply("There are too many entries for me to find the first. Name a period.")
    at = (0 if oldest else len(events) - 1) + question.step
    if not 0 <= at < len(events):
        lead = f"Your record has no such entry {'before' if at < 0 else 'after'} that."
        return with_events(Reply(lead), events, total)
    if "duration" in asks and diagnosis:
        at = next((n for n, event in enumerate(events) if is_running(event)), at)
    word = "first" if oldest else "most recent"
    word = (
        f"{ordinal(abs(question.step) + 1)} {word.replace('first', 'earliest')}"
        if question.step
        else word
    )
    reply = _one(events[at], word if total > 1 else None, label, question, lookups)
    if total == 1:
        return reply
    return with_events(reply, events[-_RECENT:], total).adding("" if found.complete else _CUT)


def _one(
    event: Event, word: str | None, label: str | None, question: Question, lookups: Lookups
) -> Reply:
    name, day, asks = in_a_sentence(name_of(event)), day_of(event), question.asks
    when, end = on(day, event.date_precision, bold=True), getattr(event, "end_date", None)
    running, details = is_running(event), detail_of(event)
    state = (
        "It is marked active." if running else f"It ended {on(end)}." if end else "It has ended."
    )
    moment = Moment(day, f"your {name}", event.date_precision)
    if event.type == "condition":
        how = {"first": "first", None: None}.get(
            word, f"{word}ly" if word == "most recent" else None
        )
        lead = sentence("you were", how, "diagnosed with", name, when)
        moment, details = replace(moment, words=f"your diagnosis of {name}"), ""
    elif event.type == "intervention":
        lead, moment = (
            sentence("you started", name, when),
            replace(moment, words=f"starting {name}"),
        )
    else:
        noun = NOUNS[event.type]
        visit = isinstance(event, DoctorVisit) and event.doctor_name
        which = (
            f"with {text(event.doctor_name or '')}"
            if visit and isinstance(event, DoctorVisit)
            else None
        )
        lead = sentence(
            "your",
            word,
            noun,
            f"({text(name_of(event))})",
            label,
            "was",
            when,
            which and f", {which}",
        )
        moment = replace(moment, words=f"your {noun} ({text(name_of(event))})")
    if running is not None:
        lead = f"{lead} {state}"
        if "duration" in asks and (running or end):
            span = length(day, end if end and not running else lookups.today, event.date_precision)
            lead = f"{lead} That is **{span}**."
        if "stop" in asks:
            return _ended(event, name, lead)
    extras = (event.notes and f"Notes: {text(event.notes, 600)}", _follow_up(event))
    shown = (f"Details: {details}." if details else "", *(extra or "" for extra in extras))
    return Reply(lead, shown, (event.id,), moment)


def _ended(event: Event, name: str, began: str) -> Reply:
    end = getattr(event, "end_date", None)
    if is_running(event) or not end:
        return Reply(f"The record gives no date on which {name} ended.", (began,), (event.id,))
    lead = sentence(name, "ended", on(end, bold=True))
    return Reply(lead, (began,), (event.id,), Moment(end, f"the end of {name}"))


def _follow_up(event: Event) -> str | None:
    planned = getattr(event, "follow_up", None)
    return planned and f"Follow-up: {text(planned, 600)}"
