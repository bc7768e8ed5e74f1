"""The codes and words in vocabulary.yaml, loaded once."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from historian_contracts.events import Flag, InterventionCategory

Phrases = re.Pattern[str]


@dataclass(frozen=True)
class Vocabulary:
    left_out: dict[str, dict[str, str]]
    earlier_names: dict[str, dict[str, str]]
    visit_classes: dict[str, str]
    timings: dict[str, str]
    dose_units: dict[str, str]
    relatives: dict[str, str]

    looked_up: frozenset[str]
    restricted: frozenset[str]
    laboratory_categories: frozenset[str]
    metric_categories: frozenset[str]
    metric_markers: frozenset[str]
    flags: dict[Flag, frozenset[str]]
    sexes: dict[str, frozenset[str]]
    revisions: dict[str, frozenset[str]]
    condition_states: dict[str, frozenset[str]]
    problem_list: frozenset[str]
    visit_diagnosis: frozenset[str]

    normal_range: Phrases
    blood_pressure: Phrases
    no_allergy: Phrases
    allergies_unknown: Phrases
    no_result: Phrases
    spoilt_sample: Phrases
    about_the_sample: Phrases
    findings: Phrases
    smoking_status: Phrases
    sampled: Phrases
    not_about_use: Phrases
    neither: Phrases
    non_use: Phrases
    resumed: Phrases
    use: Phrases
    substances: dict[str, Phrases]
    solid_forms: dict[str, Phrases]
    interventions: dict[InterventionCategory, Phrases]


@cache
def vocabulary() -> Vocabulary:
    import yaml

    text = files(__package__).joinpath("vocabulary.yaml").read_text(encoding="utf-8")
    # The base loader keeps "no" and "on" as words, and codes as text.
    data = yaml.load(text, Loader=yaml.BaseLoader)
    fields: dict[str, Any] = dict(data["tables"])
    for section, build in (("codes", frozenset), ("phrases", _phrases)):
        for name, entry in data[section].items():
            grouped = isinstance(entry, dict)
            fields[name] = {key: build(entry[key]) for key in entry} if grouped else build(entry)
    return Vocabulary(**fields)


def _phrases(phrases: Iterable[str]) -> Phrases:
    either = "|".join(re.escape(phrase).replace(r"\*", r"\w*") for phrase in phrases)
    return re.compile(rf"(?<!\w)(?:{either})(?!\w)", re.IGNORECASE)
