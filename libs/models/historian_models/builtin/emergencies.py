"""Spots present signs of an emergency in what a person writes."""

import datetime as dt
import re

from historian_models.builtin.dates import ONE_DAY
from historian_models.builtin.lexicon import load, plain
from historian_models.builtin.periods import find_periods


def emergency_advice(text: str, today: dt.date) -> str | None:
    """What to say before anything else, unless the sign is denied or in the past."""
    rules = load("emergencies")
    for clause in re.split(r"[.?!;\n]|\bbut\b|,(?= (?:when|what|how|did|have) )", plain(text)):
        for sign in rules["signs"]:
            for found in re.finditer("|".join(sign["patterns"]), clause):
                denied = re.search(rules["denials"], clause[: found.start()][-80:])
                if not denied and not _is_past(clause, today):
                    return str(sign["advice"])
    return None


def _is_past(clause: str, today: dt.date) -> bool:
    rules = load("emergencies")
    if re.search(rules["present"], clause):
        return False
    # "I have chest pain, when was my last ECG?" asks of the record, but not about the pain.
    if re.match(
        r"\W*(help\W+)?(i have|im|i am|i feel|i cant|i think|i want to (die|kill|end))\b", clause
    ):
        return bool(re.search(r"\b(had|history of)\b", clause)) and _is_dated(clause, today)
    return bool(re.search(rules["past"], clause)) or _is_dated(clause, today)


def _is_dated(clause: str, today: dt.date) -> bool:
    return any(p.end and p.end < today - ONE_DAY for p in find_periods(clause, today))
