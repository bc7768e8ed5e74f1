"""Converts values between units. What can't be converted for certain is not converted."""

import math
import re
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any, NamedTuple

from historian_record.markers import Marker
from historian_record.unit_spelling import MIL, Term, Unit, count_exponent, read_unit, unit_data


class _Line(NamedTuple):
    scale: float
    shift: float = 0.0


_SAME = _Line(1.0)


def convert(value: float, unit: str | None, to: str | None, marker: Marker | None) -> float | None:
    """`value` in the unit `to`, or None if it can't be. A missing unit is never assumed."""
    line = _conversion(unit, to, marker)
    if line is None:
        return None
    if line == _SAME:
        return value
    converted = value * line.scale + line.shift
    if not math.isfinite(converted):
        return None
    # Twelve digits keep all that was measured and drop the noise of binary fractions.
    return float(f"{round(converted, 10) if line.shift else converted:.12g}") + 0.0


@lru_cache(maxsize=2048)
def unit_key(unit: str | None) -> str:
    """Equal for two spellings of one unit. Empty for none, and for a bare count or score."""
    parsed = read_unit(unit or "")
    if parsed is None:
        return re.sub(r"[\s{}\[\]]", "", (unit or "").casefold()).replace("μ", "u")
    exponent = count_exponent(parsed)
    return str(parsed) if exponent is None else f"10^{exponent}/L"


def display_unit(unit: str | None) -> str | None:
    """The unit as people write it. None where there is nothing to show, as for `{score}`."""
    text = (unit or "").strip()
    if text in unit_data()["shown_as_written"]:
        return text
    parsed = read_unit(text)
    return (re.sub(r"[{}\[\]]", "", text) if parsed is None else str(parsed)) or None


def is_unit(text: str) -> bool:
    text = text.strip()
    parsed = read_unit(text)
    # Beside a result, a capital H is the flag for high and not hours.
    if parsed is None or text == "H":
        return False
    return parsed != Unit() or bool(re.fullmatch(r"\{.+\}|\[pH\]|(?i:steps|count|ratio)", text))


def could_measure(unit: str | None, marker: Marker) -> bool:
    """False if the unit is of another kind than the marker's: a share, a time, a count, a level."""
    parsed = read_unit(_as_meant(unit, marker))
    if parsed is None or parsed == Unit() or marker.specimen == "urine":
        return True
    usual = map(read_unit, (marker.unit or "", *(other for other, _ in marker.factors)))
    return _kind(parsed) in (_kind(other) for other in usual if other)


def _kind(unit: Unit) -> tuple[str, ...]:
    """Told from pint's names without loading pint, which takes longer than reading a report."""
    names = (unit_data()["parts"].get(term.part, [""])[0] for term in (unit.top, *unit.per[:1]))
    endings = unit_data()["kinds"].items()
    kinds = tuple(
        next((kind for kind, ends in endings if name.endswith(tuple(ends))), name) for name in names
    )
    # A sedimentation rate is printed in mm as often as in mm/h.
    return kinds[:1] if kinds[0] == "length" else kinds


def warm_up() -> None:
    """Loads pint now, so that the first conversion doesn't wait for it."""
    _registry()


@cache
def _registry() -> Any:
    import pint

    registry: Any = pint.UnitRegistry()
    for definition in unit_data()["definitions"]:
        registry.define(definition)
    return registry


@lru_cache(maxsize=4096)
def _conversion(unit: str | None, to: str | None, marker: Marker | None) -> _Line | None:
    unit, to = _as_meant(unit, marker), _as_meant(to, marker)
    if unit_key(unit) == unit_key(to):
        return _SAME
    source, target = read_unit(unit), read_unit(to)
    if source is None or target is None:
        return None
    if (source.top.part == MIL) != (target.top.part == MIL):
        return None
    direct = _between(source, target, marker)
    if direct or marker is None or not marker.factors:
        return direct
    there, back = _from_usual(source, marker), _from_usual(target, marker)
    if there is None or back is None:
        return None
    scale = back.scale / there.scale
    return _Line(scale, back.shift - there.shift * scale)


def _as_meant(unit: str | None, marker: Marker | None) -> str:
    """G/L is a billion per litre, but for a marker that is weighed it is g/L in capitals."""
    unit = (unit or "").strip()
    usual = read_unit(marker.unit or "") if marker else None
    parsed = read_unit(unit)
    if parsed and parsed.top.part == MIL and marker and usual:
        exponent = {12: 6, 9: 3}.get(count_exponent(usual) or 0)
        if exponent and marker.code not in unit_data()["mil_is_unclear_for"]:
            return str(replace(parsed, top=Term("", 10.0**exponent)))
    return "g/L" if unit in ("G/L", "G/l") and usual and usual.top.part else unit


def _from_usual(unit: Unit, marker: Marker) -> _Line | None:
    for spelling, factor, offset in (
        (marker.unit or "", 1.0, 0.0),
        *((spelling, factor, marker.offset) for spelling, factor in marker.factors),
    ):
        known = read_unit(spelling)
        if known and (line := _between(known, unit, marker)):
            return _Line(factor * line.scale, -offset * factor * line.scale)
    return None


def _between(source: Unit, target: Unit, marker: Marker | None) -> _Line | None:
    if source == target:
        return _SAME
    if source.basis != target.basis or len(source.per) != len(target.per):
        return None
    if "°" in str(source) + str(target):
        return _temperature(source, target)
    scale = _ratio(source.top, target.top, marker)
    # Below the line is another substance: the creatinine of an albumin/creatinine ratio.
    below = marker and replace(marker, molar_mass=marker.per_molar_mass, valence=None)
    for old, new in zip(source.per, target.per, strict=True):
        ratio = _ratio(old, new, below)
        scale = scale / ratio if scale and ratio else None
    return None if scale is None else _Line(float(f"{scale:.14g}"))


def _temperature(source: Unit, target: Unit) -> _Line | None:
    if {str(source), str(target)} != {"°C", "°F"}:
        return None
    old, new = (unit_data()["parts"][unit.top.part][0] for unit in (source, target))
    zero, hundred = (_registry().Quantity(degrees, old).m_as(new) for degrees in (0, 100))
    return _Line((hundred - zero) / 100, zero)


def _ratio(old: Term, new: Term, marker: Marker | None) -> float | None:
    """How many of `new` make one `old`."""
    if old.part == new.part:
        return old.amount / new.amount
    if not old.part or not new.part:
        return None
    have, want = (_quantity(term, marker) for term in (old, new))
    return float((have / want).m_as("")) if have.dimensionality == want.dimensionality else None


def _quantity(term: Term, marker: Marker | None) -> Any:
    """In moles, where the marker says how."""
    quantity = _registry().Quantity
    amount = quantity(term.amount, unit_data()["parts"][term.part][0])
    if marker is None:
        return amount
    if marker.molar_mass and amount.check("[mass]"):
        return amount / quantity(marker.molar_mass, "gram / mole")
    if marker.valence and amount.check("[charge_amount]"):
        return amount / quantity(marker.valence, "equivalent / mole")
    if marker.enzyme and amount.check("[assay_activity]"):
        return amount * quantity(1, "enzyme_unit / assay_unit")
    return amount
