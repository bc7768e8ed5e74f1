"""The page at `/`: who is signed in, and where to go from here."""

from html import escape
from importlib.resources import files
from string import Template

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from historian_contracts.errors import HistorianError
from historian_gateway.accounts.caller import identify_caller

router = APIRouter(include_in_schema=False)

_PAGE = Template(files("historian_gateway").joinpath("home.html").read_text(encoding="utf-8"))
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'",
    "Cache-Control": "no-store",
}
_LINKS = {
    "Biomarkers": "/api/biomarkers",
    "Medications": "/api/medications",
    "Events": "/api/events",
    "Conversations": "/api/conversations",
    "Export as CSV": "/api/export?format=csv",
}


@router.get("/")
async def home(request: Request) -> HTMLResponse:
    try:
        caller = await identify_caller(request)
    except HistorianError:
        state, links = "You are not signed in in this browser.", {}
    else:
        async with caller.reading() as reader:
            name = (await reader.profile()).display_name
            count = sum(kind.count for kind in await reader.type_counts())
        state, links = f"Signed in. {name or 'Your record'}: {count} events.", _LINKS
    items = links | {"The API's schema": "/openapi.json"}
    page = _PAGE.substitute(
        state=escape(state),
        links="".join(f'<li><a href="{path}">{label}</a></li>' for label, path in items.items()),
        url=escape(str(request.base_url).rstrip("/")),
    )
    return HTMLResponse(page, headers=_HEADERS)
