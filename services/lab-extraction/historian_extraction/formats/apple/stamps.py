"""Apple's time stamps, read thousands at a time."""

import datetime as dt

import numpy as np
from numpy.typing import NDArray

Integers = NDArray[np.int64]
Mask = NDArray[np.bool_]

DAY = 86_400
EPOCH = dt.datetime.fromisoformat("1970-01-01")
_SHAPE = b"0000-00-00 00:00:00 +0000"
_PATTERN = np.frombuffer(_SHAPE, np.uint8)
_SIGN = _SHAPE.index(b"+")
# How far each character may be above the pattern's: "-" is two above "+".
_LEEWAY = np.array([{"0": 9, "+": 2}.get(mark, 0) for mark in _SHAPE.decode()], np.uint8)
_MONTH_STARTS = np.arange("1900-01", "2200-02", dtype="M8[M]").astype("M8[D]").astype(np.int64)


def read_stamps(written: list[bytes]) -> tuple[Integers, Integers, Mask]:
    """Seconds since 1970 in UTC, minutes east of UTC, and which stamps could be read."""
    digits = _digits(written)
    if digits is None:
        digits = _digits([_respelled(stamp) for stamp in written])
        assert digits is not None

    def pair(at: int) -> Integers:
        return (digits[:, at] * 10 + digits[:, at + 1]).astype(np.int64)

    month, day, hour, minute, second = map(pair, (5, 8, 11, 14, 17))
    months = (pair(0) * 100 + pair(2) - 1900) * 12 + month - 1
    known = months.clip(0, len(_MONTH_STARTS) - 2)
    days = _MONTH_STARTS[known] + day - 1
    zone = (pair(21) * 60 + pair(23)) * np.where(digits[:, _SIGN], -1, 1)
    is_real = (known == months) & (month >= 1) & (month <= 12) & (day >= 1)
    is_real &= (days < _MONTH_STARTS[known + 1]) & (hour < 24) & (minute < 60) & (second < 61)
    return days * DAY + hour * 3600 + (minute - zone) * 60 + second, zone, is_real


def date_of(day: int) -> dt.date:
    return dt.date.fromordinal(EPOCH.toordinal() + day)


def _digits(written: list[bytes]) -> NDArray[np.uint8] | None:
    joined = b"".join(written)
    if len(joined) != len(written) * len(_SHAPE):
        return None
    digits = np.frombuffer(joined, np.uint8).reshape(-1, len(_SHAPE)) - _PATTERN
    return digits if (digits <= _LEEWAY).all() else None


def _respelled(stamp: bytes) -> bytes:
    """Any other ISO spelling, and the 12-hour clock of some locales. Year 0 if it is neither."""
    text = " ".join(stamp.decode(errors="replace").split())
    try:
        if " AM " in text.upper() or " PM " in text.upper():
            moment = dt.datetime.strptime(text, "%Y-%m-%d %I:%M:%S %p %z")
        else:
            moment = dt.datetime.fromisoformat(text)
    except ValueError:
        return _SHAPE
    zone = f"{moment:%z}"[:5] or "+0000"
    return f"{moment.year:04}-{moment:%m-%d %H:%M:%S} {zone}".encode()
