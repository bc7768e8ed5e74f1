"""The markers and groups of the catalogue, as its data files give them."""

import re
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from historian_record.data_files import data_files, read_data

LOINC_SHAPE = re.compile(r"[0-9]{1,7}-[0-9]")


@dataclass(frozen=True, slots=True)
class Marker:
    """One thing that is measured. docs/biomarkers.md describes each field."""

    code: str
    name: str
    category: str
    unit: str | None = None
    loinc: tuple[str, ...] = ()
    specimen: str = "blood"
    kind_of: str | None = None
    is_fraction: bool = False
    names: tuple[str, ...] = field(default=(), repr=False)
    shared_names: tuple[str, ...] = field(default=(), repr=False)
    names_by_unit: tuple[tuple[str, tuple[str, ...]], ...] = field(default=(), repr=False)
    qualifiers: tuple[str, ...] = field(default=(), repr=False)
    molar_mass: float | None = None
    per_molar_mass: float | None = None
    valence: int | None = None
    enzyme: bool = False
    factors: tuple[tuple[str, float], ...] = ()
    offset: float = 0.0
    kinds_apart: bool = False

    def __hash__(self) -> int:
        # Markers key the conversion cache, and hashing every name would cost more than it saves.
        return hash(self.code)


@dataclass(frozen=True, slots=True)
class Group:
    """Several markers that are asked for by one name."""

    names: tuple[str, ...]
    markers: tuple[Marker, ...]


@cache
def all_markers() -> dict[str, Marker]:
    markers: dict[str, Marker] = {}
    for file in data_files("markers"):
        content = read_data("markers", file)
        defaults = {"category": content["category"], "specimen": content["specimen"]}
        for code, fields in content["markers"].items():
            if code in markers:
                raise ValueError(f"markers/{file}: the code {code} is already taken")
            given = {name: _frozen(value) for name, value in (defaults | fields).items()}
            markers[code] = Marker(code=code, **given)
    return markers


@cache
def all_groups() -> tuple[Group, ...]:
    markers = all_markers()
    return tuple(
        Group(tuple(group["names"]), tuple(markers[code] for code in group["markers"]))
        for group in read_data("marker_groups.yaml")
    )


@cache
def markers_by_loinc() -> dict[str, Marker]:
    return {code: marker for marker in all_markers().values() for code in marker.loinc}


def is_loinc(code: str) -> bool:
    """Whether it has a LOINC code's shape and mod-10 check digit."""
    if not LOINC_SHAPE.fullmatch(code):
        return False
    digits = [int(digit) for digit in reversed(code.replace("-", ""))]
    return (sum(digits[::2]) + sum(sum(divmod(2 * digit, 10)) for digit in digits[1::2])) % 10 == 0


def _frozen(value: Any) -> Any:
    if isinstance(value, dict):
        return tuple((key, _frozen(inner)) for key, inner in value.items())
    return tuple(value) if isinstance(value, list) else value
