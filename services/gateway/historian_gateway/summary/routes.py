"""The visit summary over HTTP."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response

from historian_gateway.accounts.caller import SignedIn
from historian_gateway.summary.gathering import Summary, SummaryRequest, gather

router = APIRouter(prefix="/api/visit-summary", tags=["record"])

_PDF: dict[int | str, dict[str, Any]] = {200: {"content": {"application/pdf": {}}}}


@router.post("", response_class=Response, responses=_PDF)
async def visit_summary(caller: SignedIn, wanted: SummaryRequest | None = None) -> Response:
    """A PDF to hand to a doctor. Private events stay out, and nothing is saved."""
    async with caller.reading(include_private=False) as reader:
        summary = await gather(reader, wanted or SummaryRequest())
    headers = {
        "Content-Disposition": 'inline; filename="visit-summary.pdf"',
        "Cache-Control": "no-store",
    }
    pdf = await asyncio.to_thread(_pdf, summary)
    return Response(pdf, headers=headers, media_type="application/pdf")


@router.get("", response_class=Response, responses=_PDF)
async def visit_summary_by_link(
    caller: SignedIn, wanted: Annotated[SummaryRequest, Query()]
) -> Response:
    """The same. Repeat `markers` and `questions` for each one."""
    return await visit_summary(caller, wanted)


def _pdf(summary: Summary) -> bytes:
    # Imported here, in the thread: reportlab is slow to load, and most gateways never need it.
    from historian_gateway.summary.pages import pdf_of

    return pdf_of(summary)
