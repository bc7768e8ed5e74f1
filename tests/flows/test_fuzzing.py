"""Schemathesis makes requests from /openapi.json, and none may get a 5xx.

FUZZ_EXAMPLES and FUZZ_SEED make the run longer or different. `make fuzz` sets them.
"""

import os
import random

import pytest
import requests
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis.errors import Unsatisfiable
from schemathesis import GenerationMode

from tests.support.api import ok
from tests.support.resources import with_resources

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "2"))
SEED = int(os.environ.get("FUZZ_SEED", "1"))
# Requests that break the schema take far longer to make, so a short run has none.
MODES = [GenerationMode.POSITIVE, *([GenerationMode.NEGATIVE] if EXAMPLES > 2 else [])]


def in_order(operation):
    """What deletes or signs out comes last, the smallest things first."""
    last = (
        "/api/records/{record_id}",
        "/api/account",
        "/api/auth/devices/{device_id}",
        "/api/auth/logout",
    )
    ends = operation.method.lower() == "delete" or operation.path == last[-1]
    return ends, ends and operation.path in last and 1 + last.index(operation.path)


def made_real(case, ids, chance):
    """Random ids and names would only ever reach the 404, and the empty result."""
    for place in (case.path_parameters, case.query, case.body):
        if not isinstance(place, dict):
            continue
        for name in sorted(place.keys() & ids.keys()):
            if chance.random() < 0.75:
                place[name] = ids[name]
    # A model with no script would fail, which is a 502 by design.
    for place in (case.body, isinstance(case.body, dict) and case.body.get("settings")):
        if isinstance(place, dict) and place.get("provider", "") in (
            None,
            "openai",
            "google",
            "local",
        ):
            place["provider"] = "builtin"
    if case.headers and chance.random() < 0.9:
        case.headers.pop("x-record", None)


@pytest.mark.timeout(180 + 30 * EXAMPLES)
def test_no_request_gets_a_server_error(stack):
    client, ids = with_resources(stack)
    ids |= {"conversationId": ids["conversation_id"], "ids": [ids["upload_id"]], "name": "LDL"}
    ids["storagePath"] = f"{client.user_id}/{ids['upload_id']}"
    schema = schemathesis.openapi.from_dict(ok(client.get("/openapi.json")))
    operations = sorted((each.ok() for each in schema.get_all_operations()), key=in_order)
    chance, faults, statuses = random.Random(SEED), {}, {}
    session = requests.Session()
    session.trust_env = False

    def send(case):
        made_real(case, ids, chance)
        signed_in = {"Authorization": f"Bearer {client.token}"}
        response = case.call(stack.url, session, signed_in, allow_redirects=False, timeout=60)
        session.cookies.clear()
        statuses.setdefault(case.operation.label, []).append(response.status_code)
        if response.status_code >= 500:
            faults[case.operation.label] = case.path_parameters, case.query, case.body

    briefly = settings(
        max_examples=EXAMPLES,
        phases=[Phase.generate],
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    with session:
        for operation in operations:
            for mode in MODES:
                cases = operation.as_strategy(generation_mode=mode)
                try:
                    seed(SEED)(briefly(given(cases)(lambda case: send(case))))()
                except Unsatisfiable:
                    assert mode == GenerationMode.NEGATIVE, operation.label
    print(f"{sum(map(len, statuses.values()))} requests to {len(statuses)} operations")
    assert not faults, f"With FUZZ_SEED={SEED}: {faults!a}"
    assert len(statuses) == len(operations)
    # Otherwise the token or the ids were lost early, and little was tried.
    assert sum(min(each) < 300 for each in statuses.values()) > len(operations) / 2
