"""What columns.yaml says of each app's columns, loaded once."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import yaml


@dataclass(frozen=True)
class Figure:
    name: str
    most: float
    unit: str | None = None
    grows: bool = False
    whole: bool = False


@dataclass(frozen=True)
class App:
    name: str
    columns: dict[str, str]
    per: dict[str, float]
    telling: frozenset[str]
    titles: frozenset[str]
    layout: tuple[str, ...]

    def role(self, header: str) -> str | None:
        return self.columns.get(header_key(header))


@dataclass(frozen=True)
class Vocabulary:
    figures: dict[str, Figure]
    apps: dict[str, App]
    blank: frozenset[str]
    untrue: frozenset[str]
    totals: frozenset[str]


def header_key(header: str) -> str:
    plain = re.sub(r"\([^()]*\)", "", unicodedata.normalize("NFKD", header[:200]).casefold())
    return "".join(filter(str.isalnum, plain))


@cache
def vocabulary() -> Vocabulary:
    data = yaml.safe_load(files(__package__).joinpath("columns.yaml").read_text(encoding="utf-8"))
    apps = {
        name: App(
            name,
            {header_key(one): role for role, headers in app["columns"].items() for one in headers},
            app["per"],
            frozenset(map(header_key, app.get("telling", ()))),
            frozenset(map(header_key, app.get("titles", ()))),
            tuple(app.get("layout", ())),
        )
        for name, app in data["apps"].items()
    }
    figures = {role: Figure(**fields) for role, fields in data["figures"].items()}
    return Vocabulary(figures, apps, *(frozenset(data[x]) for x in ("blank", "untrue", "totals")))
