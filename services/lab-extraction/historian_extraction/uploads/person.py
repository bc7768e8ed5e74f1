"""Holds a reading against what is known of the person: who they are, and what they corrected."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from historian_contracts.extraction import ExtractedBiomarker, ExtractionResult
from historian_contracts.profile import Profile
from historian_record.catalogue import identify
from historian_record.reader import Label
from historian_record.report_events import folded
from historian_record.units import unit_key
from historian_reports.checks import check

_TITLES = frozenset({"mr", "mrs", "ms", "miss", "dr", "jr", "sr"})


class CorrectedName(NamedTuple):
    lab: str
    printed: str
    unit: str
    name: str


def warned(result: ExtractionResult, *warnings: str) -> ExtractionResult:
    return result.model_copy(update={"warnings": (*result.warnings, *warnings)})


def identity_warnings(result: ExtractionResult, profile: Profile) -> Iterator[str]:
    printed, own = result.client_name, profile.display_name
    if printed and own and not _may_be_one_person(printed, own):
        yield f'This report names "{printed}", and the profile "{own}". Check whose it is.'
    born = profile.date_of_birth
    if born and result.client_birthday not in (None, born):
        yield (
            f"This report is about someone born on {result.client_birthday}, and the profile "
            f"says {born}. Check whose it is."
        )


def _may_be_one_person(one: str, other: str) -> bool:
    """Order, accents, initials and middle names may differ. A shared surname is not enough."""
    short, long = sorted((_words(one), _words(other)), key=len)
    for word in sorted(short, key=len, reverse=True):
        fits = (each for each in long if each == word[0] or each[0] == word)
        if (match := word if word in long else next(fits, None)) is None:
            return False
        long.remove(match)
    return True


def _words(name: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", name.casefold().replace("đ", "d"))
    bare = re.sub("[\u0300-\u036f'\u2019]", "", letters)
    return [word for word in re.findall(r"[^\W\d_]+", bare) if word not in _TITLES]


def renamed(result: ExtractionResult, names: Sequence[CorrectedName]) -> ExtractionResult:
    rows = tuple(_renamed(row, folded(result.lab_name), names) for row in result.biomarkers)
    notes = dict.fromkeys(
        f'"{row.printed_name}" is "{row.name}", as you corrected it before.'
        for row in rows
        if row.printed_name
    )
    if not notes:
        return result
    # Under its right name, a row can be held against its marker's units and sizes.
    return result.model_copy(
        update={"biomarkers": tuple(check(rows)), "corrections": (*result.corrections, *notes)}
    )


def _renamed(
    row: ExtractedBiomarker, lab: str, names: Sequence[CorrectedName]
) -> ExtractedBiomarker:
    key = folded(row.name), unit_key(row.unit)
    fitting = [each for each in names if (each.printed, each.unit) == key]
    if not fitting:
        return row
    known = identify(Label.of(row))
    # Another laboratory's correction can fill a gap, but can't overrule the catalogue.
    own = [each for each in fitting if each.lab == lab]
    meanings = {each.name for each in own or ([] if known else fitting)}
    if len(meanings) != 1:
        return row
    name = meanings.pop()
    meant = identify(Label(name, None, row.unit, row.specimen))
    codes = {"loinc": None, "standard_code": meant.code if meant else None}
    after = row.model_copy(update={"name": name, "printed_name": row.name} | codes)
    if known and known != meant:
        return after.doubted(f'It is printed as "{row.name}", which is usually another test.')
    return after
