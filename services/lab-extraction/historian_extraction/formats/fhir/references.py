"""Finds the resource that a reference points to, however it is written."""

import re
from collections.abc import Iterator
from functools import cached_property
from urllib.parse import unquote

from historian_extraction.formats.fhir.elements import line, many, one
from historian_extraction.formats.fhir.resource import Resource

_TYPE_AND_ID = re.compile(r"(?:^|/)([A-Z][A-Za-z]+/[^/?]+)$")
_SEARCH = re.compile(r"([A-Z][A-Za-z]+)\?(?:.*&)?identifier=([^&]+)")

Identifier = tuple[str | None, str | None, str]
"""A resource type, a system and a value. None matches any."""


def unversioned(url: str) -> str:
    return url.partition("/_history/")[0]


def type_and_id(url: str) -> str | None:
    found = _TYPE_AND_ID.search(unversioned(url))
    return found[1] if found else None


def url_of(reference: object) -> str | None:
    return line(reference if isinstance(reference, str) else one(reference).get("reference"))


def identifier_of(reference: object) -> Identifier | None:
    url = url_of(reference) or ""
    if "?" in url and (search := _SEARCH.search(url)):
        system, _, value = unquote(search[2]).rpartition("|")
        return search[1], system or None, value
    identifier = one(one(reference).get("identifier"))
    if given := line(identifier.get("value")):
        return line(one(reference).get("type")), line(identifier.get("system")), given
    return None


class Index:
    def __init__(self, resources: list[Resource]) -> None:
        self._resources = resources
        self._contained: dict[Resource, dict[str | None, Resource]] = {}
        # None stands for a name that several resources have.
        self._anywhere: dict[str, Resource | None] = {}
        self._in_bundle: dict[tuple[int, str], Resource | None] = {}
        for resource in resources:
            for name in set(_names(resource)):
                scoped = resource.bundle, name
                self._anywhere[name] = _sole(self._anywhere.get(name, resource), resource)
                self._in_bundle[scoped] = _sole(self._in_bundle.get(scoped, resource), resource)

    def find(self, reference: object, referrer: Resource, *kinds: str) -> Resource | None:
        if not reference:
            return None
        holder = referrer.container or referrer
        url = url_of(reference)
        found = None
        if url and url.startswith("#"):
            found = self.contained(holder).get(url[1:]) if url[1:] else holder
        elif url:
            found = self._by_url(unversioned(url), holder)
        if found is None and (identifier := identifier_of(reference)):
            for kind in [identifier[0]] if identifier[0] else kinds or [None]:
                found = found or self._by_identifier.get((kind, *identifier[1:]))
        return found if found and (not kinds or found.kind in kinds) else None

    def contained(self, holder: Resource) -> dict[str | None, Resource]:
        if "contained" not in holder.body:
            return {}
        if holder not in self._contained:
            inside = self._contained[holder] = {}
            for body in many(holder.get("contained")):
                resource = Resource.of(body, f"in {holder.where}", holder.private)
                resource.container = holder
                inside[resource.id and resource.id.removeprefix("#")] = resource
        return self._contained[holder]

    def _by_url(self, url: str, holder: Resource) -> Resource | None:
        base = holder.base_url
        return (
            self._named(base and f"{base}/{url}", holder)
            or self._named(url, holder)
            or self._named(type_and_id(url) or f"urn:uuid:{url}", holder)
        )

    def _named(self, name: str | None, holder: Resource) -> Resource | None:
        if name is None:
            return None
        return self._in_bundle.get((holder.bundle, name)) or self._anywhere.get(name)

    @cached_property
    def _by_identifier(self) -> dict[Identifier, Resource | None]:
        found: dict[Identifier, Resource | None] = {}
        for resource in self._resources:
            for identifier in many(resource.get("identifier")):
                if not (value := line(identifier.get("value"))):
                    continue
                system = line(identifier.get("system"))
                for key in {(k, s, value) for k in (resource.kind, None) for s in (system, None)}:
                    found[key] = _sole(found.get(key, resource), resource)
        return found


def _sole(known: Resource | None, new: Resource) -> Resource | None:
    return known if known and (known is new or known.body == new.body) else None


def _names(resource: Resource) -> Iterator[str]:
    if resource.id:
        yield f"{resource.kind}/{resource.id}"
        yield f"urn:uuid:{resource.id}"
    if url := resource.full_url:
        yield url
        if url.startswith("urn:uuid:"):
            yield f"{resource.kind}/{url.removeprefix('urn:uuid:')}"
        elif short := type_and_id(url):
            yield short
