"""Gives the fields of DSTU2 and STU3 their R4 names. Apple Health still holds DSTU2."""

from historian_extraction.formats.fhir.elements import Json
from historian_extraction.formats.fhir.vocabulary import vocabulary


def as_r4(kind: str, body: Json) -> Json:
    names = vocabulary().earlier_names.get(kind)
    if names is None or body.keys().isdisjoint(names):
        return body
    return {new: body[old] for old, new in names.items() if old in body} | body
