"""What an import tells the person."""

from dataclasses import asdict
from typing import Any

from historian_contracts.imports import Parsed
from historian_contracts.profile import Profile
from historian_record.store.importing import Published


def report(parsed: Parsed, published: Published, profile: Profile) -> dict[str, Any]:
    return {
        "format": parsed.format,
        **asdict(published),
        "skipped": [skipped.model_dump() for skipped in parsed.skipped],
        "warnings": _warnings(parsed.profile, profile),
    }


def _warnings(in_file: Profile, own: Profile) -> list[str]:
    born, own_born = in_file.date_of_birth, own.date_of_birth
    if not born or not own_born or born == own_born:
        return []
    return [
        f"This file is about someone born on {born}, and the profile says {own_born}. "
        "If it is another person's, undo this import."
    ]
