"""The events of a record. A `Draft` is one not yet saved; an `Event` has an id."""

import datetime as dt
from typing import Annotated, Any, ClassVar, Literal, Self
from uuid import UUID

from pydantic import Field, TypeAdapter, model_validator
from pydantic.alias_generators import to_camel

from historian_contracts.base import Day, Input, Line, Model, Name, Names, Number, Text, Value

EventType = Literal[
    "lab_result",
    "doctor_visit",
    "medication",
    "intervention",
    "metric",
    "vice",
    "condition",
    "procedure",
    "immunization",
    "document",
]
Comparator = Literal["<", ">", "<=", ">="]
Flag = Literal["high", "low", "normal", "abnormal"]
DatePrecision = Literal["day", "month", "year"]
InterventionCategory = Literal["diet", "exercise", "supplement", "sleep", "stress", "other"]

MAX_BIOMARKERS = 1_000

SourceId = Annotated[Line | None, Field(description="Its id in the file that it came from.")]
# x0, top, x1 and bottom, as fractions of the page.
Box = tuple[float, float, float, float]
# What an extracted row has besides a biomarker's fields.
_OF_A_READING = frozenset({"date", "dateDoubt", "needsReview", "reviewReasons", "printedName"})


def _absent(value: object) -> bool:
    return value is None


UploadId = Annotated[
    UUID | None, Field(exclude_if=_absent, description="The upload that it was read from.")
]


class Measured(Input):
    """A value as printed, with what its source said about it."""

    value: Value
    comparator: Comparator | None = None
    unit: Line | None = None
    reference_min: Number | None = None
    reference_max: Number | None = None
    reference_text: Line | None = None
    flag: Flag | None = None
    loinc: Line | None = None
    source_id: SourceId = None
    revision: Literal["preliminary", "corrected"] | None = Field(
        None, description="Null for a final result."
    )
    daily_from: Line | None = Field(
        None,
        exclude_if=_absent,
        description="For a whole day's figure, the app that gave it. Its later one replaces it.",
    )

    @model_validator(mode="after")
    def _range_runs_upward(self) -> Self:
        low, high = self.reference_min, self.reference_max
        if low is not None and high is not None and low > high:
            raise ValueError("referenceMin is above referenceMax")
        return self


class Biomarker(Measured):
    name: Name
    standard_code: Line | None = None
    specimen: Line | None = None
    # An event may join the results of two reports, so each result names its own.
    upload_id: UploadId = None
    page: int | None = Field(None, ge=1, le=100_000, exclude_if=_absent)
    box: Box | None = Field(None, exclude_if=_absent, description="Around the value.")


def _given(fields: dict[str, Any], name: str) -> Any:
    return fields.get(name, fields.get(to_camel(name)))


class Common(Input):
    titled_by: ClassVar[str] = ""

    date: Day
    time: dt.time | None = Field(None, description="Local time, where known.")
    date_precision: DatePrecision = Field(
        "day", description="With `month` or `year`, `date` is the first day of that span."
    )
    title: Name = ""
    notes: Text | None = None
    tags: Names = ()
    is_private: bool = False
    source_id: SourceId = None

    @model_validator(mode="before")
    @classmethod
    def _default_title(cls, fields: Any) -> Any:
        if not isinstance(fields, dict) or fields.get("title"):
            return fields
        kind = cls.model_fields["type"].default.replace("_", " ").capitalize()
        named = _given(fields, cls.titled_by)
        return fields | {"title": named if isinstance(named, str) and named.strip() else kind}

    @model_validator(mode="after")
    def _time_is_local(self) -> Self:
        if self.time and self.time.tzinfo:
            raise ValueError("time is the local time, with no zone")
        return self

    @model_validator(mode="after")
    def _a_result_has_its_day(self) -> Self:
        has_results = isinstance(self, Measured) or getattr(self, "biomarkers", None)
        if has_results and self.date_precision != "day":
            raise ValueError("a result needs its exact day, or its history would show a wrong one")
        return self


def start_of(event: Common) -> dt.date:
    return getattr(event, "start_date", None) or event.date


class Lasting(Common):
    """An event that runs from its date until it ends."""

    running_flag: ClassVar[str] = "is_active"

    end_date: Day | None = None

    @model_validator(mode="before")
    @classmethod
    def _default_span(cls, fields: Any) -> Any:
        if not isinstance(fields, dict):
            return fields
        filled = dict(fields)
        if "start_date" in cls.model_fields:
            start = _given(fields, "start_date") or fields.get("date")
            filled.pop("start_date", None)
            if start:
                filled |= {"startDate": start, "date": fields.get("date") or start}
        if _given(fields, cls.running_flag) is None:
            filled.pop(cls.running_flag, None)
            end = _given(fields, "end_date")
            today = dt.datetime.now(dt.UTC).date()
            filled[to_camel(cls.running_flag)] = end is None or str(end) >= str(today)
        return filled

    @model_validator(mode="after")
    def _ends_after_it_starts(self) -> Self:
        if self.end_date and self.end_date < start_of(self):
            raise ValueError("endDate is before the start")
        return self


def _unsettled_date(row: dict[str, Any]) -> str | None:
    """A row's own date as it was read, if that is not settled."""
    doubt = _given(row, "date_doubt")
    return str(doubt.get("text")) if isinstance(doubt, dict) and not row.get("date") else None


class LabResult(Common):
    type: Literal["lab_result"] = "lab_result"
    lab_name: Line | None = None
    ordering_doctor: Line | None = None
    biomarkers: tuple[Biomarker, ...] = Field((), max_length=MAX_BIOMARKERS)
    upload_id: UploadId = None

    @model_validator(mode="before")
    @classmethod
    def _takes_extracted_rows(cls, fields: Any) -> Any:
        rows = fields.get("biomarkers") if isinstance(fields, dict) else None
        if not isinstance(rows, list) or not all(isinstance(row, dict) for row in rows):
            return fields
        if all(_OF_A_READING.isdisjoint(row) for row in rows):
            return fields
        for row in rows:
            if row.get("date") and str(row["date"]) != str(fields.get("date"))[:10]:
                raise ValueError("a biomarker's date is not the event's. Add one event a date")
        if len(set(map(_unsettled_date, rows))) > 1:
            raise ValueError("the biomarkers are of several dates. Add one event a date")
        kept = [{k: v for k, v in row.items() if k not in _OF_A_READING} for row in rows]
        link = {} if "upload_id" in fields else {"uploadId": rows[0].get("uploadId")}
        return link | fields | {"biomarkers": kept}


class DoctorVisit(Common):
    type: Literal["doctor_visit"] = "doctor_visit"
    doctor_name: Line | None = None
    specialty: Line | None = None
    facility: Line | None = None
    diagnosis: Names = ()
    follow_up: Text | None = None


class Medication(Lasting):
    titled_by = "medication_name"

    type: Literal["medication"] = "medication"
    medication_name: Name
    dosage: Line | None = None
    frequency: Line | None = None
    prescriber: Line | None = None
    reason: Line | None = None
    start_date: Day | None = None
    is_active: bool = True
    side_effects: Names = ()


class Intervention(Lasting):
    titled_by = "intervention_name"
    running_flag = "is_ongoing"

    type: Literal["intervention"] = "intervention"
    intervention_name: Name
    category: InterventionCategory = "other"
    start_date: Day | None = None
    protocol: Text | None = None
    is_ongoing: bool = True


class Metric(Common, Measured):
    """A vital sign or a daily figure. Blood pressure is two, with the same date and time."""

    titled_by = "metric_name"

    type: Literal["metric"] = "metric"
    source: Line | None = None
    metric_name: Name


class Vice(Common):
    titled_by = "vice_category"

    type: Literal["vice"] = "vice"
    vice_category: Name
    quantity: Number | None = None
    unit: Line | None = None
    context: Text | None = None
    trigger: Text | None = None

    @model_validator(mode="before")
    @classmethod
    def _always_private(cls, fields: Any) -> Any:
        if not isinstance(fields, dict):
            return fields
        return {k: v for k, v in fields.items() if k != "is_private"} | {"isPrivate": True}


class Coded(Common):
    titled_by = "name"

    name: Name
    code: Line | None = None


class Condition(Coded, Lasting):
    type: Literal["condition"] = "condition"
    is_active: bool = True
    doubt: Literal["unconfirmed", "status_unknown"] | None = Field(
        None, description="Only suspected; or its source does not say whether it has ended."
    )


class Procedure(Coded):
    type: Literal["procedure"] = "procedure"


class Immunization(Coded):
    type: Literal["immunization"] = "immunization"


class Document(Common):
    type: Literal["document"] = "document"
    text: tuple[Text, ...] = Field((), description="One entry a page.")
    upload_id: UploadId = None

    @model_validator(mode="before")
    @classmethod
    def _one_page(cls, fields: Any) -> Any:
        if isinstance(fields, dict) and isinstance(fields.get("text"), str):
            return fields | {"text": [fields["text"]]}
        return fields


class Origin(Model):
    kind: Literal["manual", "import"]
    import_ids: tuple[UUID, ...] = ()


class Author(Model):
    id: UUID
    email: str


class Saved(Input):
    id: UUID
    created_at: dt.datetime
    updated_at: dt.datetime
    origin: Origin
    created_by: Author | None = Field(None, description="Null if their account was deleted.")
    updated_by: Author | None = None


class LabResultEvent(LabResult, Saved): ...


class DoctorVisitEvent(DoctorVisit, Saved): ...


class MedicationEvent(Medication, Saved): ...


class InterventionEvent(Intervention, Saved): ...


class MetricEvent(Metric, Saved): ...


class ViceEvent(Vice, Saved): ...


class ConditionEvent(Condition, Saved): ...


class ProcedureEvent(Procedure, Saved): ...


class ImmunizationEvent(Immunization, Saved): ...


class DocumentEvent(Document, Saved): ...


Draft = Annotated[
    LabResult
    | DoctorVisit
    | Medication
    | Intervention
    | Metric
    | Vice
    | Condition
    | Procedure
    | Immunization
    | Document,
    Field(discriminator="type"),
]
Event = Annotated[
    LabResultEvent
    | DoctorVisitEvent
    | MedicationEvent
    | InterventionEvent
    | MetricEvent
    | ViceEvent
    | ConditionEvent
    | ProcedureEvent
    | ImmunizationEvent
    | DocumentEvent,
    Field(discriminator="type"),
]
DRAFT: TypeAdapter[Draft] = TypeAdapter(Draft, config={"hide_input_in_errors": True})
EVENT: TypeAdapter[Event] = TypeAdapter(Event, config={"hide_input_in_errors": True})
SAVED_FIELDS = frozenset({"id", "createdAt", "updatedAt", "origin", "createdBy", "updatedBy"})


class EventFilter(Model):
    event_types: tuple[EventType, ...] = ()
    start_date: dt.date | None = None
    end_date: dt.date | None = None
    search: str | None = Field(None, description="Every word must occur, in any inflection.")
    tags: tuple[str, ...] = Field((), description="Any one of them.")
    oldest_first: bool = False
    page: int = 1
    limit: int = 50


class EventPage(Model):
    data: tuple[Event, ...]
    total: int
    page: int
    limit: int
    has_more: bool


class Source(Model):
    event_id: UUID
    type: EventType
    date: dt.date
    title: str
    pages: tuple[int, ...] = Field(
        (),
        description="The pages of a document that the answer cites, from 1. Absent with none.",
        exclude_if=lambda pages: not pages,
    )
