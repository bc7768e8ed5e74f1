"""FHIR in JSON: a bundle of any type, one resource, an array of them, NDJSON, or a zip of these."""

from typing import Any

from historian_contracts.imports import Parsed
from historian_extraction.formats.fhir.entries import unpack
from historian_extraction.formats.fhir.files import holds_fhir, sources_in
from historian_extraction.formats.fhir.reading import read_resources
from historian_extraction.formats.harvest import Harvest
from historian_extraction.formats.upload import Format, Upload

__all__ = ["FORMAT", "read_values"]


def read_values(values: list[Any], upload: Upload, *, one_person: bool = True) -> Parsed:
    """Reads JSON values that are already parsed. `upload` gives the options and the time zone.

    With `one_person`, each patient id is taken for one hospital's name for the same person, unless
    Patient resources give different birth dates.
    """
    harvest = Harvest()
    resources = unpack([("", values)], harvest, by_hospital=one_person)
    return harvest.parsed("fhir", read_resources(resources, upload, harvest, one_person))


def _read(upload: Upload) -> Parsed:
    harvest = Harvest()
    resources = unpack(sources_in(upload, harvest), harvest)
    return harvest.parsed("fhir", read_resources(resources, upload, harvest))


FORMAT = Format("FHIR R4 JSON (a bundle, a resource, NDJSON or a zip of them)", holds_fhir, _read)
