"""Reads the documents of a file or a zip, and any FHIR beside them, as one person's record."""

import datetime as dt
from contextlib import nullcontext
from functools import partial

from historian_contracts.errors import HistorianError
from historian_contracts.imports import Parsed
from historian_extraction.formats.ccda.elements import attribute
from historian_extraction.formats.ccda.entry import Document
from historian_extraction.formats.ccda.header import open_document, read_visit
from historian_extraction.formats.ccda.notes import read_notes, why_unreadable
from historian_extraction.formats.ccda.parsing import documents_in
from historian_extraction.formats.ccda.repeats import told_once
from historian_extraction.formats.ccda.sections import read_entries
from historian_extraction.formats.ccda.times import instant
from historian_extraction.formats.fhir.elements import word
from historian_extraction.formats.fhir.entries import unpack
from historian_extraction.formats.fhir.files import naming, sources_among
from historian_extraction.formats.fhir.reading import read_resources
from historian_extraction.formats.fhir.resource import Resource
from historian_extraction.formats.fhir.values import number_in
from historian_extraction.formats.harvest import Harvest
from historian_extraction.formats.upload import Upload

_NEVER = dt.datetime.min.replace(tzinfo=dt.UTC)

Age = tuple[dt.datetime, float, dt.datetime]


def read_documents(upload: Upload, files: list[Upload], others: list[Upload]) -> Parsed:
    harvest = Harvest()
    beside = unpack(sources_among(others, harvest), harvest)
    read: list[tuple[Age, list[Resource]]] = []
    for number, file in enumerate(files):
        name = file.name if upload.members else ""
        with naming(file) if name else nullcontext():
            for root in documents_in(file.content):
                if fault := why_unreadable(root):
                    if not name:
                        raise HistorianError(f"This C-CDA document {fault}", "unsupported_format")
                    harvest.skip(name, f"It {fault}")
                document = open_document(root, name, str(len(read)), upload.time_zone)
                read.append((_age(document), _resources(document, harvest)))
        file.forget()
        upload.on_progress((number + 1) / len(files) * 0.9)
    documents = [resources for _, resources in sorted(read, key=lambda e: e[0], reverse=True)]
    resources = [*(each for resources in documents for each in resources), *beside]
    settle = partial(told_once, documents, harvest=harvest)
    profile = read_resources(resources, upload, harvest, settle=settle)
    return harvest.parsed("ccda", profile)


def _resources(document: Document, harvest: Harvest) -> list[Resource]:
    read_entries(document, harvest)
    read_visit(document)
    read_notes(document, harvest)
    listed = {_name(each) for each in document.resources if _is(each, "problem-list-item")}
    # The problem list knows whether it has ended, and the visit's diagnosis does not.
    return [
        each
        for each in document.resources
        if not (_is(each, "encounter-diagnosis") and _name(each) in listed)
    ]


def _is(resource: Resource, category: str) -> bool:
    return bool(resource.get("category") == category)


def _name(condition: Resource) -> tuple[str | None, str | None]:
    return word(condition.get("code")), condition.get("onsetDateTime")


def _age(document: Document) -> Age:
    """A portal makes all its documents in one moment, and its summary is of no single visit."""
    issued = instant(document.issued) or _NEVER
    version = number_in(attribute(document.root, "versionNumber", "value")) or 0
    return issued, version, instant(document.visited) or issued
