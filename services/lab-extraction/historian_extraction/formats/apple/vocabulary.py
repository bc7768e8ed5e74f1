"""What types.yaml says of Apple's types and units, loaded once."""

from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Literal

import yaml


@dataclass(frozen=True)
class Unit:
    shown: str | None
    size: float
    zero: float = 0


@dataclass(frozen=True)
class Kind:
    name: str
    method: Literal["total", "intake", "latest", "night", "average", "reading", "sleep"]
    units: dict[str, Unit]
    decimals: int = 2
    daily: dict[str, str] = field(default_factory=dict)
    worn: bool = False

    def shown_as(self, unit: Unit) -> Unit:
        """Itself, unless the record shows it as another: feet are shown as inches."""
        return next(other for other in self.units.values() if other.shown == unit.shown)


@dataclass(frozen=True)
class Stage:
    written: str
    asleep: bool
    name: str | None = None


@dataclass(frozen=True)
class Vocabulary:
    kinds: dict[str, Kind]
    stages: tuple[Stage, ...]
    summaries: dict[str, list[str]]
    typed_in: frozenset[str]
    sensitive: tuple[str, ...]


@cache
def vocabulary() -> Vocabulary:
    data = yaml.safe_load(files(__package__).joinpath("types.yaml").read_text(encoding="utf-8"))
    units = {
        group: {written: Unit(*fields) for written, fields in members.items()}
        for group, members in data["units"].items()
    }
    return Vocabulary(
        kinds={
            code: Kind(**fields | {"units": units[fields["units"]]})
            for code, fields in data["types"].items()
        },
        stages=tuple(Stage(written, **fields) for written, fields in data["sleep"].items()),
        summaries=data["summaries"],
        typed_in=frozenset(data["typed_in"]),
        sensitive=tuple(data["sensitive"]),
    )
