"""One resource, and where in the file it stands."""

from dataclasses import dataclass
from typing import Any

from historian_extraction.formats.fhir.earlier import as_r4
from historian_extraction.formats.fhir.elements import Json, at, codes, line
from historian_extraction.formats.fhir.vocabulary import vocabulary


@dataclass(slots=True, eq=False)
class Resource:
    kind: str
    id: str | None
    body: Json
    place: str
    full_url: str | None = None
    bundle: int = 0
    private: bool = False
    container: "Resource | None" = None
    label: str | None = None
    """How to name it, where the file is not FHIR."""

    @classmethod
    def of(cls, body: Json, place: str, private: bool) -> "Resource":
        kind = line(body.get("resourceType")) or ""
        body = as_r4(kind, body)
        return cls(kind, line(body.get("id")), body, place, private=private or is_restricted(body))

    def get(self, name: str) -> Any:
        return self.body.get(name)

    @property
    def where(self) -> str:
        if self.label:
            return self.label
        name = f"{self.kind[:64]}/{self.id[:64]}" if self.id else self.kind[:64]
        return f"{name} ({self.place})" if self.place else name

    @property
    def source_id(self) -> str | None:
        if self.container is None:
            return line(f"{self.kind}/{self.id}") if self.id else None
        # A contained resource's id means something only inside its container.
        outer = self.container.source_id
        return line(f"{outer}#{self.id}") if outer and self.id else None

    @property
    def base_url(self) -> str | None:
        if self.full_url and self.full_url.startswith("http"):
            return self.full_url.rpartition(f"/{self.kind}/")[0] or None
        return None


def is_restricted(body: Json) -> bool:
    labels = at(body, "meta", "security")
    return bool(labels) and not codes(labels).isdisjoint(vocabulary().restricted)
