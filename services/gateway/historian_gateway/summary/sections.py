"""The summary's sections, as things to lay on a page."""

from collections.abc import Iterator
from typing import Any

from reportlab.platypus import Paragraph, Spacer

from historian_gateway.summary import treatment, wording
from historian_gateway.summary.blocks import (
    MOST_PAST,
    WIDTH,
    Section,
    alert,
    aside,
    body,
    columns,
    first,
    small,
    table,
    title,
)
from historian_gateway.summary.changes import changes
from historian_gateway.summary.gathering import Summary
from historian_gateway.summary.lettering import (
    BODY,
    TITLE,
    Lettering,
)

# What is current is never cut. What is over is, with a count of the rest.
_MOST_EARLIER_DOSES = 8
_MOST_CHANGES = 25
# Where there are too many changes, the highest go first. Results have a section of their own.
_GIVES_WAY = {"Result": 1, "Procedure": 2, "Immunization": 2, "Visit": 3}


def heading(summary: Summary, text: Lettering) -> Section:
    profile, born = summary.profile, summary.profile.date_of_birth
    facts = [
        born and f"Born {wording.day(born)} ({wording.age(born, summary.today)})",
        profile.gender and profile.gender.capitalize(),
        f"Visit summary made {wording.day(summary.today)}",
    ]
    yield Paragraph(text(name_of(summary)), TITLE)
    yield Paragraph("  ·  ".join(text(fact) for fact in facts if fact), BODY)
    yield Spacer(0, 6)
    allergies = "; ".join(text(name, 1_000) for name in profile.allergies)
    # An empty list doesn't say that the person has none.
    said = alert(allergies) if allergies else "none recorded"
    yield Paragraph(f"<b>Allergies:</b> {said}", BODY)


def name_of(summary: Summary) -> str:
    return (summary.profile.display_name or "").strip() or "Name not recorded"


def questions(summary: Summary, text: Lettering) -> Section:
    if summary.questions:
        yield from title("Questions for this visit")
        rows = [
            [body(f"<b>{number}.</b>"), body(text(question, len(question)))]
            for number, question in enumerate(summary.questions, 1)
        ]
        yield table(rows, [20, WIDTH - 20], ruled=False)


def conditions(summary: Summary, text: Lettering) -> Section:
    current, past = treatment.conditions(summary)
    yield from title("Conditions")
    if current:
        yield columns([[body(text(name, 1_100))] for name in current], [WIDTH / 2])
    else:
        yield body("No current condition is recorded.")
    yield from aside("Past", past, text)
    yield from aside("Surgery", summary.profile.surgical_history, text)


def medications(summary: Summary, text: Lettering) -> Section:
    drugs = treatment.drugs(summary.periods)
    yield from title("Medications")
    rows = [row for drug in drugs for row in _drug_rows(drug, text)]
    if rows:
        yield table(rows, [185, 136, 195], ["Medication", "Dose", "Earlier doses"])
    else:
        yield body("No current medication is recorded.")
    stopped = [
        f"{drug.earlier[0].name}: {'; '.join(_doses(drug))}"
        for drug in treatment.stopped(summary.periods)
    ]
    if stopped:
        yield Spacer(0, 3)
        yield small("<b>Stopped or paused</b>")
        yield from (small(text(line, 1_000)) for line in first(stopped, MOST_PAST))


def _drug_rows(drug: treatment.Drug, text: Lettering) -> Iterator[list[Any]]:
    for period in drug.current:
        about = [period.reason and f"For {period.reason}", period.prescriber]
        name = [body(f"<b>{text(period.name)}</b>"), small(text(" · ".join(filter(None, about))))]
        dose = [body(text(wording.regimen(period), 2_100)), small(text(wording.span(period)))]
        dose += [small(alert(text(period.note)))] if period.note else []
        earlier = _doses(drug) if period is drug.current[-1] else []
        yield [name, dose, [small(text(line)) for line in earlier]]


def _doses(drug: treatment.Drug) -> list[str]:
    told = [
        f"{wording.regimen(period)}, {wording.span(period)}"
        + (f". {period.note}" if period.note else "")
        for period in drug.earlier
    ]
    return first(told, _MOST_EARLIER_DOSES)


def what_changed(summary: Summary, text: Lettering) -> Section:
    if summary.since is None:
        return
    visit = "the last visit, " if summary.since_is_last_visit else ""
    yield from title(f"What changed since {visit}{wording.day(summary.since)}")
    found = changes(summary, summary.since)
    if summary.since_is_last_visit:
        found = [each for each in found if (each.kind, each.date) != ("Visit", summary.since)]
    kept = set(sorted(found, key=lambda each: _GIVES_WAY.get(each.kind, 0))[:_MOST_CHANGES])
    rows = [
        [body(wording.day(each.date, each.precision)), body(each.kind), body(text(each.text))]
        for each in found
        if each in kept
    ]
    yield (
        table(rows, [64, 72, WIDTH - 136], ruled=False) if rows else body("Nothing is recorded.")
    )
    if more := len(found) - len(kept):
        yield small(f"Not shown: {more:,} more. A later date gives a shorter list.")
