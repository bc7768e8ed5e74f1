"""A secret token, whether the gateway issues it or the operator does. Only its digest is kept."""

import hashlib
import secrets


def new_token() -> str:
    return f"hh_{secrets.token_urlsafe(32)}"


def digest(token: str) -> bytes:
    return hashlib.sha256(token.encode()).digest()
