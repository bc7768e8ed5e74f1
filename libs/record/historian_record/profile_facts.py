"""A profile as separate facts, so that an import can add some and its undo can take them back."""

from collections.abc import Iterable
from typing import Any

from historian_contracts.profile import Profile

# The field, the key within it (a relative, in the family history), and one value.
Fact = tuple[str, str | None, Any]


def facts_of(profile: Profile) -> list[Fact]:
    facts: list[Fact] = []
    for field, value in profile.model_dump(mode="json", exclude_none=True).items():
        for key, held in value.items() if isinstance(value, dict) else [(None, value)]:
            facts += [(field, key, one) for one in (held if isinstance(held, list) else [held])]
    return facts


def with_facts(profile: Profile, facts: Iterable[Fact]) -> Profile:
    """Fills what is empty and adds to lists. Nothing is overwritten."""
    fields = profile.model_dump(mode="json")
    for field, key, value in facts:
        place, name = (fields, field) if key is None else (fields[field], key)
        held = place.setdefault(name, [])
        if held is None:
            place[name] = value
        elif isinstance(held, list) and str(value).casefold() not in map(str.casefold, held):
            held.append(str(value))
    return Profile.model_validate(fields)


def without_facts(profile: Profile, facts: Iterable[Fact]) -> Profile:
    fields = profile.model_dump(mode="json")
    for field, key, value in facts:
        place, name = (fields, field) if key is None else (fields[field], key)
        held = place.get(name)
        if isinstance(held, list) and value in held:
            held.remove(value)
            if key is not None and not held:
                del place[name]
        elif held == value and key is None:
            place[name] = None
    return Profile.model_validate(fields)
