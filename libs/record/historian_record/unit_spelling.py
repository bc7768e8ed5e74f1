"""Reads the many spellings of a unit into parts. Only parts from the data file ever reach pint."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from historian_record.data_files import read_data

# A million in English, and a thousand in Spanish and Portuguese. Only the marker can say which.
MIL = "mil"
_LONGEST = 60
_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_LOWER = str.maketrans(_RAISED, "0123456789")
_RAISE = str.maketrans("0123456789", _RAISED)
_POWER = re.compile(r"[x*]?(?:10(?:\^|\*\*?|~|\+|exp|e\+?)|1?e\+?)([0-9]{1,2})[.*x]?|x10([369]|12)")
_AMOUNT = re.compile(r"x?([1-9][0-9]{0,6}(?:\.[0-9]{1,3})?)")


@dataclass(frozen=True, slots=True)
class Term:
    """`amount` of a part, such as 24 h. A plain count has no part."""

    part: str = ""
    amount: float = 1.0


@dataclass(frozen=True, slots=True)
class Unit:
    """`top` per each of `per`. They never cancel: mg/g is not mmol/mol, and neither is a count."""

    top: Term = Term()
    per: tuple[Term, ...] = ()
    basis: str = ""

    def __str__(self) -> str:
        return f"{'/'.join(_show(term) for term in (self.top, *self.per))} {self.basis}".strip()


@cache
def unit_data() -> dict[str, Any]:
    data: dict[str, Any] = read_data("units.yaml")
    data["spellings"] = {
        _plain(spelling).lower(): shown
        for shown, (_, *others) in data["parts"].items()
        for spelling in (shown, *others)
    }
    return data


@lru_cache(maxsize=2048)
def read_unit(text: str) -> Unit | None:
    """None if any of it is unknown."""
    if len(text) > _LONGEST:
        return None
    data = unit_data()
    text = _plain(text)
    text = data["exact"].get(text, text).lower()
    basis = next((name for name in data["bases"] if name.lower() in text), "")
    text = re.sub(r"\bper\b(?! ?cent)", "/", text.replace(basis.lower(), ""))
    text = re.sub(r"[\[\]]", "", re.sub(r"[{}()]", " ", text))
    if (whole := data["whole"].get(text.replace(" ", ""))) is None:
        words = [word for word in re.split(r"\s+|(/)", text) if word]
        text = "".join(word for word in words if word not in data["remarks"])
        whole = data["whole"].get(text, text)
    top, *per = whole.lower().split("/")
    # E9/L is a count, but the E2 of Pg/E2 is estradiol.
    if any(re.fullmatch(r"e[0-9]", piece) for piece in per):
        return None
    if per:
        top, *per = (_spelt_beside_a_slash(piece) for piece in (top, *per))
    terms = [_read_top(top, per), *(_read_term(piece) if piece else None for piece in per)]
    known = [term for term in terms if term is not None]
    if len(known) < len(terms) or len(per) > 3:
        return None
    return Unit(known[0], tuple(known[1:]), basis)


def _spelt_beside_a_slash(piece: str) -> str:
    """Tag and hora are units in mg/Tag and mm/1ª hora, and alone they are words."""
    number = re.match(r"(?:1(?:st|ere|re|era|ra|[a°])?\.?(?=[hos])|[0-9]*)", piece)
    count, word = (number[0], piece[number.end() :]) if number else ("", piece)
    spellings: dict[str, str] = unit_data()["beside_a_slash"]
    word = spellings.get(word.rstrip("."), word)
    is_first_hour = unit_data()["spellings"].get(word) == "h" and re.fullmatch(r"1\D*", count)
    return word if is_first_hour else count + word


def _plain(text: str) -> str:
    # NFKC alone would turn 10³ into 103.
    text = re.sub(f"[{_RAISED}]+", lambda raised: "^" + raised[0].translate(_LOWER), text)
    text = unicodedata.normalize("NFKD", text.replace("º", "°")).strip()
    text = "".join(letter for letter in text if not unicodedata.combining(letter))
    # Portals that can't print a raised digit write m*2 and 10(3).
    text = re.sub(r"(?<=[mM])(?:\*\*?([23])|\(([23])\))", r"\1\2", text)
    text = re.sub(r"(?<![0-9])10 ?\(([0-9]{1,2})\)", r"10^\1", text)
    text = re.sub(r"(?<=[0-9])[,.](?=000)", "", text).replace("1,73", "1.73").replace("73_m", "73m")
    return text.translate(str.maketrans("μΜ×·⁄∕", "uUx.//")).removesuffix(".")


def _read_top(text: str, per: list[str]) -> Term | None:
    data = unit_data()
    # "m" is a million in M/µL, and a metre in m/s.
    per_volume = bool(per) and data["spellings"].get(per[0]) in data["litres"]
    if per_volume and (word := text.removeprefix("x").rstrip(".")) in data["multiples"]:
        return Term("", 10.0 ** data["multiples"][word])
    # A raised digit that lost its place: 109/L.
    if per_volume and text in ("103", "106", "109", "1012"):
        return Term("", 10.0 ** int(text[2:]))
    if per_volume and text.rstrip(".") == MIL:
        return Term(MIL)
    term = _read_term(text)
    if term is None or term.amount == 1:
        return term
    # "5 mg" is a quantity. Only a count is multiplied, and only by a power of ten.
    return term if per and not term.part and _exponent(term.amount) else None


def _read_term(text: str) -> Term | None:
    amount = 1.0
    if power := _POWER.match(text):
        amount, text = 10.0 ** int(power[1] or power[2]), text[power.end() :]
    elif number := _AMOUNT.match(text):
        amount, text = float(number[1]), text[number.end() :].removeprefix(".")
    part = _part(text) if text else ""
    if (amount, part) == (100, "mL"):
        return Term("dL")
    return None if part is None else Term(part, amount)


def _part(text: str) -> str | None:
    spellings: dict[str, str] = unit_data()["spellings"]
    # U.I. is UI, but m.s is not ms.
    return spellings.get(text) or spellings.get(re.sub(r"\.(?=[uie]\b|$)", "", text))


def _exponent(amount: float) -> int | None:
    digits = f"{amount:.0f}"
    return len(digits) - 1 if re.fullmatch("10{3,}", digits) else None


def count_exponent(unit: Unit) -> int | None:
    """For a count in a volume, n where the unit is 10ⁿ/L."""
    litres = unit_data()["litres"]
    if unit.top.part or len(unit.per) != 1 or unit.per[0].amount != 1:
        return None
    volume = litres.get(unit.per[0].part)
    return None if volume is None else (_exponent(unit.top.amount) or 0) - int(volume)


def _show(term: Term) -> str:
    if term.amount == 1:
        return term.part
    exponent = _exponent(term.amount)
    amount = f"10{str(exponent).translate(_RAISE)}" if exponent else f"{term.amount:g}"
    return f"{amount} {term.part}".strip()
