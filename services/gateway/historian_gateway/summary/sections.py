"""The summary's sections, as things to lay on a page."""

from collections.abc import Iterator, Sequence
from typing import Any

from reportlab.platypus import CondPageBreak, Flowable, HRFlowable, Paragraph, Spacer, Table

from historian_contracts.biomarkers import History
from historian_gateway.summary import chart, treatment, wording
from historian_gateway.summary.changes import changes
from historian_gateway.summary.gathering import OUT_OF_RANGE, Summary, results_of
from historian_gateway.summary.lettering import (
    ACCENT,
    ALERT,
    BODY,
    HEADING,
    RULE,
    SMALL,
    TITLE,
    Lettering,
)
from historian_record.units import display_unit

WIDTH = 516
# What is current is never cut. What is over is, with a count of the rest.
_MOST_EARLIER_DOSES = 5
_MOST_PAST = 8
_MOST_CHANGES = 25
_EARLIER_RESULTS = 3

Section = Iterator[Flowable]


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
    said = _alert(allergies) if allergies else "none recorded"
    yield Paragraph(f"<b>Allergies:</b> {said}", BODY)


def name_of(summary: Summary) -> str:
    return (summary.profile.display_name or "").strip() or "Name not recorded"


def questions(summary: Summary, text: Lettering) -> Section:
    if summary.questions:
        yield from _title("Questions for this visit")
        rows = [
            [_body(f"<b>{number}.</b>"), _body(text(question, len(question)))]
            for number, question in enumerate(summary.questions, 1)
        ]
        yield _table(rows, [20, WIDTH - 20], ruled=False)


def conditions(summary: Summary, text: Lettering) -> Section:
    current, past = treatment.conditions(summary)
    yield from _title("Conditions")
    if current:
        half = (len(current) + 1) // 2
        cells = [_body(text(name, 1_100)) for name in current] + [_body("")]
        rows = [[cells[n], cells[n + half]] for n in range(half)]
        yield _table(rows, [WIDTH / 2] * 2, ruled=False)
    else:
        yield _body("No current condition is recorded.")
    yield from _aside("Past", past, text)
    yield from _aside("Surgery", summary.profile.surgical_history, text)


def medications(summary: Summary, text: Lettering) -> Section:
    drugs = treatment.drugs(summary.periods)
    yield from _title("Medications")
    rows = [row for drug in drugs for row in _drug_rows(drug, text)]
    if rows:
        yield _table(rows, [160, 146, 210], ["Medication", "Dose", "Earlier doses"])
    else:
        yield _body("No current medication is recorded.")
    stopped = [
        f"{drug.earlier[0].name} ({_doses(drug, '; ')})" for drug in drugs if not drug.current
    ]
    yield from _aside("No longer taken", stopped, text)


def _drug_rows(drug: treatment.Drug, text: Lettering) -> Iterator[list[Any]]:
    for period in drug.current:
        about = [period.reason and f"For {period.reason}", period.prescriber]
        name = [_body(f"<b>{text(period.name)}</b>"), _small(text(" · ".join(filter(None, about))))]
        dose = [_body(text(wording.regimen(period), 2_100)), _small(text(wording.span(period)))]
        dose += [_small(_alert(text(period.note)))] if period.note else []
        earlier = _doses(drug, "\n").split("\n") if period is drug.current[-1] else []
        yield [name, dose, [_small(text(line)) for line in earlier]]


def _doses(drug: treatment.Drug, between: str) -> str:
    told = [
        " ".join(f"{wording.regimen(period)}, {wording.span(period)}".splitlines())
        + (f". {period.note}" if period.note else "")
        for period in drug.earlier
    ]
    return between.join(_first(told, _MOST_EARLIER_DOSES if drug.current else 2))


def markers(summary: Summary, text: Lettering) -> Section:
    yield from _title("Chosen results" if summary.picked else "Results last out of range", 110)
    if summary.charted:
        rows = [_marker_row(history, text) for history in summary.charted]
        headings = ["Marker", "Latest", "Before", "Trend"]
        yield _table(rows, [124, 104, WIDTH - 228 - chart.WIDTH, chart.WIDTH], headings)
        key = "The band is the latest result's range. Red is out of range."
        if any(point.comparator for history in summary.charted for point in history.points):
            key += " A triangle is a result given as below (▽) or above (△) that value."
        yield _small(text(key))
    elif not summary.uncharted:
        yield _body(_none_flagged(summary))
    others = [
        f"{marker.name} {wording.amount(marker)} ({marker.flag}, {wording.day(marker.date)})"
        for marker in summary.uncharted
    ]
    yield from _aside("Also out of range", others, text, 40)


def _none_flagged(summary: Summary) -> str:
    if not summary.latest:
        return "No results are recorded."
    total, unjudged = len(summary.latest), sum(marker.flag is None for marker in summary.latest)
    if not unjudged:
        return "No marker's latest result is out of its range."
    return (
        f"No latest result is flagged, but {unjudged:,} of the {total:,} came with no range or "
        "flag that decides it, so this does not show that they are normal."
    )


def _marker_row(history: History, text: Lettering) -> list[Any]:
    *earlier, last = results_of(history)
    limits, amount = wording.limits(last), f"<b>{text(wording.amount(last))}</b>"
    if last.flag in OUT_OF_RANGE:
        amount = _alert(f"{amount} {last.flag}")
    unit = display_unit(last.unit) or ""
    name = [
        _body(f"<b>{text(history.name)}</b>"),
        _small(text(f"Range: {limits} {unit}" if limits else "No numeric range given")),
        *(_small(text(note)) for note in history.notes),
    ]
    latest = [_body(amount), _small(wording.day(last.date))]
    latest += [_small(text(f"Reported as {last.printed}"))] if last.printed else []
    before = [
        f"<b>{text((wording.value if point.unit == last.unit else wording.amount)(point), 60)}</b>"
        f" · {wording.day(point.date)}"
        for point in reversed(earlier[-_EARLIER_RESULTS:])
    ]
    # A chart that stopped short of the latest result, in another unit, would mislead.
    drawn = chart.trend(history.points) if last not in history.other_units else None
    return [name, latest, list(map(_small, before or ["No earlier result"])), drawn or ""]


def what_changed(summary: Summary, text: Lettering) -> Section:
    if summary.since is None:
        return
    visit = "the last visit, " if summary.since_is_last_visit else ""
    yield from _title(f"What changed since {visit}{wording.day(summary.since)}")
    found = changes(summary, summary.since)
    if summary.since_is_last_visit:
        found = [each for each in found if (each.kind, each.date) != ("Visit", summary.since)]
    # Where there are too many, visits and procedures give way to treatment and results.
    routine = ("Visit", "Immunization", "Procedure")
    kept = set(sorted(found, key=lambda each: each.kind in routine)[:_MOST_CHANGES])
    rows = [
        [_body(wording.day(each.date, each.precision)), _body(each.kind), _body(text(each.text))]
        for each in found
        if each in kept
    ]
    yield (
        _table(rows, [64, 72, WIDTH - 136], ruled=False) if rows else _body("Nothing is recorded.")
    )
    if more := len(found) - len(kept):
        yield _small(f"{more:,} more are not shown. A later date gives a shorter list.")


def _title(words: str, room: int = 70) -> Section:
    yield CondPageBreak(room)
    yield Spacer(0, 9)
    yield Paragraph(words, HEADING)
    yield HRFlowable(width="100%", thickness=0.7, color=ACCENT, spaceBefore=1, spaceAfter=3)


def _aside(label: str, items: Sequence[str], text: Lettering, most: int = _MOST_PAST) -> Section:
    if items:
        yield Spacer(0, 3)
        yield _small(f"<b>{label}:</b> " + " · ".join(map(text, _first(items, most))))


def _first(items: Sequence[str], most: int) -> list[str]:
    more = len(items) - most
    return [*items[:most], f"and {more:,} more"] if more > 0 else list(items)


def _table(
    rows: list[list[Any]], widths: list[float], headings: Sequence[str] = (), ruled: bool = True
) -> Table:
    padding = 2.5 if ruled else 1
    style: list[Any] = [
        ("VALIGN", (0, 0), (-1, -1), "TOP"),
        ("LEFTPADDING", (0, 0), (-1, -1), 0),
        ("RIGHTPADDING", (-1, 0), (-1, -1), 0),
        ("TOPPADDING", (0, 0), (-1, -1), padding),
        ("BOTTOMPADDING", (0, 0), (-1, -1), padding),
    ]
    style += [("LINEBELOW", (0, 0), (-1, -1), 0.4, RULE)] if ruled else []
    top = [list(map(_small, headings))] if headings else []
    # A row is split only if it is taller than a page.
    return Table(top + rows, widths, style=style, repeatRows=len(top), splitInRow=1, hAlign="LEFT")


def _body(markup: str) -> Paragraph:
    return Paragraph(markup, BODY)


def _small(markup: str) -> Paragraph:
    return Paragraph(markup, SMALL)


def _alert(markup: str) -> str:
    return f'<font color="#{ALERT.hexval()[2:]}">{markup}</font>'
