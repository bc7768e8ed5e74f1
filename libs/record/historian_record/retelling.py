"""A lab result told as a metric, or a metric as a lab result, so that one event can hold both."""

from historian_contracts.events import Biomarker, Draft, LabResult, Measured, Metric
from historian_record.catalogue import series_key
from historian_record.reader import Label


def as_metric(panel: LabResult, result: Biomarker) -> Metric:
    return Metric(
        **{name: getattr(result, name) for name in Measured.model_fields},
        metric_name=result.name,
        source=panel.lab_name,
        date=panel.date,
        time=panel.time,
        notes=panel.notes,
        tags=panel.tags,
        is_private=panel.is_private,
    )


def as_lab_result(metric: Draft, result: Biomarker) -> LabResult:
    """Without its time, which is not that of the panel's other results."""
    return LabResult(
        biomarkers=(result.model_copy(update={"daily_from": None}),),
        date=metric.date,
        notes=metric.notes,
        tags=metric.tags,
        is_private=metric.is_private,
    )


def can_be_a_metric(result: Biomarker) -> bool:
    """A metric has no specimen, and urine glucose must not become blood glucose."""
    return series_key(Label.of(result)) == series_key(Label(result.name, result.loinc, result.unit))
