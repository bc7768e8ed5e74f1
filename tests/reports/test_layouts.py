"""Layouts of portals and of other countries, on made-up pages typed in a font of fixed width."""

import pytest

from historian_record.units import is_unit
from tests.support.typed_pages import read, sure


def results(text):
    return [(r.name, r.value, r.unit, r.reference_min, r.reference_max) for r in read(text)]


@pytest.mark.parametrize(
    "text",
    [
        "Iron\nNormal range: 50 - 150 ug/dL\n\n     42 Low\n\n  50      150",
        "Iron\nNormal range: 50 - 150 ug/dL\nValue\n42",
        "Iron\n42 ug/dL         Reference Value\nLow              50-150",
        "Iron\nMétodo: ferrozina\nRESULTADO      VALORES DE REFERÊNCIA\n42 ug/dL       50 a 150",
        "Iron\nRESULTADO: 42 ug/dL\n\nVALOR DE REFERÊNCIA: DE 50 A 150 ug/dL",
        "Iron       42 ug/dL\nMaterial: soro\nValor de referência: 50 a 150",
        "Test Name:   Iron\nResult:      42\nUnits:       ug/dL\nReference Range:  (50-150)",
        "Component            2 d ago    1 yr ago\nIron                 42         77\n"
        "50 - 150 ug/dL",
        "Test     Value    Range\nIron     42       50 - 150\n                  ug/dL",
        "Iron (XE2q5) 42 ug/dL [50 - 150]; Below low reference limit",
        "Iron: L   42   ug/dL   (50-150)",
        "Analyse   Ergebnis   Einheit   Referenz\nIron      42-        ug/dL     50 - 150",
    ],
)
def test_a_card_a_block_and_a_row_read_the_same(text):
    assert results(text) == [("Iron", 42, "ug/dL", 50, 150)]
    assert sure(text) == [("Iron", 42)]


def test_cards_side_by_side_keep_their_own_results():
    assert sure("""
        Cholesterol                      Glucose
        Normal range: <200 mg/dL         Normal range: 70 - 99 mg/dL
               182                                   104 High
                  200                       70    99
    """) == [("Cholesterol", 182), ("Glucose", 104)]


def test_the_mark_on_a_cards_bar_is_never_a_sure_result():
    assert sure("Cholesterol\nNormal range: <200 mg/dL\n\n          200") == []


def test_an_age_is_no_result_where_a_column_stands_before_it():
    assert ("Iron", 77) not in sure("""
        Component    Range            08:14      1 yr ago
        Iron         50 - 150 ug/dL   42         77
    """)


def wrapped(first, second, figures):
    return read(f"""
        Sodium                           140    mmol/L   135-145
        Potassium                        4.1    mmol/L   3.5-5.1
        {first:33}{figures}
        {second}
    """)[-1]


def test_a_name_goes_on_in_words_that_begin_no_name():
    row = wrapped("MEAN CORPUSCULAR HEMOGLOBIN", "CONCENTRATION (MCHC)", "33   g/dL   32-36")
    assert (row.standard_code, row.needs_review) == ("mchc", False)


def test_a_name_goes_on_to_its_footnote():
    row = wrapped("Testosterone, Free and Weakly", "Held 02", "12   %   9-46")
    assert row.name == "Testosterone, Free and Weakly Held"


def test_a_name_that_the_next_line_would_change_is_doubted():
    row = wrapped("Cholesterol", "Non-HDL", "131   mg/dL   <130")
    assert (row.name, row.needs_review) == ("Cholesterol Non-HDL", True)


@pytest.mark.parametrize(
    "line",
    [
        "soit en unités IFCC    38      mmol/mol   20 - 42",
        "We advise vitamin D 25 mcg daily",
        "TSH     T3     T4      Conditions",
    ],
)
def test_a_restatement_advice_or_a_heading_is_no_result(line):
    assert results(f"""
        Test                   Result  Unit       Range
        HbA1c                  5.6     %          4.0 - 6.0
        {line}
    """) == [("HbA1c", 5.6, "%", 4, 6)]


def test_white_cells_above_a_differential_are_their_count():
    assert sure("""
        Leucocytes     100 %     6540 /µL    4000 - 10000
        Neutrophils     56 %     3662 /µL    1800 - 7800
        Platelets              231000 /µL    150000 - 450000
    """) == [("Leucocytes", 6540), ("Neutrophils", 56), ("Platelets", 231000)]


def test_with_no_other_mark_on_the_page_cells_are_counted_in_thousands():
    [row] = results("Piastrine    245.000    /mmc    150.000 - 450.000")
    assert row == ("Piastrine", 245000, "/mmc", 150000, 450000)


def test_two_ranges_side_by_side_make_no_thousands():
    [row] = read("Triglycerides    162   mg/dL   <150    150-199")
    assert row.reference_max in (None, 150)


@pytest.mark.parametrize("printed", ["- 35", "-35"])
def test_a_range_may_leave_out_its_lower_limit(printed):
    text = f"Analyse   Ergebnis   Einheit   Referenz\nGPT       24         U/l       {printed}"
    assert results(text) == [("GPT", 24, "U/l", None, 35)]


def test_blood_group_a_is_no_flag():
    assert results("Test           Result    Range\nABO Grouping   A")[0][:2] == (
        "ABO Grouping",
        "A",
    )


def test_a_title_among_the_headings_names_the_specimen():
    [row] = read("URINALYSIS     Result      Reference\nGlucose        Negative    Negative")
    assert row.specimen == "urine"


@pytest.mark.parametrize("unit", ["mm at 1 hr", "% of total Hgb"])
def test_a_unit_of_several_words_is_kept_whole(unit):
    assert read(f"Reading    5.8    {unit}    0-14")[0].unit == unit


def test_a_ratio_of_hormones_is_no_unit():
    assert not is_unit("Pg/E2")
    assert is_unit("x E9/L")


def test_a_letter_that_the_font_lacks_does_not_lose_the_report():
    assert results("Gluc\0se    105    mg/dL    70-99") == [("Gluc\ufffdse", 105, "mg/dL", 70, 99)]


def test_a_name_in_capitals_does_not_end_on_a_joining_word():
    row = wrapped("HORMONA ESTIMULANTE DEL", "TIROIDES", "2.87   uUI/mL   0.27-4.2")
    assert row.name == "HORMONA ESTIMULANTE DEL TIROIDES"


def test_the_panel_before_a_name_is_not_the_name():
    assert sure("""
        Date         Panel   Observation   Value   Unit    Range
        08/15/2024   CMP     glucose       97      mg/dL   70-99
    """) == [("glucose", 97)]


def test_a_second_panel_is_found_by_names_in_another_language():
    assert sure("""
        ALT    54   U/L   0-45      Ácido úrico   5.1   mg/dL   3.5-7.2
        AST    15   U/L   0-40      Hierro        80    µg/dL   60-170
    """) == [("ALT", 54), ("AST", 15), ("Ácido úrico", 5.1), ("Hierro", 80)]


def test_a_range_close_behind_the_previous_result_keeps_its_unit():
    assert results("""
        Test     Result     Previous Reference
        MCHC     350             352 315 - 360 g/L
    """) == [("MCHC", 350, "g/L", 315, 360)]


def test_a_dated_title_is_no_part_of_the_headings_below_it():
    assert sure("""
        Results   Collection date 08/15/2024
        Date         Panel     Observation     Value   Unit    Range
        08/15/2024   CMP       glucose         97      mg/dL   70-99
    """) == [("glucose", 97)]
