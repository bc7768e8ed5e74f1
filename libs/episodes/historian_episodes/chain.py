"""How an episode becomes a link of the chain. A `Line` is an episode as it is exported.

Hashes cover the JSON and never a model, so a field added later leaves old links as they were.
The whole episode is behind one salted digest, so whatever is added can be forgotten too.
"""

import hashlib
import secrets
from collections.abc import Mapping
from typing import Any

import rfc8785

Line = dict[str, Any]

GENESIS = "0" * 64
TOMBSTONE_FIELDS = frozenset({"id", "position", "forgotten", "digest", "previousHash", "hash"})
_PLACE = ("position", "previousHash", "hash")


def canonical(value: Mapping[str, Any]) -> bytes:
    """Raises ValueError for what no archive writes, such as NaN or half a character."""
    return rfc8785.dumps(value)


def link(episode: Line, position: int, previous_hash: str) -> Line:
    line = episode | {
        "salt": secrets.token_hex(16),
        "position": position,
        "previousHash": previous_hash,
    }
    return line | {"hash": hash_of(line)}


def is_tombstone(line: Line) -> bool:
    return line.get("forgotten") is True


def digest_of(line: Line) -> str:
    return _sha256({name: value for name, value in line.items() if name not in _PLACE})


def hash_of(line: Line) -> str:
    digest = line.get("digest") if is_tombstone(line) else digest_of(line)
    place = {name: line.get(name) for name in ("id", "position", "previousHash")}
    return _sha256(place | {"digest": digest})


def tombstone(line: Line) -> Line:
    """The digest is of what is there now, so forgetting an edited episode hides no edit."""
    try:
        digest = digest_of(line)
    except (ValueError, RecursionError):
        digest = GENESIS
    return {name: line[name] for name in ("id", *_PLACE)} | {"forgotten": True, "digest": digest}


def with_forgotten(forgotten_hash: str, episode_id: str) -> str:
    """A running hash, so that signing costs the same however much has been forgotten."""
    return _sha256({"id": episode_id, "previousHash": forgotten_hash})


def _sha256(value: Mapping[str, Any]) -> str:
    return hashlib.sha256(canonical(value)).hexdigest()
