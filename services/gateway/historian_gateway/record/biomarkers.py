"""The record as series: markers over time, and medications as periods."""

from fastapi import APIRouter, Response

from historian_contracts.base import Line, Model, Name
from historian_contracts.biomarkers import History, MarkerSummary
from historian_contracts.medications import MedicationPeriod
from historian_gateway.accounts.caller import SignedIn
from historian_gateway.replies import json_reply
from historian_record import series
from historian_record.medications import medication_periods

router = APIRouter(prefix="/api", tags=["record"])


class MarkerList(Model):
    data: tuple[MarkerSummary, ...]


class PeriodList(Model):
    data: tuple[MedicationPeriod, ...]


@router.get("/biomarkers", response_model=MarkerList)
async def list_biomarkers(caller: SignedIn) -> Response:
    """Each marker with its latest value."""
    async with caller.reading() as reader:
        found = await series.summaries(reader)
    return json_reply(MarkerList(data=tuple(summary for summary, _ in found)))


@router.get("/biomarkers/history", response_model=History)
async def biomarker_history(caller: SignedIn, name: Name, unit: Line | None = None) -> Response:
    """A lab marker, vital sign or daily metric, by any name or LOINC code."""
    async with caller.reading() as reader:
        return json_reply(await series.history(reader, name, unit or None))


@router.get("/medications", response_model=PeriodList)
async def list_medications(caller: SignedIn) -> Response:
    """Each medication as periods at one dose, oldest first."""
    async with caller.reading() as reader:
        return json_reply(PeriodList(data=tuple(await medication_periods(reader))))
