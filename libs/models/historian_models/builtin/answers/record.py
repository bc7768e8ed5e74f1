"""Answers about the record as a whole, and about the person."""

import re
from collections import defaultdict

from historian_contracts.events import DoctorVisit, Event, EventType, Intervention, start_of
from historian_models.builtin.answers import events, medication_lists
from historian_models.builtin.answers.documents import in_quotes
from historian_models.builtin.answers.event_search import names_for
from historian_models.builtin.answers.event_text import NOUNS, name_of, with_events
from historian_models.builtin.answers.medications import find_drug, with_periods
from historian_models.builtin.answers.prose import (
    Reply,
    bullets,
    counted,
    listed,
    on,
    quoted,
    sentence,
    table,
    text,
)
from historian_models.builtin.dates import show_day
from historian_models.builtin.lookups import Lookups, both, each
from historian_models.builtin.question import Question

_EMPTY = "Your record is empty so far. Import a file, or add an event, and ask again."
_NOTABLE: tuple[EventType, ...] = (
    *("doctor_visit", "condition", "medication", "procedure", "immunization", "intervention"),
    *("lab_result", "document"),
)
_MOST_MENTIONS = 10


def summary(lookups: Lookups) -> Reply:
    conditions = Question(topic="events", event_type="condition", asks=("now",))
    parts = both(
        lambda: events.answer(conditions, None, lookups),
        lambda: medication_lists.answer(Question(topic="medications"), None, lookups),
    )
    counts = lookups.overview().events
    if not counts:
        return Reply(_EMPTY)
    first, last = min(count.first for count in counts), max(count.last for count in counts)
    total = counted(sum(count.count for count in counts), "event")
    rows = [(f"{NOUNS[c.type].capitalize()}s", str(c.count), show_day(c.last)) for c in counts]
    lead = f"Your record has {total}, from {show_day(first)} to {show_day(last)}."
    details = (*(part.lead for part in parts), table(("Kind", "Number", "Latest"), rows))
    return Reply(lead, details).adding(ids=(i for part in parts for i in part.event_ids))


def happened(question: Question, lookups: Lookups) -> Reply:
    period = question.period
    label = period.label if period else None
    pages = each(lambda kind: lookups.events(None, kind, period, limit=30), _NOTABLE)
    counts = [
        counted(p.total, NOUNS[kind]) for kind, p in zip(_NOTABLE, pages, strict=True) if p.total
    ]
    if not counts:
        return Reply(
            sentence("your record has no visits, diagnoses, treatments or lab reports", label)
        )
    found = sorted((event for page in pages for event in page.events), key=start_of)
    reply = Reply(sentence(label, "your record has", listed(counts)))
    return with_events(reply, found, sum(page.total for page in pages))


def notes(question: Question, lookups: Lookups) -> Reply:
    sought, period = question.names[0], question.period
    page = lookups.events(sought, None, period, limit=_MOST_MENTIONS)
    label = period.label if period else None
    if not page.events:
        return Reply(sentence(f"I found no mention of {quoted(sought)} in your record", label))
    verb = "mentions" if page.total == 1 else "mention"
    lead = sentence(counted(page.total, "event"), label, f"in your record {verb} {quoted(sought)}")
    cited = {one.event_id: f"Page {one.page}: {in_quotes(one)}" for one in reversed(page.passages)}
    rows = [
        (
            show_day(event.date, event.date_precision),
            text(name_of(event)),
            cited.get(event.id) or _excerpt(event, sought),
        )
        for event in page.events
    ]
    shown = table(("Date", "Event", "Text"), rows, page.total)
    return Reply(lead, (shown,), tuple(event.id for event in page.events))


def _excerpt(event: Event, sought: str) -> str:
    fields = (getattr(event, name, None) for name in ("notes", "follow_up", "protocol", "context"))
    whole = " ".join(filter(None, (*fields, *getattr(event, "text", ()))))
    stems = [word[:5] for name in names_for(sought) for word in re.findall(r"\w{3,}", name)]
    found = re.search("|".join(map(re.escape, stems)), whole, re.IGNORECASE)
    start = whole.rfind(" ", 0, max(found.start() - 60, 0)) + 1 if found else 0
    return "…" * bool(start) + text(whole[start:], 200)


def doctors(lookups: Lookups) -> Reply:
    page = lookups.events(None, "doctor_visit")
    visits = defaultdict(list)
    for event in page.events:
        if isinstance(event, DoctorVisit) and event.doctor_name:
            visits[event.doctor_name].append(event)
    if not visits:
        return Reply("No visit in your record names a doctor.")
    rows = [
        (
            text(name),
            text(seen[0].specialty or ""),
            str(len(seen)),
            show_day(seen[0].date, seen[0].date_precision),
        )
        for name, seen in visits.items()
    ]
    names = f": {listed(f'**{row[0]}**' for row in rows)}" if len(rows) <= 8 else ""
    cut = "Only your newest visits are counted." if len(page.events) < page.total else ""
    shown = table(("Doctor", "Specialty", "Visits", "Last seen"), rows)
    ids = tuple(event.id for seen in visits.values() for event in seen)
    return Reply(f"Your visits name {counted(len(rows), 'doctor')}{names}.", (shown, cut), ids)


def supplements(lookups: Lookups) -> Reply:
    """They may be recorded as medications or as interventions."""
    drugs, page = both(
        lambda: find_drug("supplement", lookups), lambda: lookups.events(None, "intervention")
    )
    logged = [e for e in page.events if isinstance(e, Intervention) and e.category == "supplement"]
    current = [period.name for period in drugs if period.status == "ongoing"]
    current += [event.intervention_name for event in logged if event.is_ongoing]
    lead = "I found no current supplements in your record."
    if current:
        lead = f"Your current supplements: {listed(f'**{text(name)}**' for name in current)}."
    return with_events(with_periods(Reply(lead), drugs), logged[::-1])


def allergies(lookups: Lookups) -> Reply:
    overview, page = both(
        lookups.overview, lambda: lookups.events("allergy or allergic", "condition")
    )
    noted = [f"**{text(allergy)}**" for allergy in overview.profile.allergies]
    lead = f"Your profile lists these allergies: {listed(noted)}." if noted else ""
    reply = Reply(lead or "Your profile lists no allergies. That doesn't mean that you have none.")
    if page.events:
        return with_events(reply.adding("These conditions mention one:"), page.events[::-1])
    return reply


def age(lookups: Lookups) -> Reply:
    overview = lookups.overview()
    born = overview.profile.date_of_birth
    if not born or overview.age is None:
        return Reply("Your profile has no date of birth.")
    return Reply(f"You are **{overview.age}**. You were born {on(born)}.")


def profile(lookups: Lookups) -> Reply:
    person = lookups.overview().profile
    facts = {
        "Name": person.display_name,
        "Gender": person.gender,
        "Born": person.date_of_birth and show_day(person.date_of_birth),
        "Height": person.height_cm and f"{person.height_cm:g} cm",
        "Weight": person.weight_kg and f"{person.weight_kg:g} kg",
        "Conditions": ", ".join(person.medical_conditions),
        "Allergies": ", ".join(person.allergies),
        "Operations": ", ".join(person.surgical_history),
        "Smoking": person.smoking_status,
        "Alcohol": person.alcohol_frequency,
        "Exercise": person.exercise_frequency,
    }
    lines = [f"{name}: {text(str(fact))}" for name, fact in facts.items() if fact]
    return (
        Reply("Your profile says:", (bullets(lines),)) if lines else Reply("Your profile is empty.")
    )


def family(lookups: Lookups) -> Reply:
    history = lookups.overview().profile.family_history
    if not history:
        return Reply("Your profile has no family history, and I can read only your own record.")

    def shown(entry: tuple[str, ...] | str | bool) -> str:
        if isinstance(entry, bool):
            return "yes" if entry else "no"
        return text(entry if isinstance(entry, str) else ", ".join(entry))

    lines = (f"**{text(name)}**: {shown(entry)}" for name, entry in history.items())
    return Reply("I can read only your own record. Its family history says:", (bullets(lines),))


def habit(question: Question, lookups: Lookups) -> Reply:
    """Smoking, alcohol or exercise: what the profile says, and what was logged."""
    topic, period = question.topic, question.period
    query, kind = _HABITS[topic]
    overview, page = both(lookups.overview, lambda: lookups.events(query, kind, period))
    person = overview.profile
    stated = {"smoking": person.smoking_status, "alcohol": person.alcohol_frequency}.get(
        topic, person.exercise_frequency
    )
    said = f"For {topic}, your profile says **{text(stated)}**." if stated and not period else ""
    number = f"**{page.total}**" if page.total else "no"
    entries = f"{number} {topic} {'entry' if page.total == 1 else 'entries'}"
    logged = sentence("your record has", entries, period.label if period else None)
    lead = " ".join(filter(None, (said, logged if page.total or not said else "")))
    if topic == "exercise" and (days := lookups.history("exercise time", None, period).total):
        timed = f"{counted(days, 'figure')} for exercise time"
        lead += f" It {'also has' if page.total or said else 'does have'} {timed}."
    return with_events(Reply(lead), page.events[::-1], page.total)


_HABITS: dict[str, tuple[str, EventType]] = {
    "smoking": ("smoking or tobacco or cigarette or nicotine or vaping", "vice"),
    "alcohol": ("alcohol or beer or wine or spirits", "vice"),
    "exercise": ("exercise or workout or running or walking or training", "intervention"),
}
