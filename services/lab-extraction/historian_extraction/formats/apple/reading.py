"""An export's XML, from its first record to its events and profile."""

import datetime as dt
import math
from contextlib import suppress

from historian_contracts.events import Metric
from historian_contracts.profile import Profile
from historian_extraction.formats.apple.figures import Figure, Figures
from historian_extraction.formats.apple.samples import Samples
from historian_extraction.formats.apple.scanning import Attributes, batches
from historian_extraction.formats.apple.stamps import EPOCH, date_of
from historian_extraction.formats.apple.vocabulary import Kind, vocabulary
from historian_extraction.formats.daily import daily_figure
from historian_extraction.formats.harvest import Harvest, shorten
from historian_extraction.formats.upload import Upload

SOURCE = "Apple Health"
_TRAIT = "HKCharacteristicTypeIdentifier"
_SEXES = {f"HKBiologicalSex{sex.title()}": sex for sex in ("female", "male", "other")}


def read_xml(xml: Upload, harvest: Harvest) -> tuple[Profile, int]:
    """Returns the profile, and how many clinical records the XML says are beside it."""
    samples, profile, last_day, clinical = Samples(), Profile(), None, 0
    summarised: dict[tuple[str, int], Figure] = {}
    for batch in batches(xml):
        samples.add(batch.columns)
        for tag, attributes in batch.others:
            if tag == "Me":
                with harvest.attempt("Me"):
                    profile = _profile(attributes)
            elif tag == "ExportDate":
                last_day = _day(attributes.get("value", ""))
            elif tag == "ActivitySummary":
                summarised |= {(one.name, one.day): one for one in _summary(attributes)}
            else:
                clinical += 1
    samples.report(harvest)
    if last_day is None:
        last_day = max([samples.last_day or 0, *(day for _, day in summarised)])
    present = {origin.type for origin in samples.origins}
    for code, kind in vocabulary().kinds.items():
        if code in present:
            figures = Figures(code, kind, samples.origins)
            for days, rows in samples.windows(code):
                found = [figure for figure in figures.of(rows) if figure.day in days]
                harvest.events.extend([_event(figure, last_day) for figure in found])
                for figure in found:
                    summarised.pop((figure.name, figure.day), None)
    harvest.events.extend(_event(figure, last_day) for figure in summarised.values())
    return profile, clinical


def _event(figure: Figure, last_day: int) -> Metric:
    name, date, value, unit = figure.name, date_of(figure.day), figure.value, figure.unit
    if figure.time is None:
        return daily_figure(SOURCE, name, date, value, unit, partial=figure.day >= last_day)
    source = f"{SOURCE} ({shorten(figure.device, 80)})" if figure.device else SOURCE
    return Metric(
        date=date, time=figure.time, source=source, metric_name=name, value=value, unit=unit
    )


def _profile(me: Attributes) -> Profile:
    born = me.get(f"{_TRAIT}DateOfBirth", "")[:10] or None
    sex = _SEXES.get(me.get(f"{_TRAIT}BiologicalSex", ""))
    return Profile.model_validate({"gender": sex, "dateOfBirth": born})


def _summary(attributes: Attributes) -> list[Figure]:
    """The rings of a day, for days with no samples. A day without the watch is all zeros."""
    day, figures = _day(attributes.get("dateComponents", "")), []
    for field, (code, usual_unit) in vocabulary().summaries.items():
        kind: Kind = vocabulary().kinds[code]
        unit = kind.units.get(attributes.get(f"{field}Unit", usual_unit))
        with suppress(ValueError):
            value = float(attributes.get(field, ""))
            if day is not None and unit and 0 < value < math.inf:
                figures.append(Figure(kind.name, day, round(value, kind.decimals), unit.shown))
    return figures


def _day(written: str) -> int | None:
    try:
        date = dt.date.fromisoformat(written[:10])
    except ValueError:
        return None
    return date.toordinal() - EPOCH.toordinal() if 1970 < date.year < 2200 else None
