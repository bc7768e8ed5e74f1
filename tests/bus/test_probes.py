import asyncio

import httpx

from historian_bus.probes import answering_probes
from historian_cli.local.ports import free_ports
from tests.support.stack import PLAIN_HTTP


async def test_a_service_is_live_throughout_and_ready_only_while_it_takes_work(monkeypatch):
    [port] = free_ports(1)
    monkeypatch.setenv("HISTORIAN_PROBE_PORT", str(port))
    takes_work = asyncio.Event()
    async with (
        answering_probes(takes_work.is_set),
        httpx.AsyncClient(base_url=f"http://127.0.0.1:{port}", **PLAIN_HTTP) as client,
    ):

        async def statuses():
            return [(await client.get(path)).status_code for path in ("/livez", "/readyz", "/")]

        assert await statuses() == [200, 503, 404]
        takes_work.set()
        assert await statuses() == [200, 200, 404]
