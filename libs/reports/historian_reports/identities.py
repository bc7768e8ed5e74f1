"""Sums and ratios that hold between the results of one sample."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from historian_contracts.extraction import ExtractedBiomarker
from historian_record.markers import Marker
from historian_record.units import convert

_CELLS = ("neutrophils", "lymphocytes", "monocytes", "eosinophils", "basophils")
_RARER_CELLS = ("bands", "immature_granulocytes")
_SLIPS = (0.01, 0.1, 10, 100)

# By marker, in the catalogue's units.
Values = dict[str, float]


@dataclass(frozen=True, slots=True)
class _Identity:
    markers: tuple[str, ...]
    holds: Callable[[Values], bool]
    reason: str


def _near(first: float, second: float, share: float = 0.15, slack: float = 0.0) -> bool:
    return abs(first - second) <= share * max(first, second) + slack


def _differential_adds_up(values: Values) -> bool:
    total = sum(values[f"{cell}_percent"] for cell in _CELLS)
    rarer = sum(values.get(f"{cell}_percent", 0) for cell in _RARER_CELLS)
    # Blasts and atypical cells may make up the rest, so a shortfall is allowed more.
    return total <= 106 and total + rarer >= 80


def _count_fits_share(cell: str) -> _Identity:
    count, share = f"{cell}_absolute", f"{cell}_percent"
    return _Identity(
        (count, share, "wbc"),
        lambda v: _near(v[count], v[share] * v["wbc"] / 100, 0.25, 0.1 + v["wbc"] / 100),
        f"The count of {cell} doesn't fit their percentage of the white cells.",
    )


_IDENTITIES = (
    _Identity(
        tuple(f"{cell}_percent" for cell in _CELLS),
        _differential_adds_up,
        "The white cells' percentages don't add up to 100.",
    ),
    _Identity(
        ("wbc", *(f"{cell}_absolute" for cell in _CELLS)),
        lambda v: _near(v["wbc"], sum(v[f"{cell}_absolute"] for cell in _CELLS), 0.25, 0.2),
        "The white cells' counts don't add up to their total.",
    ),
    *map(_count_fits_share, _CELLS),
    _Identity(
        ("mcv", "hematocrit", "rbc"),
        lambda v: _near(v["mcv"] * v["rbc"], 10 * v["hematocrit"]),
        "MCV, hematocrit and the red cell count don't fit each other.",
    ),
    _Identity(
        ("mch", "hemoglobin", "rbc"),
        lambda v: _near(v["mch"] * v["rbc"], 10 * v["hemoglobin"]),
        "MCH, hemoglobin and the red cell count don't fit each other.",
    ),
    _Identity(
        ("mchc", "hemoglobin", "hematocrit"),
        lambda v: _near(v["mchc"] * v["hematocrit"], 100 * v["hemoglobin"]),
        "MCHC, hemoglobin and hematocrit don't fit each other.",
    ),
    _Identity(
        ("mchc", "mch", "mcv"),
        lambda v: _near(v["mchc"] * v["mcv"], 100 * v["mch"]),
        "MCV, MCH and MCHC don't fit each other.",
    ),
    _Identity(
        ("total_cholesterol", "ldl", "hdl"),
        lambda v: v["ldl"] + v["hdl"] <= 1.15 * v["total_cholesterol"],
        "LDL and HDL add up to more than the total cholesterol.",
    ),
    _Identity(
        ("total_bilirubin", "direct_bilirubin"),
        lambda v: v["direct_bilirubin"] <= 1.1 * v["total_bilirubin"] + 0.05,
        "The direct bilirubin is above the total.",
    ),
    _Identity(
        ("total_protein", "albumin", "globulin"),
        lambda v: _near(v["total_protein"], v["albumin"] + v["globulin"]),
        "Albumin and globulin don't add up to the total protein.",
    ),
)


def broken_identities(
    rows: Sequence[ExtractedBiomarker], markers: Sequence[Marker | None]
) -> Iterator[tuple[int, str]]:
    """The index of each row that is to blame, and why."""
    samples: dict[object, dict[str, list[tuple[int, float]]]] = defaultdict(dict)
    wanted = {code for identity in _IDENTITIES for code in identity.markers}
    wanted |= {f"{cell}_percent" for cell in _RARER_CELLS}
    for n, (row, marker) in enumerate(zip(rows, markers, strict=True)):
        if marker and marker.code in wanted and not (isinstance(row.value, str) or row.comparator):
            value = convert(float(row.value), row.unit, marker.unit, marker)
            if value is not None:
                samples[row.date].setdefault(marker.code, []).append((n, value))
    for sample in samples.values():
        agreed = {
            code: found
            for code, found in sample.items()
            if all(_near(v, found[0][1]) for _, v in found)
        }
        values = {code: found[0][1] for code, found in agreed.items()}
        printed = {code: rows[found[0][0]] for code, found in agreed.items()}
        for code, reason in _blame(values, printed):
            yield from ((n, reason) for n, _ in agreed[code])


def _blame(values: Values, rows: dict[str, ExtractedBiomarker]) -> Iterator[tuple[str, str]]:
    testable = [identity for identity in _IDENTITIES if values.keys() >= set(identity.markers)]
    broken = [identity for identity in testable if not identity.holds(values)]
    vouched = {code for identity in testable if identity not in broken for code in identity.markers}
    for identity in broken:
        # The likeliest culprits first: a value is seldom misread into its range or its flag's side.
        unflagged = [code for code in identity.markers if _strays_unflagged(rows[code])]
        outside = [code for code in identity.markers if _strays(rows[code])]
        slipped = [code for code in outside if _mended_by_a_point(code, values, testable)]
        unvouched = [code for code in identity.markers if code not in vouched]
        suspects = slipped or [code for code in unflagged if code in unvouched]
        if not suspects and len(broken) == 1:
            suspects = [code for code in outside if code in unvouched] or unvouched
        elif not suspects:
            suspects = [
                code for code in unvouched if all(code in other.markers for other in broken)
            ]
        for code in suspects:
            yield code, identity.reason


def _mended_by_a_point(code: str, values: Values, identities: Sequence[_Identity]) -> bool:
    own = [identity for identity in identities if code in identity.markers]
    return any(
        all(identity.holds(values | {code: values[code] * slip}) for identity in own)
        for slip in _SLIPS
    )


def _strays(row: ExtractedBiomarker) -> bool:
    """Whether it is outside its range, or has none to speak for it."""
    low, high, value = row.reference_min, row.reference_max, float(row.value)
    if low is None and high is None:
        return True
    return (low is not None and value < low) or (high is not None and value > high)


def _strays_unflagged(row: ExtractedBiomarker) -> bool:
    has_range = row.reference_min is not None or row.reference_max is not None
    return has_range and _strays(row) and row.flag is None
