"""The analytes, words and layouts in data/."""

import csv
import tomllib
from functools import cache
from pathlib import Path

DATA = Path(__file__).parent / "data"
PANELS = ("blood", "differential", "chemistry", "liver", "lipids", "hormones", "serology", "urine")


@cache
def analytes():
    lines = (DATA / "analytes.psv").read_text(encoding="utf-8").splitlines()
    rows = csv.DictReader((line for line in lines if not line.startswith("#")), delimiter="|")
    return {row["key"]: row for row in rows}


@cache
def locales():
    words = tomllib.loads((DATA / "words.toml").read_text(encoding="utf-8"))
    return {name: words.get(own.get("like"), {}) | own for name, own in words.items()}


@cache
def layouts():
    return tomllib.loads((DATA / "layouts.toml").read_text(encoding="utf-8"))
