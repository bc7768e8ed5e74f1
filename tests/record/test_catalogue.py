from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from historian_record.catalogue import identify, markers_named, mentions, series_key
from historian_record.markers import all_groups, all_markers, is_loinc
from historian_record.reader import Label
from historian_record.units import convert, is_unit

MARKERS = list(all_markers().values())


def code_of(name, unit=None, loinc=None, specimen=None):
    marker = identify(Label(name, loinc, unit, specimen))
    return marker and marker.code


def codes(name):
    return [marker.code for marker in markers_named(name)]


def mentioned(text):
    return ["+".join(marker.code for marker in found.markers) for found in mentions(text)]


def test_the_catalogue_holds_at_least_230_markers():
    assert len(MARKERS) >= 230


def test_the_check_digit_catches_a_slip():
    assert is_loinc("2093-3")
    assert not any(map(is_loinc, ["2093-4", "2039-3", "2093", "LP15493-7", ""]))


def test_every_loinc_code_has_its_check_digit_and_one_marker():
    counts = Counter(code for marker in MARKERS for code in marker.loinc)
    assert [code for code, count in counts.items() if count > 1 or not is_loinc(code)] == []


def test_every_name_and_code_means_its_own_marker_alone():
    assert [
        (marker.code, name)
        for marker in MARKERS
        for name in (marker.code, marker.name, *marker.names, *marker.loinc)
        if markers_named(name) != (marker,)
    ] == []


def test_every_name_identifies_a_result_in_the_usual_unit():
    assert [
        (marker.code, name)
        for marker in MARKERS
        for name, unit in (
            *((name, marker.unit) for name in (marker.name, *marker.names)),
            *((name, unit) for name, units in marker.names_by_unit for unit in units),
        )
        if code_of(name, unit) != marker.code
    ] == []


def test_a_shared_name_is_declared_by_each_marker_that_shares_it():
    for name in {name for marker in MARKERS for name in marker.shared_names}:
        sharing = tuple(marker for marker in MARKERS if name in marker.shared_names)
        assert len(sharing) > 1
        assert markers_named(name) == sharing


def test_every_name_is_found_in_a_sentence():
    named = [(name, (marker,)) for marker in MARKERS for name in (marker.name, *marker.names)]
    named += [(name, group.markers) for group in all_groups() for name in group.names]
    assert [
        name
        for name, markers in named
        if [found.markers for found in mentions(f"What was my {name} last year?")] != [markers]
    ] == []


def test_every_unit_in_the_catalogue_is_known_and_every_factor_applies():
    for marker in MARKERS:
        assert marker.unit is None or is_unit(marker.unit), marker.code
        assert marker.kind_of is None or marker.kind_of in all_markers()
        for unit, _ in marker.factors:
            assert convert(1, unit, marker.unit, marker) is not None, marker.code


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("LDL Chol Calc (NIH)", "ldl"),
        ("L.D.L. Cholestérol calculé", "ldl"),
        ("Cholesterol in LDL [Mass/volume] in Serum or Plasma by Direct assay", "ldl"),
        ("VLDL Cholesterol Cal", "vldl"),
        ("Cholesterol, Total", "total_cholesterol"),
        ("CHOLESTEROL, HDL", "hdl"),
        ("Non-HDL Cholesterol", "non_hdl"),
        ("Cholesterol/HDL", "cholesterol_hdl_ratio"),
        ("LDL-C:HDL-C", "ldl_hdl_ratio"),
        ("Glucose [Mass/volume] in Blood", "glucose"),
        ("Glucose, Urine", "urine_glucose"),
        ("Glucose, CSF", "csf_glucose"),
        ("Glucose 2 hr", "glucose_2_hour"),
        ("Glucose, non-fasting", "random_glucose"),
        ("Estimated Average Glucose", "estimated_average_glucose"),
        ("Haemoglobin", "hemoglobin"),
        ("Hemoglobin (HB/Hgb)", "hemoglobin"),
        ("Hämoglobin", "hemoglobin"),
        ("Hemoglobin A1c/Hemoglobin.total in Blood", "hba1c"),
        ("Mean Cell Hemoglobin (MCH)", "mch"),
        ("Mean Cell Hb Conc (MCHC)", "mchc"),
        ("T4,Free(Direct)", "free_t4"),
        ("Thyroxine (T4)", "total_t4"),
        ("TSH w/reflex to FT4", "tsh"),
        ("Testosterone, Free", "free_testosterone"),
        ("PSA, Free", "free_psa"),
        ("Prostate Specific Ag", "psa"),
        ("C-Reactive Protein, Cardiac", "hs_crp"),
        ("hsCRP", "hs_crp"),
        ("C-Reactive Protein, Quant", "crp"),
        ("Bilirubin, Direct", "direct_bilirubin"),
        ("VITAMIN D,25-OH,TOTAL,IA", "vitamin_d"),
        ("Vitamin D, 1,25-Dihydroxy", "calcitriol"),
        ("Blood Urea Nitrogen", "bun"),
        ("Blood Urea", "urea"),
        ("DHEAS", "dhea_s"),
        ("DHEA", "dhea"),
        ("ALT/SGPT", "alt"),
        ("S-Ferritin", "ferritin"),
        ("U-Albumin", "urine_albumin"),
        ("Resting heart rate (bpm)", "resting_heart_rate"),
    ],
)
def test_a_printed_name_finds_its_marker(name, code):
    assert code_of(name) == code


@pytest.mark.parametrize(
    "name",
    [
        "HDL/LDL",
        "HDL cholesterol/Cholesterol",
        "Sodium/Potassium",
        "HDL 2",
        "Glucose 3 hour",
        "Glucose tolerance test",
        "Glucose, pleural fluid",
        "Amylase, urine",
        "Creatine",
        "Hemoglobin A",
        "Cortisol, saliva",
        "Resting Heart Rate Score",
        "Birth weight",
        "Cholestrol",
        "Blood pressure",
        "Lipid panel",
        "Total",
    ],
)
def test_a_near_name_is_outside_the_catalogue(name):
    assert code_of(name) is None


@pytest.mark.parametrize(
    ("name", "unit", "code"),
    [
        ("Neutrophils", "%", "neutrophils_percent"),
        ("Neutrophils", "x10E3/uL", "neutrophils_absolute"),
        ("Neutrophils", "G/L", "neutrophils_absolute"),
        ("Neutrophils", None, None),
        ("RDW", "fL", "rdw_sd"),
        ("RDW", "%", "rdw_cv"),
        ("Protein", "g/dL", "total_protein"),
        ("Protein", "mg/dL", None),
        ("LDL", "nmol/L", "ldl_particles"),
        ("WBC", "/HPF", "urine_wbc"),
        ("Sodium", "mg", None),
        ("Calcium", "mg/24 h", None),
        ("Free PSA", "%", "free_psa_percent"),
    ],
)
def test_the_unit_decides_what_the_name_leaves_open(name, unit, code):
    assert code_of(name, unit) == code


@pytest.mark.parametrize(
    ("specimen", "code"),
    [
        ("Urine", "urine_glucose"),
        ("Cerebrospinal fluid", "csf_glucose"),
        ("Pleural fluid", None),
        ("Venous blood specimen", "glucose"),
        ("Gold top", "glucose"),
    ],
)
def test_the_specimen_keeps_glucoses_apart(specimen, code):
    assert code_of("Glucose", "mg/dL", specimen=specimen) == code


def test_a_known_code_wins_over_the_name():
    assert code_of("Glucose", "mg/dL", "5792-7") == "urine_glucose"
    assert code_of("Cholesterol", "mg/dL", "18262-6") == "ldl"


def test_a_name_may_say_more_than_its_code():
    assert code_of("Glucose, fasting", "mg/dL", "2345-7") == "fasting_glucose"
    assert code_of("RDW", "%", "21000-5") == "rdw_cv"


def test_under_an_unknown_code_a_name_counts_only_where_it_cannot_mislead():
    body_fluid_glucose = "2344-0"
    assert code_of("Glucose", "mg/dL", body_fluid_glucose) is None
    assert code_of("Ferritin", "ng/mL", "24373-3") == "ferritin"
    assert code_of("Ferritin", "%", "24373-3") is None
    assert code_of("Glucose", "mg/dL", "a local code") == "glucose"


def test_a_namesake_outside_the_catalogue_has_a_series_of_its_own():
    labels = [
        Label("Glucose", None, "mg/dL"),
        Label("Glucose", "2344-0", "mg/dL"),
        Label("Glucose", None, "mg/dL", "Pleural fluid"),
    ]
    assert len(set(map(series_key, labels))) == 3


def test_outside_the_catalogue_only_case_spacing_and_punctuation_are_ignored():
    assert series_key(Label("Zonulin, Family-Peptide")) == series_key(
        Label("zonulin familypeptide")
    )
    names = ["CD19+", "CD19-", "CD19 %", "CD19 #", "Band 1.5", "Band 15", "血糖", "血压"]
    assert len({series_key(Label(name)) for name in names}) == len(names)


def test_a_person_may_ask_by_a_lay_name_a_code_or_a_group():
    assert codes("bad cholesterol") == codes("13457-7") == ["ldl"]
    assert codes("cholesterol") == ["total_cholesterol"]
    assert codes("BP") == ["systolic", "diastolic"]
    assert {"ldl", "hdl", "triglycerides"} <= set(codes("lipid panel"))
    assert codes("neutrophils") == ["neutrophils_absolute", "neutrophils_percent"]
    assert codes("unobtainium") == codes("") == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("What's my K?", ["potassium"]),
        ("ast and alt please", ["ast", "alt"]),
        ("Na and K", ["sodium", "potassium"]),
        ("my mg level", ["magnesium"]),
        ("I take 5 mg, or 10 Mg", []),
        ("WHAT IS MY LDL IN MG/DL", ["ldl"]),
        ("I waited an hour, then 2 hrs", []),
        ("I sat with Dr. Ana Lee", []),
        ("what are the next steps", []),
        ("did it lead to a fall", []),
        ("is a vitamin good", []),
        ("vitamin D3 5000 IU", []),
        ("an A1c of 6", ["hba1c"]),
        ("my vitamin D's trend", ["vitamin_d"]),
        ("cholesterol, HDL and LDL", ["total_cholesterol", "hdl", "ldl"]),
        ("cholesterol or HDL", ["total_cholesterol", "hdl"]),
        ("is my cholesterol good?", ["total_cholesterol"]),
        ("is my cholesterol bad?", ["total_cholesterol"]),
        ("my average glucose since 2020", ["glucose"]),
        ("my glucose 2 hours ago", ["glucose"]),
        ("CRP vs hs-CRP", ["crp", "hs_crp"]),
        ("is my blood pressure high", ["systolic+diastolic"]),
        ("potassium in my urine", ["urine_potassium"]),
        ("LDL particle size", ["ldl_size"]),
        ("the ratio of LDL to HDL", ["ldl_hdl_ratio"]),
        ("LDL/HDL ratio", ["ldl_hdl_ratio"]),
        ("HDL/LDL ratio", []),
        ("iron to zinc ratio", []),
        ("HDL particle size", []),
        ("amylase in the urine", []),
        ("3 hour glucose", []),
        ("glucose tolerance test", []),
        ("show 2093-3", ["total_cholesterol"]),
    ],
)
def test_a_sentence_names_only_the_markers_that_it_means(text, expected):
    assert mentioned(text) == expected


@pytest.mark.parametrize(
    ("typo", "code"),
    [
        ("cholestrol", "total_cholesterol"),
        ("triglicerides", "triglycerides"),
        ("hemoglobbin", "hemoglobin"),
        ("wieght", "weight"),
    ],
)
def test_an_obvious_typo_is_mended_and_marked(typo, code):
    text = f"¿my {typo} now"
    (found,) = mentions(text)
    assert (text[found.start : found.end], found.markers[0].code, found.exact) == (
        typo,
        code,
        False,
    )


@pytest.mark.parametrize("word", ["creatine", "cortisone", "inulin", "transferring", "sedate"])
def test_a_real_word_is_never_mended_into_a_marker(word):
    assert mentions(f"my {word} level") == []


PIECES = ["LDL", "urine", "/", "ratio", "to", "K", "5", "İ", "e\u0301", "%", ",", "(", "A1c", "🙂"]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=12).map(" ".join))
def test_mentions_lie_in_the_text_in_order_and_never_overlap(text):
    end = 0
    for found in mentions(text):
        assert end <= found.start < found.end <= len(text)
        assert found.markers
        end = found.end
    assert isinstance(series_key(Label(text, text, text, text)), str)
