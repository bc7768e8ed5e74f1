"""The matrix as a short text: `H9-0.95-S800W200D500C500J500A500CO500GN500OP500`, or `H5-…`."""

import re
from dataclasses import dataclass

from historian_contracts.errors import HistorianError
from historian_physio.constants import Constants
from historian_physio.matrix import Dimensions

CORE = {"S": "stress", "W": "warmth", "D": "drive", "C": "clarity", "J": "joy"}
_OTHERS = {"A": "alertness", "CO": "connection", "GN": "groundedness", "OP": "openness"}
_FORMS = {"H5": CORE, "H9": CORE | _OTHERS}


@dataclass(frozen=True)
class Decoded:
    resonance_index: float
    # H5 gives the core five alone.
    matrix: Dimensions


def encode_hash(
    constants: Constants, matrix: Dimensions, resting: Dimensions, resonance_index: float
) -> str:
    moved = max(abs(matrix[name] - resting[name]) for name in _OTHERS.values())
    form = "H5" if moved < constants.emotive_hash.unmoved else "H9"
    values = "".join(
        f"{code}{round(matrix[name] * 1000):03}" for code, name in _FORMS[form].items()
    )
    return f"{form}-{resonance_index:.2f}-{values}"


def decode_hash(text: str) -> Decoded:
    for form, codes in _FORMS.items():
        values = "".join(f"{code}([0-9]{{3}}|1000)" for code in codes)
        if found := re.fullmatch(rf"{form}-(0\.[0-9][0-9]|1\.00)-{values}", text):
            index, *numbers = found.groups()
            matrix = {name: int(n) / 1000 for name, n in zip(codes.values(), numbers, strict=True)}
            return Decoded(float(index), matrix)
    raise HistorianError("That is not an EmotiveHash. One reads H5-0.40-S250W450D450C600J420.")
