"""What an entry is a result of: its name, its unit and its specimen."""

from collections import defaultdict
from dataclasses import replace

from historian_extraction.formats.harvest import shorten
from historian_extraction.formats.sheets.entries import Entry
from historian_extraction.formats.sheets.headings import heading_of
from historian_extraction.formats.sheets.values import is_no_value
from historian_extraction.formats.sheets.words import found_in, key
from historian_record.catalogue import identify
from historian_record.markers import is_loinc
from historian_record.printed_words import finding_of
from historian_record.reader import Label
from historian_record.units import convert, unit_key


def label_of(entry: Entry) -> Label:
    heading, loinc = heading_of(entry.name), said_of(entry, "loinc")
    unit = said_of(entry, "unit") or heading.unit
    label = Label(heading.name, loinc if loinc and is_loinc(loinc) else None, unit)
    if key(label.name) == "insulin" and unit_key(unit) in ("U", "IU"):
        return replace(label, name="Insulin dose")
    if specimen := said_of(entry, "specimen"):
        return replace(label, specimen=specimen)
    if found_in(said_of(entry, "section") or "", "urine"):
        # Nothing marks the end of a section, so a marker that urine doesn't have is not in it.
        in_urine = replace(label, specimen="urine")
        if identify(in_urine) or not identify(label) or finding_of(entry.cell.text):
            return in_urine
    return label


def labels_of(entries: list[Entry]) -> list[Label]:
    """ "Lipids (mmol/L)" gives its unit to the markers below, if they are all measured alike."""
    labels = [label_of(entry) for entry in entries]
    below: dict[str, set[Label]] = defaultdict(set)
    titles = [said_of(entry, "section") or "" for entry in entries]
    for title, label in zip(titles, labels, strict=True):
        if title and not label.unit:
            below[title].add(label)
    units: dict[tuple[str, Label], str] = {}
    for title, bare in below.items():
        if unit := heading_of(title).unit:
            known = {label: marker for label in bare if (marker := identify(label))}
            fitting = {label: m.unit for label, m in known.items() if convert(1, unit, m.unit, m)}
            if len(set(fitting.values())) == 1:
                units |= {(title, label): unit for label in fitting}
    return [
        replace(label, unit=units[title, label]) if (title, label) in units else label
        for title, label in zip(titles, labels, strict=True)
    ]


def said_of(entry: Entry, kind: str) -> str | None:
    cell = entry.about.get(kind)
    return shorten(cell.text) if cell and not is_no_value(cell.text) else None
