"""The dose steps to lay over a chart."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from historian_chat.checking.retrieved import Retrieved
from historian_contracts import tool_results as results
from historian_contracts.medications import MedicationPeriod
from historian_contracts.turns import ChartDose, ChartMedication
from historian_record.dosing import shown_regimen
from historian_record.drugs import drug_mentions, is_drug

_MOST_MEDICATIONS = 3
_MOST_STEPS = 12


def named_medications(
    retrieved: Retrieved, answer: str
) -> tuple[tuple[ChartMedication, ...], list[str]]:
    """Those retrieved that the question or the answer names, and what is unsure of them."""
    periods: list[MedicationPeriod] = []
    listed: list[MedicationPeriod] = []
    is_cut = False
    for result in (lookup.result for lookup in retrieved.lookups):
        if isinstance(result, results.ByDose):
            periods += (dose.period for dose in result.doses)
            is_cut |= result.truncated
        elif isinstance(result, results.Medications):
            listed += result.periods
            is_cut |= result.truncated
    if listed:
        said = f"{retrieved.question}\n{answer}".casefold()
        are_all_named = all(period.name.casefold() in said for period in listed)
        names = () if are_all_named else {drug.name for drug in drug_mentions(said)}
        periods += (
            period
            for period in listed
            if period.name.casefold() in said or any(is_drug(name, period.name) for name in names)
        )
    by_drug: dict[str, list[MedicationPeriod]] = defaultdict(list)
    for period in sorted(dict.fromkeys(periods), key=lambda period: period.start_date):
        if period.status != "planned":
            by_drug[period.ingredient].append(period)
    drawn = {name: taken[-_MOST_STEPS:] for name, taken in [*by_drug.items()][-_MOST_MEDICATIONS:]}
    notes = [note for name, taken in drawn.items() for note in _doubts(name, taken)]
    only_active = any(getattr(each.arguments, "active_only", None) for each in retrieved.lookups)
    if drawn and (is_cut or only_active or drawn != by_drug):
        notes.append("The record may have more doses than are drawn.")
    return tuple(
        ChartMedication(name=name[:1].upper() + name[1:], steps=tuple(map(_step, taken)))
        for name, taken in drawn.items()
    ), notes


def _has_no_known_end(period: MedicationPeriod) -> bool:
    return period.status != "ongoing" and period.end_date is None


def _step(period: MedicationPeriod) -> ChartDose:
    last_known = period.last_renewed or period.start_date
    return ChartDose(
        start=period.start_date,
        end=last_known if _has_no_known_end(period) else period.end_date,
        dose=shown_regimen(period.dosage, period.frequency) or None,
    )


def _doubts(name: str, taken: Sequence[MedicationPeriod]) -> Iterator[str]:
    if any(map(_has_no_known_end, taken)):
        yield f"The record doesn't say when {name} stopped, so it is drawn to its last order."
    if any(period.date_precision != "day" for period in taken):
        yield f"The record doesn't give the day on which each dose of {name} began."
    if any(period.in_doubt for period in taken):
        yield f"The orders for {name} disagree on whether it is still taken."
