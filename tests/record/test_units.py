"""Expected values come from the conversion factors that laboratories publish."""

import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from historian_record.markers import all_markers
from historian_record.units import convert, display_unit, is_unit, unit_key


def converted(value, unit, to, code=None):
    return convert(value, unit, to, all_markers()[code] if code else None)


@pytest.mark.parametrize(
    ("code", "unit", "to", "factor"),
    [
        ("glucose", "mg/dL", "mmol/L", 0.05551),
        ("ldl", "mmol/l", "MG/DL", 38.67),
        ("triglycerides", "mmol/L", "mg/dL", 88.57),
        ("creatinine", "mg/dL", "µmol/L", 88.4),
        ("bun", "mg/dL", "mmol/L", 0.357),
        ("urea", "mg/dL", "mmol/L", 0.1665),
        ("uric_acid", "mg/dL", "umol/L", 59.48),
        ("calcium", "mg/dL", "mmol/L", 0.2495),
        ("calcium", "mEq/L", "mmol/L", 0.5),
        ("magnesium", "mEq/L", "mg/dL", 1.215),
        ("phosphate", "mg/dL", "mmol/L", 0.323),
        ("potassium", "meq/l", "mmol/L", 1),
        ("total_bilirubin", "mg/dL", "μmol/L", 17.1),
        ("iron", "mcg/dL", "umol/L", 0.179),
        ("vitamin_d", "ng/mL", "nmol/L", 2.496),
        ("calcitriol", "pg/mL", "pmol/L", 2.4),
        ("vitamin_b12", "pg/mL", "pmol/L", 0.738),
        ("folate", "ng/mL", "nmol/L", 2.266),
        ("testosterone", "ng/dL", "nmol/L", 0.03467),
        ("estradiol", "pg/mL", "pmol/L", 3.671),
        ("cortisol", "ug/dL", "nmol/L", 27.59),
        ("free_t4", "ng/dL", "pmol/L", 12.87),
        ("free_t3", "pg/mL", "pmol/L", 1.536),
        ("tsh", "u[IU]/mL", "mUI/l", 1),
        ("insulin", "mIU/L", "pmol/L", 6),
        ("prolactin", "µg/L", "mIU/L", 21.2),
        ("hemoglobin", "g/dL", "mmol/L", 0.6206),
        ("hemoglobin", "G/L", "g/dL", 0.1),
        ("hematocrit", "L/L", "%", 100),
        ("alt", "U/L", "µkat/L", 0.01667),
        ("alt", "[IU]/L", "U/L", 1),
        ("urine_acr", "mg/mmol", "mg/g{creat}", 8.84),
        ("urine_acr", "mcg/mg creat", "mg/g", 1),
        ("wbc", "cells/uL", "10^9/L", 0.001),
        ("platelets", "lakh/cumm", "K/uL", 100),
        ("d_dimer", "ug{FEU}/mL", "ng/mL FEU", 1000),
        ("pco2", "kPa", "mm[Hg]", 7.5006),
        (None, "[lb_av]", "kg", 0.45359),
        (None, "st", "lbs", 14),
        (None, "[in_i]", "cm", 2.54),
        (None, "ft", "m", 0.3048),
        (None, "h", "s", 3600),
        (None, "g/24 h", "mg/d", 1000),
    ],
)
def test_a_conversion_agrees_with_the_published_factor(code, unit, to, factor):
    assert converted(1, unit, to, code) == pytest.approx(factor, rel=0.001)
    assert converted(factor, to, unit, code) == pytest.approx(1, rel=0.001)


@pytest.mark.parametrize(("percent", "ifcc"), [(5, 31), (6.5, 48), (7, 53), (10, 86)])
def test_hba1c_has_an_offset(percent, ifcc):
    assert round(converted(percent, "%", "mmol/mol", "hba1c")) == ifcc
    assert round(converted(ifcc, "mmol/mol", "%", "hba1c"), 1) == percent


def test_temperature_has_an_offset():
    assert converted(37, "Cel", "°F") == 98.6
    assert converted(32, "[degF]", "°C") == 0


def test_a_conversion_loses_noise_and_keeps_precision():
    assert converted(92, "mg/L", "mg/dL") == 9.2
    assert converted(0.000123456, "mg/L", "ug/L") == 0.123456
    assert converted(0, "mg/dL", "mmol/L", "glucose") == 0
    assert converted(92.43817261534891, "mg/dL", "MG/DL") == 92.43817261534891


@pytest.mark.parametrize(
    ("code", "unit", "to"),
    [
        ("lipoprotein_a", "mg/dL", "nmol/L"),
        ("d_dimer", "ng/mL FEU", "ng/mL DDU"),
        ("d_dimer", "ng/mL", "ng/mL FEU"),
        ("glucose", None, "mg/dL"),
        ("glucose", "mg/dL", None),
        ("glucose", "mg/dL", "mEq/L"),
        ("egfr", "mL/min", "mL/min/{1.73_m2}"),
        ("neutrophils_absolute", "%", "10*3/uL"),
        ("wbc", "g/L", "10^9/L"),
        (None, "G/L", "g/L"),
        (None, "mg/dL", "mmol/L"),
        (None, "%", "mmol/mol"),
        (None, "mg/g", "%"),
        (None, "mg/g", "mmol/mol"),
        (None, "L/L", "%"),
        (None, "%", "{score}"),
        (None, "/HPF", "/LPF"),
        (None, "{copies}/mL", "{Log_copies}/mL"),
        (None, "U/L", "µkat/L"),
        (None, "°C/h", "°F/h"),
        (None, "9**9**9", "mg"),
    ],
)
def test_what_is_not_certain_does_not_convert(code, unit, to):
    assert converted(1, unit, to, code) is None


@pytest.mark.parametrize(
    "spellings",
    [
        "10^3/µL|10*3/uL|x10E3/uL|K/uL|K/mcL|thou/mm3|10^9/L|×10⁹/L|/nl|G/L|Thousand/uL|1000/uL",
        "10*6/uL|M/uL|mill/cumm|10^12/L|T/L|/pl",
        "mcg/dL|ug/dl|µg/dL|μg/dL|UG/DL|ug/100 mL",
        "mL/min/{1.73_m2}|mL/min/1.73m2|ml/min/1,73 m²|mL/min/1.73|mL/min per 1.73 m2",
        "/min|bpm|{beats}/min|count/min|beats per minute",
        "mm[Hg]|mmHg|mm Hg",
        "|{score}|{INR}|1|ratio|steps",
        "Widgets/L|widgets / l",
    ],
)
def test_spellings_of_one_unit_share_a_key(spellings):
    assert len(set(map(unit_key, spellings.split("|")))) == 1


@pytest.mark.parametrize(
    ("unit", "shown"),
    [
        ("10*3/uL", "10³/µL"),
        ("10+3/ul", "10³/µL"),
        ("Cel", "°C"),
        ("mm[Hg]", "mmHg"),
        ("kg/m2", "kg/m²"),
        ("mL/min/{1.73_m2}", "mL/min/1.73 m²"),
        ("m[IU]/L", "mIU/L"),
        ("bpm", "bpm"),
        ("{score}", None),
        (None, None),
        ("widgets", "widgets"),
    ],
)
def test_a_unit_is_shown_as_people_write_it(unit, shown):
    assert display_unit(unit) == shown


def test_only_a_unit_is_a_unit():
    assert all(map(is_unit, ["mg/dL", "%", "kg", "x10E3/uL", "{score}", "h"]))
    assert not any(map(is_unit, ["", "5", "5 mg", "H", "Negative", "total", "/", "N/A", "9**9**9"]))


def test_equal_units_never_load_pint():
    script = (
        "import sys; from historian_record.units import convert;"
        "print(convert(5.2, '/nl', '10^9/L', None), 'pint' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "5.2 False\n"


PIECES = st.sampled_from(["mg", "/", "L", "10", "^", "*", "9", "0", "{", "%", "°C", "e", " ", "h"])
UNITS = st.lists(PIECES | st.text(max_size=2), max_size=6).map("".join)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(UNITS, UNITS)
def test_any_text_converts_both_ways_or_neither(unit, to):
    there = converted(2, unit, to, "calcium")
    back = converted(there or 2, to, unit, "calcium")
    assert back is None if there is None else back == pytest.approx(2)
