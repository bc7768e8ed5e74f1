"""What is running on a data folder, and whether it works."""

import asyncio
import json

from historian_cli.local.checks import gateway_status, server_faults
from historian_cli.local.folder import DataFolder, Running
from historian_cli.local.replicas import service_of, silent_replicas
from historian_cli.local.services import GATEWAY
from historian_cli.terminal import note, say


async def health(running: Running) -> dict[str, bool]:
    urls = {"nats": running.nats_url, "postgres": running.database_url, "redis": running.redis_url}
    services = {name: pid for name, pid in running.pids.items() if name not in urls}
    faults, silent, http_status = await asyncio.gather(
        server_faults(urls),
        silent_replicas(running.nats_url, services),
        asyncio.to_thread(gateway_status, running.url, "/healthz"),
    )
    down = {*faults, *silent, *(name for name, pid in running.pids.items() if pid is None)}
    if http_status != 200:
        down.add(GATEWAY)
    return {name: name not in down for name in (*urls, *services)}


def show_status(folder: DataFolder, as_json: bool) -> bool:
    """Returns whether all is well."""
    running = folder.running()
    if running is None:
        if as_json:
            say(json.dumps({"running": False, "processes": []}))
        note(f"Health Historian is not running on {folder.path}. Start it with `historian up`.")
        return False

    healthy = asyncio.run(health(running))
    if as_json:
        processes = [
            {"name": service_of(name), "pid": running.pids.get(name), "healthy": well}
            for name, well in healthy.items()
        ]
        say(json.dumps({"running": True, "url": running.url, "processes": processes}))
    else:
        say(f"Running at {running.url} on {folder.path}")
        for name, well in healthy.items():
            pid = "your own" if name in running.external else running.pids[name] or "restarting"
            say(f"  {name:<20} {pid:<11} {'healthy' if well else 'not answering'}")
    return all(healthy.values())
