"""Where each model API is, and what the operator has set for it."""

import math
import os
from dataclasses import dataclass
from functools import lru_cache
from urllib.parse import urlsplit

from historian_contracts.errors import HistorianError


@dataclass(frozen=True)
class Endpoint:
    """Holds the names of variables and reads them when asked, so it never holds a key."""

    label: str
    key_variable: str
    url_variable: str
    model_variable: str
    default_url: str = ""

    @property
    def key(self) -> str:
        key = setting(self.key_variable)
        if not (key.isascii() and key.isprintable()):
            raise misconfigured(f"{self.key_variable} holds a character that no key has.")
        return key

    @property
    def url(self) -> str:
        url = setting(self.url_variable) or self.default_url
        if not is_web_url(url):
            raise misconfigured(f"{self.url_variable} must be an http:// or https:// address.")
        return url


OPENAI = Endpoint(
    "OpenAI",
    "OPENAI_API_KEY",
    "OPENAI_BASE_URL",
    "HISTORIAN_OPENAI_MODEL",
    "https://api.openai.com/v1",
)
GEMINI = Endpoint(
    "Gemini",
    "GOOGLE_API_KEY",
    "GOOGLE_GEMINI_BASE_URL",
    "HISTORIAN_GOOGLE_MODEL",
    "https://generativelanguage.googleapis.com/",
)
LOCAL = Endpoint(
    "The local model server",
    "HISTORIAN_LOCAL_API_KEY",
    "HISTORIAN_LOCAL_URL",
    "HISTORIAN_LOCAL_MODEL",
)


def setting(variable: str) -> str:
    return os.environ.get(variable, "").strip()


def number_setting(variable: str, default: float) -> float:
    if not (text := setting(variable)):
        return default
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not 0 < number < math.inf:
        raise misconfigured(f"{variable} must be a number above 0, and is {text!r}.")
    return number


def allowed_silence(default: float) -> float:
    return number_setting("HISTORIAN_PROVIDER_TIMEOUT", default)


def misconfigured(what: str) -> HistorianError:
    message = f"{what} Correct it on the server and restart."
    return HistorianError(message, "provider_not_configured", 409)


@lru_cache(maxsize=16)
def is_web_url(url: str) -> bool:
    try:
        parts = urlsplit(url)
        has_host = bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
    return has_host and parts.scheme in ("http", "https") and url.isprintable() and url[0] != " "
