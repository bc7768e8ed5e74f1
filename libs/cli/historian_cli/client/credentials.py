"""Which server the client speaks to, and as whom."""

import json
import os
import re
from dataclasses import asdict, dataclass, field
from pathlib import Path

import httpx
from platformdirs import user_config_path

from historian_cli.private_file import write_private
from historian_contracts.errors import HistorianError

DEFAULT_URL = "http://127.0.0.1:8080"


@dataclass(frozen=True)
class Credentials:
    url: str
    token: str | None = field(default=None, repr=False)
    # A record's id or name. With none, the account's own.
    record: str | None = None


def server_url(text: str) -> str:
    try:
        url = httpx.URL(text.strip())
        valid = url.scheme in ("http", "https") and url.host and 0 < (url.port or 80) < 65536
    except httpx.InvalidURL:
        valid = False
    if not valid or url.userinfo or url.query or url.fragment:
        raise HistorianError(
            f"The server's address must look like {DEFAULT_URL}. Check --url and HISTORIAN_URL."
        )
    return str(url).rstrip("/")


def choose(
    stored: Credentials | None, url: str | None, token: str | None, record: str | None = None
) -> Credentials:
    """A stored token goes only to the server that issued it."""
    url = server_url(url or (stored.url if stored else DEFAULT_URL))
    token = (token or "").strip() or (stored.token if stored and stored.url == url else None)
    if token and not re.fullmatch(r"[!-~]+", token):
        raise HistorianError("The token holds a space or an odd character. Check HISTORIAN_TOKEN.")
    record = (record or "").strip() or (stored.record if stored and stored.url == url else None)
    return Credentials(url, token, record)


def current() -> Credentials:
    given = (os.environ.get(f"HISTORIAN_{name}") for name in ("URL", "TOKEN", "RECORD"))
    return choose(load(), *given)


def login_file() -> Path:
    folder = os.environ.get("HISTORIAN_CONFIG_DIR") or user_config_path("health-historian")
    return Path(folder) / "login.json"


def load() -> Credentials | None:
    """A damaged file counts as being signed out, which signing in mends."""
    try:
        stored = json.loads(login_file().read_bytes())
        url, token, record = stored["url"], stored["token"], stored.get("record")
        return Credentials(str(url), token and str(token), record and str(record))
    except (FileNotFoundError, ValueError, KeyError, TypeError):
        return None


def store(credentials: Credentials) -> None:
    login_file().parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    write_private(login_file(), json.dumps(asdict(credentials)))
