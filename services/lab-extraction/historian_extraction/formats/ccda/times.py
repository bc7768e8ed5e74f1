"""CDA's time stamps, written as FHIR's."""

import datetime as dt
import re
from dataclasses import dataclass

from historian_extraction.formats.ccda.elements import Element, attribute

_STAMP = re.compile(r"((?:\d\d){2,7})(?:\.\d+)?(Z|[+-]\d\d(?::?\d\d)?)?", re.ASCII)
# What systems write for "no date".
_NO_DATE = re.compile(r"0+$|00010101|9999|18991230|19000101")


@dataclass(frozen=True, slots=True)
class Clock:
    """`home` is the offset to which stamps in UTC are moved, if the profile has no time zone."""

    home: dt.tzinfo | None = None

    def at(self, element: Element | None, path: str) -> str | None:
        written = attribute(element, path, "value")
        if written is None or _NO_DATE.match(written):
            return None
        stamp = as_iso(written)
        if self.home and stamp.endswith("Z") and (moment := instant(stamp)):
            return moment.astimezone(self.home).isoformat()
        return stamp

    def start(self, element: Element | None, path: str = "effectiveTime") -> str | None:
        return next(filter(None, (self.at(element, path + end) for end in _STARTS)), None)

    def point(self, element: Element | None, path: str = "effectiveTime") -> str | None:
        return self.start(element, path) or self.at(element, f"{path}/high")


_STARTS = ("", "/low", "/center")


def clock_for(issued: str | None, time_zone: str | None) -> Clock:
    """Some systems give results in UTC, and only the document's own stamp in local time."""
    moment = instant(issued) if issued and "T" in issued and not time_zone else None
    # An hour ahead may be a British summer, whose winter is UTC.
    is_far = moment and moment.utcoffset() not in (dt.timedelta(), dt.timedelta(hours=1))
    return Clock(moment.tzinfo if moment and is_far else None)


def as_iso(written: str) -> str:
    """What is no CDA stamp is left for the calendar to read or to refuse."""
    found = _STAMP.fullmatch(written)
    if found is None:
        return written
    digits, zone = found[1], found[2] or ""
    month, day, time = digits[4:6], digits[6:8], digits[8:].ljust(6, "0")
    if time == "000000":
        return re.sub("(-00)+$", "", "-".join(filter(None, (digits[:4], month, day))))
    zone = "Z" if zone and not zone.strip("+-0:") else zone
    return f"{digits[:4]}-{month}-{day}T{time[:2]}:{time[2:4]}:{time[4:]}{zone}"


def instant(stamp: str | None) -> dt.datetime | None:
    """For putting documents in order."""
    try:
        moment = dt.datetime.fromisoformat(stamp or "")
    except ValueError:
        return None
    return moment.replace(tzinfo=moment.tzinfo or dt.UTC) if 1800 < moment.year < 2200 else None
