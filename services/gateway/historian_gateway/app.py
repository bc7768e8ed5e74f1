"""The HTTP application."""

import warnings
from importlib.metadata import version

from fastapi import FastAPI

from historian_gateway import demo, disclosure, errors, health, home, mcp_server, prediction, state
from historian_gateway.accounts import (
    account,
    browser,
    devices,
    invitations,
    resets,
    settings,
    signin,
    tokens,
    two_step,
)
from historian_gateway.admission.door import Door
from historian_gateway.admission.sign_in import SignInGuard
from historian_gateway.backend import Backend
from historian_gateway.chat import conversations, proposals, turns
from historian_gateway.guard import BodyGuard
from historian_gateway.imports import routes as imports
from historian_gateway.memory import episodes, search
from historian_gateway.record import biomarkers, events, export, insights, profile, shown_markers
from historian_gateway.sharing import routes as records
from historian_gateway.suggestions import routes as suggestions
from historian_gateway.summary import routes as summary
from historian_gateway.uploads import reading
from historian_gateway.uploads import routes as uploads
from historian_gateway.usage import routes as usage
from historian_gateway.web.files import app_files
from historian_gateway.web.headers import BrowserHeaders

_FEATURES = (
    turns,
    biomarkers,
    shown_markers,
    insights,
    events,
    conversations,
    proposals,
    prediction,
    disclosure,
    episodes,
    search,
    state,
    imports,
    uploads,
    reading,
    profile,
    export,
    summary,
    settings,
    records,
    demo,
    suggestions,
    signin,
    browser,
    account,
    tokens,
    usage,
    invitations,
    resets,
    two_step,
    devices,
    mcp_server,
    health,
    home,
)


def create_app(backend: Backend) -> FastAPI:
    app = bare_app()
    app.state.backend = backend
    limits, bounds = backend.rate_limits, backend.policy.bounds
    # A request meets them from last to first.
    app.add_middleware(BodyGuard, backend.policy.max_upload_mb, bounds.stall_seconds)
    app.add_middleware(SignInGuard, limits, bounds.sign_ins_per_minute)
    app.add_middleware(Door, bounds.requests, limits_addresses=limits.enabled)
    app.add_middleware(BrowserHeaders)
    app.router.default = app_files()
    return app


def bare_app() -> FastAPI:
    """The routes, with nothing behind them."""
    # FastAPI gives each body an alias, and hides this warning while it builds the validator. Our
    # models put off building until their first request, when it is no longer hidden.
    warnings.filterwarnings("ignore", "The 'alias' attribute with value", module="pydantic")
    app = FastAPI(
        title="Health Historian",
        version=version("health-historian"),
        # FastAPI's documentation pages load their scripts from other hosts.
        docs_url=None,
        redoc_url=None,
        # Its spans and logs would hold queries and exceptions' messages, which quote the record.
        telemetry={"tracing": False, "metrics": False, "logs": False},
        responses={"4XX": {"model": errors.ErrorBody}, "5XX": {"model": errors.ErrorBody}},
    )
    for kind in (*errors.EXPECTED, Exception):
        app.add_exception_handler(kind, errors.render)
    for feature in _FEATURES:
        app.include_router(feature.router)
    return app
