"""A chain in memory, extended by the functions that the service uses."""

import datetime as dt
import uuid

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from historian_contracts.base import Tenant
from historian_contracts.episodes import EpisodeDraft
from historian_episodes import chain, exporting, heads, keys

KEY = Ed25519PrivateKey.from_private_bytes(b"1" * 32)
OTHER_KEY = Ed25519PrivateKey.from_private_bytes(b"2" * 32)
OWNER = Tenant(record_id=uuid.UUID(int=1), account_id=uuid.UUID(int=2))
NOON = dt.datetime(2024, 3, 4, 12, tzinfo=dt.UTC)


def fingerprint_of(key):
    return keys.fingerprint(key.public_key())


FINGERPRINT = fingerprint_of(KEY)


def draft(text, **fields):
    given = {"id": uuid.uuid4(), "kind": "note", "occurred_at": NOON, "user_text": text}
    return EpisodeDraft(**given | fields)


class Chain:
    def __init__(self, texts, key=KEY, owner=OWNER):
        self.key, self.owner = key, owner
        self.lines, self.forgotten, self.signed = [], [], None
        self.signed = heads.sign(self._head(), key)
        for text in texts:
            self.append(text)

    def id(self, index):
        return uuid.UUID(self.lines[index]["id"])

    def append(self, text):
        head = self._head()
        episode = draft(text, id=uuid.UUID(int=head.count + 1), deep_rim=1e-5)
        line = chain.link(episode.model_dump(mode="json"), head.count + 1, head.hash)
        self.lines.append(line)
        moved = head.model_copy(update={"count": line["position"], "hash": line["hash"]})
        self.signed = heads.sign(moved, self.key)

    def forget(self, index):
        self.lines[index] = chain.tombstone(self.lines[index])
        self.forgotten.append(self.lines[index]["id"])
        self.signed = heads.sign(self._head().forgetting([self.id(index)]), self.key)

    def head_line(self):
        return self.signed and self.signed | {"forgotten": list(self.forgotten)}

    def exported(self):
        return b"".join(map(exporting.encoded, [*self.lines, self.head_line()])).decode()

    def _head(self):
        last = max(((line["position"], line["hash"]) for line in self.lines), default=None)
        return heads.to_extend(self.signed, self.owner, last, fingerprint_of(self.key))
