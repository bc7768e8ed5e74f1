"""A profile as separate facts, so that an import can add some and its undo can take them back."""

from collections.abc import Iterable
from typing import NamedTuple

from historian_contracts.profile import Profile


class Fact(NamedTuple):
    field: str
    # A relative, in the family history.
    key: str | None
    value: str | float | bool
    is_listed: bool

    def plain(self) -> "Fact":
        """Equal for two spellings of one fact."""
        return self._replace(value=str(self.value).casefold())


def facts_of(profile: Profile) -> list[Fact]:
    facts: list[Fact] = []
    for field, value in profile.model_dump(mode="json", exclude_none=True).items():
        for key, held in value.items() if isinstance(value, dict) else [(None, value)]:
            is_listed = isinstance(held, list)
            facts += [Fact(field, key, one, is_listed) for one in (held if is_listed else [held])]
    return facts


def with_facts(profile: Profile, facts: Iterable[Fact]) -> Profile:
    """Fills what is empty and adds to lists. Nothing is overwritten."""
    fields = profile.model_dump(mode="json")
    for field, key, value, is_listed in facts:
        place, name = (fields, field) if key is None else (fields[field], key)
        held = place.get(name)
        if held is None:
            place[name] = [value] if is_listed else value
        elif is_listed and isinstance(held, list):
            held += [] if str(value).casefold() in map(str.casefold, held) else [value]
    return Profile.model_validate(fields)


def without_facts(profile: Profile, facts: Iterable[Fact]) -> Profile:
    fields = profile.model_dump(mode="json")
    for field, key, value, is_listed in facts:
        place, name = (fields, field) if key is None else (fields[field], key)
        held = place.get(name)
        if is_listed and isinstance(held, list) and value in held:
            held.remove(value)
            if not held:
                del place[name]
        elif held == value:
            del place[name]
    return Profile.model_validate(fields)
