import subprocess
import sys
from pathlib import Path

import pytest

from historian_contracts.events import Measured
from historian_record.catalogue import identify, mentions
from historian_record.data_files import data_files, read_data
from historian_record.marker_names import known_words
from historian_record.marker_words import words_of
from historian_record.markers import all_markers
from historian_record.printed import PrintedValue, flag_of, read_range, read_value
from historian_record.reader import Label
from historian_record.units import convert, is_unit, unit_key

LINES = Path(__file__).with_name("printed_names.txt").read_text(encoding="utf-8").splitlines()


def code_of(name, unit=None, specimen=None):
    marker = identify(Label(name, None, unit, specimen))
    return marker.code if marker else ""


@pytest.mark.parametrize("line", LINES[1:])
def test_a_printed_name_finds_its_own_marker_or_none(line):
    name, unit, code = line.split("|")
    assert code_of(name, unit or None) == code


def test_every_translation_is_into_words_of_the_catalogue():
    files = [read_data("languages", file) for file in data_files("languages")]
    english = {word for data in files for text in data["words"] for word in words_of(text)}
    assert english - known_words() == {"unclear", "fluid"}


@pytest.mark.parametrize(
    ("specimen", "code"),
    [("Orina", "urine_glucose"), ("Suero", "glucose"), ("LCR", "csf_glucose"), ("Punktat", "")],
)
def test_a_specimen_counts_in_any_language(specimen, code):
    assert code_of("Glucose", "mg/dL", specimen) == code


def test_a_translated_name_is_not_found_in_a_sentence():
    assert mentions("my fer, hierro, ure, gr, clo and kali levels, and the PCR result") == []


def test_an_english_name_never_loads_the_translations():
    script = (
        "from historian_record import catalogue, marker_languages as m, reader;"
        "catalogue.identify(reader.Label('Glucose', None, 'mg/dL'));"
        "print(m._languages.cache_info().currsize)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "0\n"


@pytest.mark.parametrize(
    "spellings",
    [
        "10^9/L|Giga/l|Tsd./µl|10^3/mmc|miles/µL|x1.000/µl|109/L",
        "10^12/L|Tera/l|Mio/µl|milhões/mm³|millones/mm3|triệu/mm3",
        "IU/L|UI/L|U.I./l|I.E./l",
        "mm/h|mm/1ère heure|mm/1.Std|mm/1ª hora|mm à la 1ère heure",
        "fL|µ3|µ³",
        "g/dL|gr/dl|gr%",
    ],
)
def test_national_spellings_of_a_unit_share_a_key(spellings):
    assert all(map(is_unit, spellings.split("|")))
    assert len(set(map(unit_key, spellings.split("|")))) == 1


def test_a_word_that_needs_a_slash_is_no_unit_alone():
    assert not any(map(is_unit, ["hora", "Tag", "gr", "E", "mil"]))


@pytest.mark.parametrize(
    ("code", "per_microlitre"),
    [("platelets", 1000), ("rbc", 1000000), ("reticulocytes_absolute", None), (None, None)],
)
def test_the_marker_says_whether_mil_is_a_thousand_or_a_million(code, per_microlitre):
    assert convert(1, "mil/mm³", "/µL", all_markers().get(code)) == per_microlitre


@pytest.mark.parametrize(
    ("text", "bounds"),
    [
        ("de 3,5 à 5,1", (3.5, 5.1)),
        ("3 a 5 mg/dL", (3, 5)),
        ("entre 3 y 5", (3, 5)),
        ("từ 3 đến 5", (3, 5)),
        ("Até 5,0", (None, 5)),
        ("jusqu’à 5", (None, 5)),
        ("Inf. à 0,50", (None, 0.5)),
        ("fino a 40", (None, 40)),
        ("60 ou mais", (60, None)),
        ("1 500 à 7 000", (1500, 7000)),
        ("18 a 60 anos", None),
    ],
)
def test_a_range_is_read_in_any_language(text, bounds):
    found = read_range(text)
    assert (found and (found.low, found.high)) == bounds


def test_a_value_may_have_a_worded_sign_or_spaced_thousands():
    assert read_value("inférieur à 0,5") == PrintedValue(0.5, "<")
    assert read_value("150 000").value == 150000
    assert read_value("95 100").value == "95 100"


@pytest.mark.parametrize(
    ("value", "reference", "flag"),
    [
        ("Âm tính", "Negative", "normal"),
        ("nicht nachweisbar", "neg.", "normal"),
        ("Positivo", "Non rilevato", "abnormal"),
        ("Négatif", "Positif", None),
        ("Tracce", "Assente", None),
    ],
)
def test_a_result_in_words_is_flagged_by_its_meaning(value, reference, flag):
    assert flag_of(Measured(value=value, reference_text=reference)) == flag
