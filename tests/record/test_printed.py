import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from historian_contracts.events import Measured
from historian_record.printed import PrintedValue, flag_of, read_range, read_value, show_number


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("<0.3", (0.3, "<", None)),
        (">= 90", (90, ">=", None)),
        ("≤5", (5, "<=", None)),
        ("> OR = 60", (60, ">=", None)),
        ("less than 2 mg/L", (2, "<", "mg/L")),
        (" 5.4 mmol/L ", (5.4, None, "mmol/L")),
        ("5.2 x10^3/uL", (5.2, None, "x10^3/uL")),
        ("6.1%", (6.1, None, "%")),
        ("0", (0, None, None)),
        ("−2.5", (-2.5, None, None)),
        (".5", (0.5, None, None)),
        ("5,4", (5.4, None, None)),
        ("0,125", (0.125, None, None)),
        ("1.020", (1.02, None, None)),
        ("1,204.5", (1204.5, None, None)),
        ("1.204,5", (1204.5, None, None)),
        ("1,204,000", (1204000, None, None)),
        ("1,50,000", (150000, None, None)),
    ],
)
def test_a_number_is_read_with_its_comparator_and_unit(text, expected):
    assert read_value(text) == PrintedValue(*expected)


@pytest.mark.parametrize(
    "text",
    [
        *("1:80", "<1:40", "Negative", "2+", "1,204", "0-2", "120/80", "120/100", "1.2.3", ""),
        *("nan", "1e999", "5.4 see note", "1.1 H", "3.2 L", "2024-05-14", "5 10"),
    ],
)
def test_what_is_not_plainly_one_number_stays_text(text):
    assert read_value(text) == PrintedValue(text)


def test_a_known_decimal_mark_settles_a_comma():
    assert read_value("1,204", decimal=".").value == 1204
    assert read_value("1,204", decimal=",").value == 1.204
    assert read_value("1.204", decimal=",").value == 1204


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("3.5-5.1", (3.5, 5.1, None)),
        ("3.5 – 5.1 mmol/L", (3.5, 5.1, "mmol/L")),
        ("4% - 5.6%", (4, 5.6, "%")),
        ("(3,9-10,4)", (3.9, 10.4, None)),
        ("0,350-4,940", (0.35, 4.94, None)),
        ("-2 to 2", (-2, 2, None)),
        ("-3--1", (-3, -1, None)),
        ("<130", (None, 130, None)),
        (">40 mg/dL", (40, None, "mg/dL")),
        ("up to 5", (None, 5, None)),
        ("60 or more", (60, None, None)),
        ("Reference range: 0-99", (0, 99, None)),
    ],
)
def test_one_range_is_read(text, expected):
    found = read_range(text)
    assert (found.low, found.high, found.unit) == expected


@pytest.mark.parametrize(
    "text",
    ["M: 13-17, F: 12-15", "13-17 12-15", "<100 optimal, 100-129 near", "5-3", "Negative", "5", ""],
)
def test_anything_but_one_range_is_none(text):
    assert read_range(text) is None


@pytest.mark.parametrize(
    ("value", "reference", "flag"),
    [
        ("141", "<130", "high"),
        ("130", "<130", "high"),
        ("130", "0-130", "normal"),
        ("0", "1-5", "low"),
        ("<0.3", "<5", "normal"),
        ("<5", "<5", "normal"),
        ("<0.3", "0-5", "normal"),
        ("<3", "3-10", "low"),
        ("<=3", "3-10", None),
        ("<3", "1-5", None),
        ("<10", "<5", None),
        (">60", ">60", "normal"),
        (">60", "60-120", None),
        (">100", "0-100", "high"),
        ("Negative", "negative", "normal"),
        ("Trace", "Negative", None),
        ("141", None, None),
        ("4 mmol/L", "70-99 mg/dL", None),
        ("4 mg/L", "<0.5 mg/dL", "normal"),
    ],
)
def test_a_flag_is_given_only_where_the_results_own_range_decides(value, reference, flag):
    assert flag_of(Measured(value=value, reference_text=reference)) == flag


def test_the_sources_flag_wins_over_its_range():
    assert flag_of(Measured(value=141, reference_max=130)) == "high"
    assert flag_of(Measured(value=141, reference_max=130, flag="normal")) == "normal"


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        (6.25, "6.25"),
        (0.004, "0.004"),
        (1204.0, "1204"),
        (141.0, "141"),
        (1.025, "1.025"),
        (183.72, "183.7"),
        (6.1349, "6.13"),
        (92.43817, "92.4"),
        (6.134912345678, "6.13"),
        (183.72345678901, "183.7"),
        (99.99999123, "100"),
        (8412.3456, "8412"),
        (1234567.0, "1234567"),
        (0.1 + 0.2, "0.3"),
        (1.23456789e-7, "0.000000123"),
        (-2.586318, "-2.59"),
        (-0.0, "0"),
    ],
)
def test_a_number_is_shown_as_printed_or_rounded_for_people(value, shown):
    assert show_number(value) == shown


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.floats(allow_nan=False, allow_infinity=False, min_value=-1e300, max_value=1e300))
def test_a_shown_number_has_no_exponent_and_stays_within_half_a_percent(value):
    shown = show_number(value)
    assert set(shown) <= set("-.0123456789")
    assert float(shown) == pytest.approx(value, rel=0.005)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text("0123456789.,'-<>= e%/L", max_size=12))
def test_any_text_reads_as_a_number_or_as_itself(text):
    value, limits = read_value(text).value, read_range(text)
    assert isinstance(value, float) or value == text.strip()
    assert limits is None or limits.low is None or limits.high is None or limits.low <= limits.high
