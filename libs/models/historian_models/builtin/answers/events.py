"""Answers about conditions, procedures, vaccinations, visits and other dated events."""

from collections.abc import Sequence
from dataclasses import replace

from historian_contracts.events import DoctorVisit, Event, EventType, start_of
from historian_contracts.profile import Profile
from historian_models.builtin.answers.event_search import Found, find, names_for
from historian_models.builtin.answers.event_text import (
    NOUNS,
    detail_of,
    has_no_status,
    is_running,
    is_suspected,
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
    quoted,
    sentence,
    text,
)
from historian_models.builtin.answers.series import holds
from historian_models.builtin.dates import show_day
from historian_models.builtin.lexicon import load, things, words_of
from historian_models.builtin.lookups import Lookups, both
from historian_models.builtin.periods import Period
from historian_models.builtin.question import Question, UnclearError

_CUT = "The record holds more than I can read at once, so the oldest are left out."
_RECENT = 5
_NAMED_IN_THE_LEAD = 12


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
    within = [event for event in found.events if holds(period, start_of(event))]
    if period and not within:
        lead = sentence("your record has no entry for", text(name), "dated", period.label)
        return with_events(Reply(lead), found.events)
    reply = _chosen(replace(found, events=within), question, period, lookups, named=True)
    related = [
        f"{text(name_of(e))} ({'suspected, ' * is_suspected(e)}"
        f"{show_day(start_of(e), e.date_precision)})"
        for e in found.related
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
        lead = f"I found no result or entry named {quoted(name)} in your record."
        return Reply(lead, ("I may not have understood you.", load("replies")["abilities"]))
    nouns = {
        "condition": "diagnosis of",
        "immunization": "vaccination for",
        "doctor_visit": "visit for",
    }
    called = names_for(name)[0] if kind == "condition" else name
    lead = f"I found no {nouns.get(kind or '', 'entry for')} {text(called)} in your record."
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
    events = sorted(page.events if oldest else reversed(page.events), key=start_of)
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
    unknown = [event for event in events if has_no_status(event)]
    ended = [event for event in events if not is_running(event) and event not in unknown]
    suspected = [event for event in events if is_suspected(event) and is_running(event)]
    active = [e for e in events if is_running(e) and e not in unknown and e not in suspected]
    unsure = f"It doesn't say whether these have ended{_names(unknown)}." if unknown else ""
    if "stop" in question.asks:
        lead = f"Your record has {counted(len(ended), noun)} that ended."
        return with_events(Reply(lead, (unsure,)), ended)
    lead = f"Your record shows {counted(len(active), f'active {noun}')}{_names(active)}."
    if not active:
        lead = f"Your record shows no {'confirmed ' * bool(suspected)}active {noun}s."
    only_suspected = f"Suspected, but not confirmed{_names(suspected)}." if suspected else ""
    lead = " ".join(filter(None, (lead, only_suspected, unsure)))
    current = [*unknown, *suspected, *active]
    if "now" in question.asks or not ended:
        return with_events(Reply(lead), current)
    return with_events(Reply(f"{lead} It has {len(ended)} more that ended."), [*ended, *current])


def _names(events: Sequence[Event]) -> str:
    if len(events) > _NAMED_IN_THE_LEAD:
        return " (see the table)"
    return f": {listed(f'**{text(name_of(event))}**' for event in events)}" if events else ""


def _chosen(
    found: Found, question: Question, period: Period | None, lookups: Lookups, *, named: bool
) -> Reply:
    events, asks = found.events, set(question.asks)
    total, label = found.total or len(events), period.label if period else None
    diagnosis = events[0].type == "condition"
    picks = asks & {"first", "latest", "duration", "stop", "who", "now"} or question.wants_date
    if "count" in asks or not (picks or (named and "list" not in asks)):
        noun = NOUNS[events[0].type] if not (named and diagnosis) else "episode"
        noun = f"unconfirmed {noun}" if all(map(is_suspected, events)) else noun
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
    """`word` says which of several it is, as "first" does."""
    name, day, precision = in_a_sentence(name_of(event)), start_of(event), event.date_precision
    when, details = on(day, precision, bold=True), detail_of(event)
    if is_suspected(event):
        lead = sentence(name, "was noted as suspected", when, ", and is not a confirmed diagnosis")
        words, details = f"the suspicion of {name}", ""
    elif event.type == "condition":
        how = {"first": "first", "most recent": "most recently"}.get(word or "")
        lead = sentence("you were", how, "diagnosed with", name, when)
        words, details = f"your diagnosis of {name}", ""
    elif event.type == "intervention":
        name = text(name_of(event))
        lead, words = sentence("you started", name, when), f"starting {name}"
    else:
        what = _what(event, question)
        lead = sentence(
            "your", word or (None if label else "only recorded"), what, label, "was", when
        )
        words = " ".join(filter(None, ("your", word, what)))
        if what.casefold() != name.casefold():
            lead += f" It is recorded as {quoted(name_of(event))}."
        if isinstance(event, DoctorVisit) and event.doctor_name:
            lead += f" You saw {text(event.doctor_name)}."
    if is_running(event) is not None:
        lead = f"{lead} {_course(event, question, lookups)}".strip()
        if "stop" in question.asks:
            return _ended(event, name, lead)
    planned = getattr(event, "follow_up", None)
    extras = {
        "Details": details,
        "Notes": text(event.notes or "", 600),
        "Follow-up": text(planned or "", 600),
    }
    shown = tuple(f"{title}: {extra}" for title, extra in extras.items() if extra)
    return Reply(lead, shown, (event.id,), Moment(day, words, precision))


def _what(event: Event, question: Question) -> str:
    if (
        not question.names
        or question.names == ("surgery",)
        or event.type in ("doctor_visit", "vice")
    ):
        return NOUNS[event.type]
    if event.type == "immunization":
        return f"{text(question.names[0])} vaccination"
    return in_a_sentence(name_of(event))


def _course(event: Event, question: Question, lookups: Lookups) -> str:
    running, end = is_running(event), getattr(event, "end_date", None)
    if has_no_status(event):
        return "The record doesn't say whether it has ended."
    if is_suspected(event):
        return f"That entry was closed {on(end)}." if end and not running else ""
    state = (
        "It is marked active." if running else f"It ended {on(end)}." if end else "It has ended."
    )
    until = lookups.today if running else end
    if "duration" not in question.asks or not until or until < start_of(event):
        return state
    return f"{state} That is **{length(start_of(event), until, event.date_precision)}**."


def _ended(event: Event, name: str, began: str) -> Reply:
    end = getattr(event, "end_date", None)
    if is_running(event) or not end or is_suspected(event):
        return Reply(f"The record gives no date on which {name} ended.", (began,), (event.id,))
    lead = sentence(name, "ended", on(end, bold=True))
    return Reply(lead, (began,), (event.id,), Moment(end, f"the end of {name}"))
