"""The table reader, on made-up pages typed in a font of fixed width."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from historian_reports.tables import read_rows
from tests.support.typed_pages import page_of, read, sure


def limits(row):
    return row.reference_min, row.reference_max


@pytest.mark.parametrize(
    "text",
    [
        "Test      Result   Flag  Units   Reference Range\nGlucose   105      H     mg/dL   70-99",
        "Prueba    Referencia   Unidades   Resultado\nGlucose   70 - 99      mg/dL      105 H",
        "Wert    Einheit   Analyt    Min   Max\n105 ↑   mg/dL     Glucose   70    99",
        "STT  Xét nghiệm   Kết quả   CSBT     Đơn vị\n1    Glucose      105 Cao   70-99    mg/dL",
        "Glucose..........105H mg/dL (70 à 99)",
        "| Glucose | 105 | High | mg/dL | 70 to 99 |",
        "Glucose (mg/dL)    105 H    70–99",
        "Glucose: 105 mg/dL H [70 - 99]",
        "Glucose⁰¹     105 H    70-99 mg/dL",
        "Glucose\nMethod: hexokinase\nResult:   105 mg/dL H\nReference range: 70 - 99 mg/dL",
    ],
)
def test_one_result_reads_the_same_in_any_layout(text):
    [row] = read(text)
    assert (row.name, row.value, row.unit, row.flag) == ("Glucose", 105, "mg/dL", "high")
    assert limits(row) == (70, 99)
    assert row.standard_code
    assert not row.needs_review


def test_the_box_is_around_the_value():
    [row] = read("Sodium    140    mmol/L    135-145")
    assert row.box == pytest.approx((50 / 700, 53 / 800, 65 / 700, 62 / 800), abs=1e-4)


def test_values_and_units_stay_as_printed():
    rows = read("""
        Test              Result         Unit        Range
        CRP               <0.5           mg/L        <5.0
        eGFR              > 90           mL/min      >60
        ANA Titer         1:80                       <1:40
        HIV 1/2 Ab        Not Detected               Not Detected
        Platelets         250            x 10^9/L    150-400
        Base excess       -2.1           mmol/L      -2.0 - +3.0
        CA 125            12             U/mL        up to 35
        Frobnicase        7              U/L         5-40""")
    assert [(row.comparator, row.value, row.unit, *limits(row)) for row in rows] == [
        ("<", 0.5, "mg/L", None, 5),
        (">", 90, "mL/min", 60, None),
        (None, "1:80", None, None, None),
        (None, "Not Detected", None, None, None),
        (None, 250, "x 10^9/L", 150, 400),
        (None, -2.1, "mmol/L", -2, 3),
        (None, 12, "U/mL", None, 35),
        (None, 7, "U/L", 5, 40),
    ]
    assert not any(row.needs_review for row in rows)


@pytest.mark.parametrize(
    ("other", "printed", "meant"),
    [("4,1", "1,234", 1.234), ("4.1", "1,234", 1234), ("4,1", "1.234", 1234), ("4", "1 234", 1234)],
)
def test_the_whole_report_settles_the_decimal_mark(other, printed, meant):
    text = f"Potassium    {other}    mmol/L\nFerritin     {printed}    ng/mL"
    assert sure(text)[1] == ("Ferritin", meant)


def test_a_mark_that_nothing_settles_is_doubted():
    [row] = read("Ferritin     1,234    ng/mL    30-400")
    assert "thousands or decimals" in row.review_reasons[0]


def test_a_previous_result_is_never_taken_for_todays():
    assert sure("""
        Test          Previous   Result   Unit     Range
        Glucose       101        95       mg/dL    70-99
        Sodium        139                 mmol/L   135-145
        Calcium       9.1        Pending  mg/dL    8.5-10.2
        Urea                     30       mg/dL    15-40""") == [("Glucose", 95), ("Urea", 30)]


def test_todays_column_needs_no_heading_beside_one_of_earlier_results():
    rows = read("""
        HÉMATOLOGIE                   Valeurs de référence    Antériorités
                                                              12/01/2020
        Hématies ......  4,52 T/L     (4,00 à 5,20)           4,61
        Plaquettes ....               (150 à 400)             250""")
    assert [(row.name, row.value, row.needs_review) for row in rows] == [("Hématies", 4.52, False)]


def test_two_numbers_under_no_heading_are_doubted():
    rows = read(
        "Glucose    101    95     mg/dL    70-99\nSodium            140    mmol/L   135-145"
    )
    assert [row.needs_review for row in rows] == [True, True]


def test_a_header_holds_on_the_next_page():
    rows = read(
        "Test       Previous   Result   Unit\nGlucose    101        95       mg/dL",
        "Sodium     139        142      mmol/L",
    )
    assert [(row.value, row.page) for row in rows] == [(95, 1), (142, 2)]


def test_a_cumulative_report_gives_a_row_for_each_date():
    page = page_of("""
        Date          12/03/21   14/06/22   02/02/23
        Lab No        1234567    2345678    3456789     Units     Ref Range
        Potassium     4.1                   5.6 H       mmol/L    (3.5-5.2)""")
    rows = [(row.date_text, row.biomarker.value, row.biomarker.flag) for row in read_rows([page])]
    assert rows == [("12/03/21", 4.1, None), ("02/02/23", 5.6, "high")]


def test_the_dates_of_collection_and_printing_head_no_columns():
    page = page_of("""
        Collected     Reported
        12/03/21      14/03/21
        Potassium     4.1      mmol/L    3.5-5.2""")
    assert [row.date_text for row in read_rows([page])] == [None]


def test_a_title_is_no_header():
    text = "                    KẾT QUẢ XÉT NGHIỆM\nFerritin        32 µg/l    Nam: 30 - 400"
    assert sure(text) == [("Ferritin", 32)]


def test_panels_side_by_side_are_read_one_after_the_other():
    assert sure("""
        Glucose    4.9  mmol/L   3.9-5.5      Cholesterol    4.3  mmol/L   <5.2
        Urea       6.2  mmol/L   2.8-8.0      Triglycerides  1.1  mmol/L   <1.7
        Sodium     136  mmol/L   135-145""") == [
        ("Glucose", 4.9),
        ("Urea", 6.2),
        ("Sodium", 136),
        ("Cholesterol", 4.3),
        ("Triglycerides", 1.1),
    ]


def test_a_wrapped_name_is_joined_but_not_to_a_title_or_a_method():
    assert sure("""
        BLOOD INDICES
        Hematocrit           41     %       36-46
        MCV                  90     fL      80-100
        ~Calculated
        Mean Corpuscular     33     g/dL    32-36
        ~Hemoglobin
        ~Concentration
        Alanine
        ~Aminotransferase     20     U/L     <35""") == [
        ("Hematocrit", 41),
        ("MCV", 90),
        ("Mean Corpuscular Hemoglobin Concentration", 33),
        ("Alanine Aminotransferase", 20),
    ]


@pytest.mark.parametrize(
    "second",
    [
        "   4.89 mmol/l   (3.89 - 6.00)",
        "\n                    4.89 mmol/l   (3.89 - 6.00)",
        "\n...(Hexokinase)     4.89 mmol/l   (3.89 - 6.00)",
        "\nGlucose             4.89 mmol/l   (3.89 - 6.00)",
    ],
)
def test_of_two_units_the_first_is_kept(second):
    [row] = read("Glucose             0.88 g/l      (0.70 - 1.08)" + second)
    assert (row.value, row.unit, *limits(row), row.needs_review) == (0.88, "g/l", 0.7, 1.08, False)


def test_the_second_units_range_is_not_given_to_the_first():
    [row] = read("Neutrophiles    55,0 %    3,41 G/L    (1,50 - 7,00)")
    assert (row.value, *limits(row)) == (55, None, None)


@pytest.mark.parametrize(
    ("ranges", "person", "meant"),
    [
        (["M 3.5-7.2 F 2.6-6.0"], {"sex": "female"}, (2.6, 6.0)),
        (["Masculin: 3.5-7.2", "Féminin: 2.6-6.0"], {"sex": "male"}, (3.5, 7.2)),
        (["H: 3.5-7.2", "M: 2.6-6.0"], {"sex": "female"}, (2.6, 6.0)),
        (["3.5-7.2 (men)", "2.6-6.0 (women)"], {"sex": "female"}, (2.6, 6.0)),
        (["Male: 3.5-7.2", "Female: 2.6-6.0"], {}, (None, None)),
        (["Male: 3.5-7.2"], {"sex": "female"}, (None, None)),
        (["0-17 years: 2.0-5.5", "18-120 years: 3.5-7.2"], {"age": 17.9}, (2.0, 5.5)),
        (["0-17 years: 2.0-5.5", "18-120 years: 3.5-7.2"], {}, (None, None)),
        (["Desirable: <6.0", "High: >=6.0"], {}, (None, 6.0)),
        (["Follicular 3.5-12.5", "Luteal 1.7-7.7"], {"sex": "female"}, (None, None)),
    ],
)
def test_a_range_is_picked_only_where_it_is_the_persons(ranges, person, meant):
    [row] = read("Uric acid     5.0   mg/dL    " + ("\n" + " " * 29).join(ranges), **person)
    assert limits(row) == meant
    assert row.reference_text == " ".join(ranges)


def test_headings_comments_and_tables_that_explain_are_no_results():
    assert sure("""
        12 Example Road, Sampletown 12345      Phone: 555-0100
        Age        45 years        Weight      70 kg
        Patient ID   1234567       Collected   12/03/2021
        Test              Result    Unit      Range
        Glucose           5.6       mmol/L    3.9-6.0
        Interpretation:
        Normal            3.9 - 6.0
        Diabetes          >= 7.0    mmol/L
        Glucose above 7.0 mmol/L on 2 occasions suggests diabetes.
        Treatment goals
        LDL Cholesterol   <2.6      mmol/L
        Metformin 500 mg twice daily
        Page 1 of 2""") == [("Glucose", 5.6)]


def test_glucose_under_a_title_of_urine_is_not_blood_glucose():
    blood, urine = read("""
        Glucose     95          mg/dL    70-99
        URINALYSIS
        Glucose     Negative             Negative""")
    assert (blood.specimen, urine.specimen) == (None, "urine")
    assert blood.standard_code != urine.standard_code


@pytest.mark.parametrize("printed", ["41", "4.l", "O.9", "04", ".4"])
def test_a_number_that_ocr_may_have_spoilt_is_doubted(printed):
    [row] = read(f"Potassium    {printed}    mmol/L    3.5-5.1", scanned=True)
    assert row.needs_review


def test_a_faint_number_is_doubted_and_a_clear_one_is_not():
    page = page_of("Potassium02    4.1    mmol/I    3.5-5.1", scanned=True)
    faint = replace(page, words=[replace(word, confidence=0.7) for word in page.words])
    [clear], [unclear] = read_rows([page]), read_rows([faint])
    assert (clear.biomarker.name, clear.biomarker.unit) == ("Potassium", "mmol/l")
    assert (clear.biomarker.needs_review, unclear.biomarker.needs_review) == (False, True)


def test_a_dated_column_beside_the_result_is_an_earlier_one():
    assert sure("""
        Examen      Résultat   Unité    Normes       Résultat du 12/01/2020
        Glucose     0,95       g/L      0,7-1,1      1,02
        Urée                   g/L      0,1-0,5      0,31""") == [("Glucose", 0.95)]


def test_with_no_header_the_neighbours_tell_a_range_from_a_result():
    crp, _ = read("""
        CRP                 < 5.0       < 0.5   mg/L
        Rheumatoid factor   < 14        12      IU/mL
        GGT                 < 60                U/L""")
    assert (crp.comparator, crp.value, crp.reference_max) == ("<", 0.5, 5)


def test_spaces_line_up_a_range_and_do_not_join_it_to_the_result():
    rows = read("Platelets   174 150 to 400   10^9/L\nSodium      140    135   -   145   mmol/L")
    assert [(row.value, *limits(row)) for row in rows] == [(174, 150, 400), (140, 135, 145)]


def test_each_line_of_a_history_keeps_its_date():
    page = page_of("""
        Glucose
        Date          Result    Unit
        01/02/2020    95        mg/dL
        03/04/2021    99        mg/dL""")
    rows = [(row.biomarker.name, row.biomarker.value, row.date_text) for row in read_rows([page])]
    assert rows == [("Glucose", 95, "01/02/2020"), ("Glucose", 99, "03/04/2021")]


def test_a_blood_group_keeps_its_letter():
    [row] = read("Test           Result    Range\nBlood group    A POS\nSodium         140")[:1]
    assert (row.value, row.flag) == ("A POS", None)


JUMBLE = (
    "Glucose Sodium Test Result Result: Previous Range Unit Min Max 12/03/21 14/06/22 5 4,1 1.234 "
    "<5 > 9-3 3-9 (1-2) - mg/dL % H * | ... ⁰¹ ( ) : M: Negative 1:80 1O years ~ 1e999 ² 钠"
)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.lists(st.sampled_from([*JUMBLE.split(), *["  ", "     ", "\n"] * 5]), max_size=40),
    st.booleans(),
)
def test_any_jumble_of_words_gives_only_values_that_are_on_the_page(tokens, scanned):
    text = " ".join(tokens)
    for row in read(text, scanned=scanned):
        assert row.name.strip()
        assert row.box[0] < row.box[2]
        assert not isinstance(row.value, str) or row.value.split()[0] in text.replace("~", "")
