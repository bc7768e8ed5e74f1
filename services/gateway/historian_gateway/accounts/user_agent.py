"""The browser and the system that a User-Agent names. Only these words are kept, not the header."""

import re
from collections.abc import Mapping

# In order: each browser also claims to be some of those below it.
_BROWSERS = {
    "Command line": r"^historian-cli\b",
    "Edge": r"\bEdg(e|A|iOS)?/",
    "Opera": r"\b(OPR|OPT|Opera)/",
    "Samsung Internet": r"\bSamsungBrowser/",
    "Vivaldi": r"\bVivaldi/",
    "DuckDuckGo": r"\b(DuckDuckGo|Ddg)/",
    "Firefox": r"\b(Firefox|FxiOS)/",
    "Chrome": r"(Chrome|Chromium|CriOS)/",
    "Safari": r"\bVersion/[\d.]+ (Mobile/\w+ )?Safari/",
    "curl": r"^curl/",
    "Python": r"(?i)^python",
}
_SYSTEMS = {
    "iPadOS": r"\biPad\b",
    "iOS": r"\b(iPhone|iPod)\b",
    "Android": r"\bAndroid\b",
    "ChromeOS": r"\bCrOS\b",
    "Windows": r"\bWindows\b",
    "macOS": r"\b(Macintosh|Darwin)\b",
    "Linux": r"\bLinux\b",
}
_LONGEST = 500


def browser_of(user_agent: str) -> str | None:
    return _first(_BROWSERS, user_agent)


def system_of(user_agent: str) -> str | None:
    return _first(_SYSTEMS, user_agent)


def _first(patterns: Mapping[str, str], user_agent: str) -> str | None:
    start = user_agent[:_LONGEST]
    return next((name for name, pattern in patterns.items() if re.search(pattern, start)), None)
