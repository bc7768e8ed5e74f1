"""What can be worked out about an event is added on reading, so it never goes stale."""

from typing import TypeVar

from historian_contracts.events import Biomarker, Common, LabResult, Metric
from historian_record.catalogue import identify
from historian_record.printed import flag_of
from historian_record.reader import Label

E = TypeVar("E", bound=Common)


def as_read(event: E) -> E:
    if isinstance(event, LabResult):
        return event.model_copy(update={"biomarkers": tuple(map(explained, event.biomarkers))})
    if isinstance(event, Metric):
        return event.model_copy(update={"flag": flag_of(event)})
    return event


def explained(result: Biomarker) -> Biomarker:
    marker = identify(Label.of(result))
    code = marker.code if marker else result.standard_code
    return result.model_copy(update={"flag": flag_of(result), "standard_code": code})
