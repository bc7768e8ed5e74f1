"""The templates, codes and words in vocabulary.yaml, loaded once."""

import re
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

import yaml


@dataclass(frozen=True)
class Vocabulary:
    sections: dict[str, str]
    entries: dict[str, str]
    states: dict[str, str]
    status_words: dict[str, str]
    codes: dict[str, str]

    untemplated: dict[str, dict[str, str]]
    smoking: dict[str, str]

    no_information: re.Pattern[str]
    none_known: re.Pattern[str]
    heading: re.Pattern[str]
    not_results: re.Pattern[str]


@cache
def vocabulary() -> Vocabulary:
    text = files(__package__).joinpath("vocabulary.yaml").read_text(encoding="utf-8")
    data = yaml.load(text, Loader=yaml.BaseLoader)
    fields: dict[str, Any] = dict(data["tables"])
    for name, groups in data["meanings"].items():
        fields[name] = {
            sign.replace("~", "2.16.840.1.113883.10.20."): meaning
            for meaning, signs in groups.items()
            for sign in signs
        }
    for name, phrases in data["phrases"].items():
        either = "|".join(re.escape(phrase).replace(r"\*", ".{0,60}") for phrase in phrases)
        fields[name] = re.compile(rf"\W*(?:{either})\W*", re.IGNORECASE)
    return Vocabulary(**fields)
