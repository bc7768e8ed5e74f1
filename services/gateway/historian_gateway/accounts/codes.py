"""The codes of two-step sign-in: an app's (TOTP, RFC 6238) and those for recovery. No I/O."""

import datetime as dt
import re
import secrets
import unicodedata

import pyotp
from pyotp.exceptions import OTPVerificationError

from historian_contracts.tokens import digest

# Without 0, 1, i, l and o, which are misread. Sixteen of these are 79 bits, too many to find
# from a fast hash.
_ALPHABET = "23456789abcdefghjkmnpqrstuvwxyz"
_RECOVERY_CODES = 10
_FREE_ATTEMPTS = 5
_LONGEST_PAUSE_MINUTES = 24 * 60


def new_secret() -> str:
    return pyotp.random_base32()


def app_link(secret: str, email: str) -> str:
    # A character can take twelve in a link, and a QR code holds under 3,000.
    return pyotp.TOTP(secret).provisioning_uri(email[:100], issuer_name="Health Historian")


def period_of(secret: str, code: str, now: float) -> int | None:
    """The 30-second period that the code is for. The phone's clock may be one period out."""
    try:
        return pyotp.TOTP(secret).verify_and_get_timecode(
            _plain(code), for_time=now, valid_window=1
        )
    except OTPVerificationError:
        return None


def new_recovery_codes() -> list[str]:
    def group() -> str:
        return "".join(secrets.choice(_ALPHABET) for _ in range(4))

    return ["-".join(group() for _ in range(4)) for _ in range(_RECOVERY_CODES)]


def recovery_hash(code: str) -> bytes:
    return digest(_plain(code))


def pause_after(failures: int) -> dt.timedelta:
    """A minute after the fifth wrong code in a row, and twice as long after each further one."""
    if failures < _FREE_ATTEMPTS:
        return dt.timedelta()
    return dt.timedelta(minutes=min(1 << (failures - _FREE_ATTEMPTS), _LONGEST_PAUSE_MINUTES))


def _plain(code: str) -> str:
    return re.sub(r"[\s-]", "", unicodedata.normalize("NFKC", code)).lower()
