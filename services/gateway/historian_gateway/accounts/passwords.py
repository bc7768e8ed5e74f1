"""Argon2 hashes, computed off the event loop."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from historian_gateway.admission.capacity import Capacity

_HASHER = PasswordHasher()
# Each hash takes 64 MB, so a burst of sign-ins waits here.
_WORKERS = ThreadPoolExecutor(max_workers=2)
_QUEUE = Capacity(100, "passwords to check")


async def hashed(password: str) -> str:
    with _QUEUE.one():
        return await asyncio.get_running_loop().run_in_executor(_WORKERS, _HASHER.hash, password)


async def matches(password: str, stored: str | None) -> bool:
    if stored is None:
        # An unknown address takes as long as a wrong password.
        await hashed(password)
        return False
    try:
        loop = asyncio.get_running_loop()
        with _QUEUE.one():
            return await loop.run_in_executor(_WORKERS, _HASHER.verify, stored, password)
    except VerificationError:
        return False
