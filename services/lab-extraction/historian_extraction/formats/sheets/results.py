"""Entries become lab results and metrics."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace
from typing import Any

from historian_contracts.base import MAX_TEXT
from historian_contracts.events import MAX_BIOMARKERS, Biomarker, LabResult, Metric
from historian_extraction.formats.dates import Moment
from historian_extraction.formats.fhir.vocabulary import vocabulary
from historian_extraction.formats.harvest import Harvest, SkipError, shorten
from historian_extraction.formats.sheets.date_spellings import time_in
from historian_extraction.formats.sheets.days import Days
from historian_extraction.formats.sheets.decimals import Decimals
from historian_extraction.formats.sheets.entries import Entry
from historian_extraction.formats.sheets.headings import heading_of
from historian_extraction.formats.sheets.labels import labels_of, said_of
from historian_extraction.formats.sheets.ranges import range_fields
from historian_extraction.formats.sheets.values import flag_in, is_no_value, value_in
from historian_extraction.formats.sheets.words import found_in, is_one_of
from historian_record.catalogue import identify
from historian_record.markers import Marker
from historian_record.reader import Label

_PRESSURES = re.compile(r"(\d{2,3}) ?(?:/|over) ?(\d{2,3})(?: ?mm ?Hg)?\*?(?: \((.+)\))?", re.I)
_SIGNS = {"<": "<", ">": ">", "<=": "<=", ">=": ">=", "≤": "<=", "≥": ">="}
# In kPa or cmHg, no blood pressure is this high.
_ONLY_IN_MMHG = 40

Sitting = tuple[Moment, str | None, str | None, str | None]


@dataclass
class Results:
    harvest: Harvest
    days: Days
    decimals: Decimals
    weight_unit: str | None

    def add(self, entries: list[Entry]) -> None:
        """One table's entries. Its lab results of one day, time and laboratory are one event."""
        labels = labels_of(entries)
        known = set(filter(None, map(identify, set(labels))))
        is_a_diary = bool(known) and all(map(_is_a_metric, known))
        sittings: dict[Sitting, list[tuple[Biomarker, list[str]]]] = defaultdict(list)
        for entry, label in zip(entries, labels, strict=True):
            if is_no_value(entry.cell.text):
                self.harvest.tally(f"Cells with {entry.cell.quoted}", "They hold no result.")
                continue
            if (status := entry.about.get("status")) and is_one_of("withdrawn", status.text):
                self.harvest.skip(entry.cell.where, f"Its status is {status.quoted}.", lost=False)
                continue
            with self.harvest.attempt(entry.cell.where):
                moment, notes = self._moment(entry), _notes(entry)
                for result in self._read(entry, label, notes):
                    if metric := _as_metric(result, moment, notes, is_a_diary):
                        self.harvest.events.append(metric)
                    else:
                        lab, doctor = said_of(entry, "lab"), said_of(entry, "doctor")
                        sitting = (moment, _time_of_day(entry), lab, doctor)
                        sittings[sitting].append((result, notes))
        for sitting, results in sittings.items():
            for start in range(0, len(results), MAX_BIOMARKERS):
                some = results[start : start + MAX_BIOMARKERS]
                self.harvest.events.append(_lab_result(sitting, some))

    def _moment(self, entry: Entry) -> Moment:
        if not (cell := entry.about.get("date")):
            raise SkipError(f"{entry.name[:60]} {entry.cell.quoted} has no date.")
        moment = self.days.read(cell)
        if moment.precision != "day":
            raise SkipError(f"{cell.quoted} has no day, and a result needs its exact date.")
        time = time_in(said_of(entry, "time") or "")
        return moment if time is None else replace(moment, time=time)

    def _read(self, entry: Entry, label: Label, notes: list[str]) -> list[Biomarker]:
        cell, marker = entry.cell, identify(label)
        if found_in(label.name, "blood_pressure") and (both := _PRESSURES.fullmatch(cell.text)):
            if int(both[1]) < 50 or int(both[1]) <= int(both[2]):
                raise SkipError(f"{cell.quoted} is not a blood pressure in mmHg.")
            notes += filter(None, [both[3]])
            return [
                Biomarker(name=f"{name} blood pressure", value=float(number), unit="mmHg")
                for name, number in (("Systolic", both[1]), ("Diastolic", both[2]))
            ]
        if marker is None and is_one_of("blood_pressure", label.name) and cell.text[0].isdigit():
            raise SkipError(f"{cell.quoted} is not a blood pressure. Write it as 120/80.")
        if re.fullmatch(r"[\d.,]+", label.unit or "") and label.unit != "1":
            raise SkipError(f'Its unit is "{label.unit}": the row\'s cells may have shifted.')
        value = value_in(cell, self.decimals.mark_for(cell), marker, label.unit)
        notes += [f"{label.name}: {value.remark}"] if value.remark else []
        unit = value.unit or label.unit or self._unsaid_unit(marker, value.value)
        limits: dict[str, Any] = {}
        with self.harvest.attempt(f"{cell.where}, its range"):
            limits = range_fields(
                entry, value, replace(label, unit=label.unit or unit), self.decimals
            )
        fields = {
            "name": shorten(label.name),
            "value": shorten(value.value) if isinstance(value.value, str) else value.value,
            "comparator": value.comparator or _SIGNS.get(said_of(entry, "comparator") or ""),
            "unit": unit,
            "flag": value.flag or flag_in(said_of(entry, "flag") or ""),
            "loinc": label.loinc,
            "specimen": label.specimen,
        }
        return [Biomarker(**fields, **limits)]

    def _unsaid_unit(self, marker: Marker | None, value: float | str) -> str | None:
        code = marker.code if marker else None
        if code in ("systolic", "diastolic") and not isinstance(value, str):
            return "mmHg" if value >= _ONLY_IN_MMHG else None
        return self.weight_unit if code == "weight" else None


def _time_of_day(entry: Entry) -> str | None:
    """In words, such as "after lunch"."""
    time, section = said_of(entry, "time"), said_of(entry, "section")
    if time and time_in(time) is None:
        return time
    return section if is_one_of("times_of_day", section or "") else heading_of(entry.name).remark


def _notes(entry: Entry) -> list[str]:
    remark = said_of(entry, "remark")
    own = remark and f"{heading_of(entry.name).name}: {remark}"
    return [note for note in (_time_of_day(entry), said_of(entry, "notes"), own) if note]


def _is_a_metric(marker: Marker) -> bool:
    return marker.category.lower() in vocabulary().metric_markers


def _as_metric(
    result: Biomarker, moment: Moment, notes: list[str], is_a_diary: bool
) -> Metric | None:
    marker = identify(Label.of(result))
    is_sampled = result.specimen or re.search(r"/.?l$", result.unit or "", re.IGNORECASE)
    substances = vocabulary().substances.values()
    is_substance = found_in(result.name, "drinks") or any(s.search(result.name) for s in substances)
    is_habit = bool(is_substance) and not (marker or is_sampled)
    is_tracked = (is_a_diary or is_habit or is_one_of("tracked", result.name)) and not is_sampled
    if not (_is_a_metric(marker) if marker else is_tracked):
        return None
    measured = result.model_dump(by_alias=False, exclude={"name", "standard_code", "specimen"})
    return Metric(
        **moment.fields(),
        **measured,
        metric_name=result.name,
        notes="\n".join(notes) or None,
        is_private=is_habit,
    )


def _lab_result(sitting: Sitting, results: list[tuple[Biomarker, list[str]]]) -> LabResult:
    moment, _, lab, doctor = sitting
    names = list(dict.fromkeys(result.name for result, _ in results))
    notes = dict.fromkeys(note for _, said in results for note in said)
    return LabResult(
        **moment.fields(),
        title=shorten(", ".join(names)) if len(names) <= 3 else "Lab results",
        notes=shorten("\n".join(notes), MAX_TEXT) or None,
        lab_name=lab,
        ordering_doctor=doctor,
        biomarkers=tuple(result for result, _ in results),
    )
