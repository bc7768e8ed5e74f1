"""The installation's Ed25519 key."""

import hashlib
import re
from pathlib import Path

from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from cryptography.hazmat.primitives.serialization import (
    Encoding,
    NoEncryption,
    PrivateFormat,
    load_pem_private_key,
    load_pem_public_key,
)

from historian_contracts.errors import HistorianError

_FINGERPRINT = re.compile(r"(?:sha256:)?([0-9a-f]{64})")
_UNREADABLE = (ValueError, TypeError, UnsupportedAlgorithm)


def new_key() -> str:
    """In PEM, as `openssl genpkey -algorithm ed25519` writes it."""
    key = Ed25519PrivateKey.generate()
    return key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()).decode()


def read_signing_key(path: Path) -> Ed25519PrivateKey:
    key = _read(path)
    if not isinstance(key, Ed25519PrivateKey):
        raise HistorianError(f"{path} holds a public key, and signing needs the private one.")
    return key


def fingerprint(key: Ed25519PublicKey) -> str:
    return hashlib.sha256(key.public_bytes_raw()).hexdigest()


def named_fingerprint(name: str) -> str:
    """`name` is a fingerprint, or the path of either half of the key in PEM."""
    if written := _FINGERPRINT.fullmatch(name.strip().lower()):
        return written[1]
    if not Path(name).exists():
        raise HistorianError(
            f"The key {name[:80]!r} is neither a fingerprint (64 hex digits) nor a file."
        )
    key = _read(Path(name))
    return fingerprint(key.public_key() if isinstance(key, Ed25519PrivateKey) else key)


def _read(path: Path) -> Ed25519PrivateKey | Ed25519PublicKey:
    try:
        pem = path.read_bytes()
        key = load_pem_private_key(pem, None) if b"PRIVATE" in pem else load_pem_public_key(pem)
    except OSError as error:
        raise HistorianError(f"Can't read the key in {path}: {error.strerror}.") from None
    except _UNREADABLE:
        key = None
    if not isinstance(key, Ed25519PrivateKey | Ed25519PublicKey):
        raise HistorianError(f"{path} is not an Ed25519 key in PEM, with no passphrase.")
    return key
