"""Whether two numbers are one measurement, printed to different digits or in different units."""

import math
from decimal import Decimal

from historian_contracts.events import Biomarker
from historian_record.catalogue import identify, series_key
from historian_record.markers import Marker
from historian_record.reader import Label
from historian_record.units import convert

# No instrument gives so many digits: a program did, and left the rounding to its reader.
_UNROUNDED_DIGITS = 6
# Laboratories divide glucose by 18 or by 18.016.
_FACTORS_DIFFER = 0.001


def is_rounding(one: Biomarker, other: Biomarker) -> bool:
    if isinstance(one.value, str) or isinstance(other.value, str):
        return False
    label = Label.of(one)
    if one.comparator != other.comparator or series_key(label) != series_key(Label.of(other)):
        return False
    first, second, marker = (one.value, one.unit), (other.value, other.unit), identify(label)
    return _rounds_to(*first, *second, marker) or _rounds_to(*second, *first, marker)


def _rounds_to(
    value: float, unit: str | None, shown: float, shown_unit: str | None, marker: Marker | None
) -> bool:
    exact, scale = (convert(each, unit, shown_unit, marker) for each in (value, 1))
    if exact is None or scale is None or not shown:
        return False
    digits, (shown_digits, places) = _digits(value)[0], _digits(shown)
    is_converted = scale <= 0 or not math.isclose(math.log10(scale), round(math.log10(scale)))
    if digits >= _UNROUNDED_DIGITS:
        is_plausible = digits > shown_digits or is_converted
    elif is_converted:
        is_plausible = places > 0 or digits <= shown_digits + 1
    else:
        # 180.4 and 180 may be two weighings, since "180.0" is stored as 180.
        is_plausible = digits > shown_digits >= 3 and places > 0
    if shown_digits == 1 and not places:
        places = 1
    slack = abs(shown) * (_FACTORS_DIFFER if is_converted and digits < _UNROUNDED_DIGITS else 1e-9)
    half_a_step = 0.5 * 10.0**-places
    return is_plausible and abs(exact - shown) <= half_a_step + min(slack, half_a_step / 4)


def _digits(number: float) -> tuple[int, int]:
    """Its significant digits, and how many places it has after the point."""
    written = Decimal(repr(number)).normalize()
    places = max(0, -int(written.as_tuple().exponent))
    return written.adjusted() + 1 + places, places
