"""What a first user does, and what must hold of any installation afterwards."""

import asyncio
import json
from contextlib import contextmanager

import asyncpg
import httpx
import pytest

from historian_bus.interface import service_packages
from tests.support.api import ask, export_of, import_file, lab, ok, result, values
from tests.support.fake_models import Reply
from tests.support.stack import PASSWORD, PLAIN_HTTP, wait_for
from tests.support.uploads import LDL, confirm, read, report

EMAIL = "first@example.com"


@contextmanager
def signed_in(host, route="login", email=EMAIL):
    url = f"http://{host.address('gateway')}:8080"
    with httpx.Client(base_url=url, timeout=60, **PLAIN_HTTP) as client:
        session = ok(client.post(f"/api/auth/{route}", json={"email": email, "password": PASSWORD}))
        client.headers["Authorization"] = f"Bearer {session['token']}"
        yield client


def use(client, fake_models):
    ok(client.get("/readyz"))
    ok(client.put("/api/settings/ai", json={"provider": "builtin", "embodiedMode": True}))
    imported = import_file(client, export_of(lab("2023-03-01", result("LDL Cholesterol", 162))))
    assert imported["status"] == "complete"
    ok(confirm(client, read(client, report(LDL))))
    assert values(client, "LDL") == [162, 141]

    answer = ask(client, "What was my latest LDL?")
    assert "141" in answer["content"]
    assert answer["metadata"]["lacked"] == []
    ask(client, "My knee has hurt since the hike")
    wait_for(lambda: ok(client.get("/api/memory/search", params={"q": "knee"}))["data"])

    ok(client.put("/api/settings/ai", json={"provider": "openai", "embodiedMode": False}))
    with fake_models.script(Reply("Hello from the model.")) as script:
        assert ask(client, script.marker)["content"] == "Hello from the model."


def check_logs(host):
    async def fail():
        variables = json.loads((host.folder / "mapped/gateway/variables.json").read_text())
        connection = await asyncpg.connect(variables["HISTORIAN_DATABASE_URL"])
        try:
            await connection.execute("SELECT 'ferritin'::integer")
        finally:
            await connection.close()

    with pytest.raises(asyncpg.DataError, match="ferritin"):
        asyncio.run(fail())
    assert "ready to accept connections" in host.log("postgres")
    assert "ferritin" not in host.log("postgres")
    assert "Violation" not in host.log("nats")
    for service in service_packages():
        assert [json.loads(line) for line in host.log(service).splitlines()]
