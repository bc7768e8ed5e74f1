"""Tobacco, alcohol and drugs. Use becomes a vice, which is always private."""

import re
from dataclasses import dataclass
from functools import lru_cache

from historian_contracts.events import Vice
from historian_extraction.formats.dates import Moment
from historian_extraction.formats.fhir.chart import Chart
from historian_extraction.formats.fhir.elements import codes, joined, show
from historian_extraction.formats.fhir.observations import Result
from historian_extraction.formats.fhir.resource import Resource
from historian_extraction.formats.fhir.vocabulary import vocabulary
from historian_record.catalogue import identify


@dataclass(frozen=True, slots=True)
class Habit:
    substance: str
    in_use: bool | None
    """None where the answer says neither, as a score or "unknown" does."""
    is_smoking_status: bool


def habit_of(result: Result, holders: tuple[Resource, ...]) -> Habit | None:
    known, label = vocabulary(), result.label
    question = f"{label.name} {label.loinc or ''}"
    substance = _substance_in(question)
    if substance is None:
        return None
    categories = {code for holder in holders for code in codes(holder.get("category"))}
    if categories & known.laboratory_categories:
        return None
    # With no category, "Alcohol, 80 mg/dL" or "Cannabis, urine" is a laboratory's test.
    sampled = label.specimen or known.sampled.search(f"{label.name} {label.unit or ''}")
    if not categories & known.metric_categories and (sampled or identify(label)):
        return None
    is_status = known.smoking_status.search(question) is not None
    return Habit(substance, _in_use(result), is_status)


@lru_cache(maxsize=4096)
def _substance_in(question: str) -> str | None:
    substances = vocabulary().substances
    return next((name for name, signs in substances.items() if signs.search(question)), None)


def _in_use(result: Result) -> bool | None:
    known, value = vocabulary(), result.value
    if known.not_about_use.search(f"{result.label.name} {value.unit or ''}"):
        return None
    if not isinstance(value.value, str):
        return value.value > 0
    answer = " ".join([value.value, *codes(result.part.get("valueCodeableConcept"))])
    if known.neither.search(answer):
        return None
    if known.non_use.search(answer):
        # "Quit in 2019, smoking daily again" is not safe to call either.
        return None if known.resumed.search(answer) else False
    return True if known.use.search(answer) or re.match(r"[1-9]", answer) else None


def note_smoking(
    habit: Habit, result: Result, moment: Moment | None, private: bool, chart: Chart
) -> bool:
    """Whether the profile takes the place of an event."""
    if not habit.is_smoking_status:
        return False
    answer = result.value.value
    for_profile = habit.in_use is False and isinstance(answer, str) and not private
    chart.smoking.append((moment, str(answer) if for_profile else None))
    if for_profile:
        reason = "Not smoking is no event. The latest status goes to the profile, if it is non-use."
        chart.harvest.tally("Smoking status", reason)
    return for_profile


def vice_of(
    habit: Habit, result: Result, moment: Moment, notes: str | None, source_id: str | None
) -> Vice:
    value = result.value
    amount = None if isinstance(value.value, str) else value.value
    said = value.value if amount is None else f"{value.comparator or ''}{show(amount)}"
    return Vice(
        **moment.fields(),
        vice_category=habit.substance,
        title=result.label.name,
        quantity=None if value.comparator else amount,
        unit=value.unit,
        context=joined([str(said), value.unit], " "),
        notes=notes,
        source_id=source_id,
    )
