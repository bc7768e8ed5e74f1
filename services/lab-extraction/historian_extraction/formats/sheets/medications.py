"""A list of medications: a name, a dose, a start and an end on each row."""

import datetime as dt

from historian_contracts.events import Medication
from historian_extraction.formats.harvest import SkipError, shorten
from historian_extraction.formats.sheets.context import Context
from historian_extraction.formats.sheets.days import Days
from historian_extraction.formats.sheets.entries import Entry
from historian_extraction.formats.sheets.layout import Table
from historian_extraction.formats.sheets.values import is_no_value
from historian_extraction.formats.sheets.words import found_in, is_one_of

_KINDS = {
    "name": ("drug", "name"),
    "date": ("start", "low"),
    "end": ("end", "high"),
    "status": ("active", "flag"),
    **{
        kind: (kind,)
        for kind in ("dose", "unit", "frequency", "reason", "doctor", "notes", "patient")
    },
}


def medication_entries(table: Table) -> list[Entry]:
    places = {name: found[0] for name, kinds in _KINDS.items() if (found := table.of_kind(*kinds))}
    # With only a date, each row may be one dose that was taken, and not the start of a course.
    if "date" not in places and places.keys() & {"end", "frequency"} and table.of_kind("date"):
        places["date"] = table.of_kind("date")[0]
    context, entries = Context(table), []
    unit = table.columns[places["dose"]].unit if "dose" in places else None
    for row in table.body:
        if len(row.distinct()) == 1 and (
            found_in(row.distinct()[0].text, "stopped")
            or found_in(row.distinct()[0].text, "ongoing")
        ):
            context.takes(row)
            continue
        about = {name: row.cells[at] for name, at in places.items() if at in row.cells}
        about = {name: cell for name, cell in about.items() if not is_no_value(cell.text)}
        shared = {k: cell for k, cell in context.about.items() if k in ("patient", "section")}
        if name := about.get("name"):
            entries.append(
                Entry(name.text, name, shared | ({"unit": unit} if unit else {}) | about)
            )
    return entries


def medication_of(entry: Entry, days: Days) -> Medication:
    said = {kind: shorten(cell.text) for kind, cell in entry.about.items()}
    if "date" not in said:
        raise SkipError(f"{entry.cell.quoted} has no start date.")
    start, notes = days.read(entry.about["date"]), [said.get("notes")]
    states = (said.get(kind, "") for kind in ("status", "end"))
    is_active = False if any(is_one_of("stopped", state) for state in states) else None
    end = None
    if "end" in said and not any(is_one_of(each, said["end"]) for each in ("ongoing", "stopped")):
        end = days.read(entry.about["end"])
    elif not said.keys() & {"status", "end"} and found_in(said.get("section", ""), "stopped"):
        is_active = False
    if end and end.precision != "day":
        notes.append(f"Until {end}.")
        is_over = str(end) < str(dt.datetime.now(dt.UTC).date())[: len(str(end))]
        is_active, end = (False if is_over else is_active), None
    dose = said.get("dose")
    if dose and dose[-1].isdigit() and "unit" in said:
        dose = f"{dose} {said['unit']}"
    return Medication.model_validate(
        start.fields()
        | {
            "medication_name": said["name"],
            "dosage": dose,
            "frequency": said.get("frequency"),
            "reason": said.get("reason"),
            "prescriber": said.get("doctor"),
            "notes": "\n".join(filter(None, notes)) or None,
            "end_date": end.date if end else None,
            "is_active": is_active,
        }
    )
