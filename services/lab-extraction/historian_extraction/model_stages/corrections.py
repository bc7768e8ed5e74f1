"""What the verifier changed, found by comparing: its own account of that could be untrue."""

from collections.abc import Iterator

from historian_contracts.extraction import ExtractedBiomarker
from historian_extraction.model_stages.pairing import amount, pair, same_unit, same_value, shown
from historian_extraction.model_stages.readings import Reading
from historian_record.catalogue import name_key

_HEADING = {
    "client_name": "Name",
    "client_gender": "Sex",
    "client_birthday": "Birth date",
    "lab_name": "Laboratory",
    "ordering_doctor": "Ordering doctor",
    "test_date": "Collection date",
}
_DETAILS = {
    "reference_min": "lower limit",
    "reference_max": "upper limit",
    "flag": "flag",
    "specimen": "specimen",
    "date": "date",
}


def corrections(first: Reading, second: Reading) -> tuple[str, ...]:
    found = [
        f"{label}: {change}."
        for field, label in _HEADING.items()
        if (change := _change(getattr(first.reply, field), getattr(second.reply, field)))
    ]
    pairs = pair(second.rows, first.rows)
    for n, row in enumerate(second.rows):
        if n in pairs:
            found += [f"{row.name}: {change}." for change in _changes(first.rows[pairs[n]], row)]
        else:
            found.append(f"{row.name}: {amount(row)} was added.")
    kept = set(pairs.values())
    removed = (row for m, row in enumerate(first.rows) if m not in kept)
    return (*found, *(f"{row.name}: {amount(row)} was removed." for row in removed))


def _changes(old: ExtractedBiomarker, new: ExtractedBiomarker) -> Iterator[str]:
    if name_key(old.name) != name_key(new.name):
        yield f"the name {old.name} became {new.name}"
    if not (same_value(old, new) and same_unit(old, new)):
        yield f"{amount(old)} became {amount(new)}"
    for field, label in _DETAILS.items():
        if change := _change(getattr(old, field), getattr(new, field)):
            yield f"{label} {change}"


def _change(old: object, new: object) -> str | None:
    before, after = (shown(None if value == "" else value) for value in (old, new))
    return None if before.casefold() == after.casefold() else f"{before} became {after}"
