"""What each service's process is given: its own logins, and no one else's secrets."""

import re
import signal
import sys
from collections.abc import Mapping

from historian_cli.local.child import Launch

GATEWAY = "gateway"
ORCHESTRATOR = "chat-orchestrator"
ARCHIVE = "msp-archive"
MEMORY = "memory"
SIGNING_KEY_FILE = "HISTORIAN_SIGNING_KEY_FILE"
INDEX_DIR = "HISTORIAN_INDEX_DIR"
_KEPT_FOR = {
    SIGNING_KEY_FILE: ARCHIVE,
    "HISTORIAN_QDRANT_URL": MEMORY,
    "HISTORIAN_QDRANT_API_KEY": MEMORY,
}
_MODEL_CALLERS = (ORCHESTRATOR, "lab-extraction")
_PROVIDER_KEY = re.compile(r"(OPENAI|GOOGLE|GEMINI|HISTORIAN_LOCAL)_\w*KEY")
_WITHHELD = re.compile(r"HISTORIAN_((DATABASE|NATS|REDIS)_URL|TOKEN|SECRET|PROBE_PORT)|PGPASSWORD")


def service_launch(service: str, inherited: Mapping[str, str], own: Mapping[str, str]) -> Launch:
    env = {}
    for name, value in inherited.items():
        if not _PROVIDER_KEY.fullmatch(name):
            if not _WITHHELD.fullmatch(name) and _KEPT_FOR.get(name, service) == service:
                env[name] = value
        elif service in _MODEL_CALLERS:
            env[name] = value
        elif service == GATEWAY and value.strip():
            # It shows which providers can be chosen, and calls none.
            env[name] = "set"
    # -P keeps a stray file in the current folder from standing in for a module.
    command = (sys.executable, "-P", "-m", "historian_cli", "serve", service)
    env |= {**own, "PYTHONUNBUFFERED": "1"}
    # SIGTERM is for a replica that another replaces, and drains for much longer.
    return Launch(service, command, env, stop_signal=signal.SIGINT)
