"""Extract, verify, witness: who is asked, and what happens when one of them fails."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import yaml

from historian_contracts.errors import HistorianError
from historian_contracts.extraction import DateOrder, ExtractionResult
from historian_extraction.model_stages.corrections import corrections
from historian_extraction.model_stages.files import attachment_of, why_not_sent
from historian_extraction.model_stages.readings import Reading, read_reply, reply_schema
from historian_extraction.model_stages.witness import witnessed
from historian_models.documents import PDF, Attachment, Question, ask
from historian_models.endpoints import GEMINI, OPENAI, Endpoint, misconfigured, setting
from historian_reports.reading import VERIFIER
from historian_reports.sources.limits import MAX_PAGES

_log = logging.getLogger(__name__)

_EXTRACTION_TOKENS = 64_000
_VERIFICATION_TOKENS = 16_000
_TEMPERATURE = "HISTORIAN_EXTRACTION_TEMPERATURE"
_VENDORS = {GEMINI: "Google", OPENAI: "OpenAI"}
_NO_KEY = "No model read the file. Set GOOGLE_API_KEY or OPENAI_API_KEY on the server for that."
# These failures' own messages advise someone in a conversation, and a refusal may quote the file.
_CAUSES = {
    "provider_incomplete": "sent a reply that was cut short or misshapen. Try again, or split it",
    "provider_refused": "declined to read it",
    "provider_rate_limited": "is limiting requests. Try again later",
    "provider_unavailable": "is not available. Try again later",
    "provider_timeout": "took too long. Try again later",
    "provider_context_overflow": "found it too long. Split it",
}


@dataclass(frozen=True)
class _Report:
    file: Attachment
    date_order: DateOrder | None
    last_page: int


async def run_stages(
    content: bytes,
    local: ExtractionResult,
    password: str | None,
    date_order: DateOrder | None,
    before_sending: Callable[[str], Awaitable[None]] | None = None,
) -> ExtractionResult:
    keyed = [endpoint for endpoint in (GEMINI, OPENAI) if setting(endpoint.key_variable)]
    if not keyed:
        return _warned(local, [_NO_KEY])
    try:
        file = attachment_of(content, local, password)
    except HistorianError as error:
        return _warned(local, [error.message])
    obstacles = {endpoint: why_not_sent(file, endpoint) for endpoint in keyed}
    warnings = [reason for reason in obstacles.values() if reason]
    able = [endpoint for endpoint in keyed if not obstacles[endpoint]]
    report = _Report(file, date_order or local.date_order, _last_page(file, local))
    readings: list[Reading] = []
    for endpoint in able:
        try:
            question = _question(endpoint, report, readings[0] if readings else None)
        except HistorianError as error:
            warnings.append(f"No model read the file. {error.message}")
            break
        # A request that fails may still have arrived, so the vendor is named from here on.
        local = local.model_copy(update={"sent_to": (*local.sent_to, _VENDORS[endpoint])})
        if before_sending:
            await before_sending(_VENDORS[endpoint])
        try:
            readings.append(await _read(endpoint, question, report.last_page))
        except HistorianError as error:
            _log.warning("%s did not read a report: %s", endpoint.label, error.code)
            cause = _CAUSES.get(error.code)
            outcome = "The extraction was not verified." if readings else "No model read the file."
            said = f"{endpoint.label} {cause}." if cause else error.message
            warnings.append(f"{outcome} {said}")
            break
    if not readings:
        return _warned(local, warnings)
    result = await asyncio.to_thread(_concluded, local, readings, len(readings) == len(able))
    return _warned(result, warnings)


def _question(endpoint: Endpoint, report: _Report, first: Reading | None) -> Question:
    """Extracts, or verifies `first`. Neither stage sees the local reading, its witness."""
    prompts = _prompts()
    parts = [
        prompts["verify" if first else "extract"],
        report.date_order and prompts[report.date_order],
        first and first.reply.model_dump_json(),
    ]
    return Question(
        system=prompts["system"],
        text="\n\n".join(part for part in parts if part),
        file=report.file,
        schema=reply_schema(),
        max_output_tokens=_VERIFICATION_TOKENS if first else _EXTRACTION_TOKENS,
        temperature=_temperature() if endpoint is GEMINI else None,
    )


async def _read(endpoint: Endpoint, question: Question, last_page: int) -> Reading:
    answer = await ask(endpoint, question)
    reading = await asyncio.to_thread(read_reply, answer.model, answer.json, last_page)
    if reading is None:
        raise HistorianError("The reply is misshapen.", "provider_incomplete", 502)
    return reading


def _concluded(
    local: ExtractionResult, readings: Sequence[Reading], finished: bool
) -> ExtractionResult:
    result = witnessed(local, readings)
    if not result.success:
        return result
    first, final = readings[0], readings[-1]
    changes = corrections(first, final) if final is not first else ()
    verdict = {
        "corrections": changes,
        "verification_passed": finished,
        "verification_status": "corrected" if changes else "clean" if finished else "failed",
        "verified_by": VERIFIER if final is first else f"{final.model} and {VERIFIER}",
    }
    lost = f"{final.unusable} of the rows from {final.model} made no sense, and were left out."
    return _warned(result.model_copy(update=verdict), [lost] if final.unusable else [])


def _warned(result: ExtractionResult, warnings: Sequence[str]) -> ExtractionResult:
    return result.model_copy(update={"warnings": (*result.warnings, *warnings)})


def _last_page(file: Attachment, local: ExtractionResult) -> int:
    if file.media_type != PDF:
        return 1
    return len(local.document.text) if local.document else MAX_PAGES


def _temperature() -> float:
    text = setting(_TEMPERATURE) or "0.1"
    try:
        temperature = float(text)
    except ValueError:
        temperature = math.nan
    if not 0 <= temperature <= 2:
        raise misconfigured(f"{_TEMPERATURE} must be a number from 0 to 2, and is {text!r}.")
    return temperature


@cache
def _prompts() -> dict[str, str]:
    text = files(__package__).joinpath("prompts.yaml").read_text(encoding="utf-8")
    return dict(yaml.safe_load(text))
