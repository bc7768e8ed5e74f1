from importlib.resources import files

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from historian_record.dosing import dose_of
from historian_record.drugs import drug_mentions, ingredient_of, is_drug

HUMULIN = (
    "insulin human, isophane 70 UNT/ML / Regular Insulin, Human 30 UNT/ML "
    "Injectable Suspension [Humulin]"
)


@pytest.mark.parametrize(
    ("name", "ingredient"),
    [
        ("24 HR Metformin hydrochloride 500 MG Extended Release Oral Tablet", "metformin"),
        (
            "Acetaminophen 325 MG / HYDROcodone Bitartrate 7.5 MG Oral Tablet",
            "acetaminophen / hydrocodone",
        ),
        ("Hydrocodone-Acetaminophen 5-325 mg", "acetaminophen / hydrocodone"),
        (HUMULIN, "insulin isophane / insulin regular"),
        ("Humulin 70/30 KwikPen", "insulin isophane / insulin regular"),
        ("Camila 28 Day Pack", "norethindrone"),
        ("Lipitor 20mg", "atorvastatin"),
        ("Lipitor20mg", "atorvastatin"),
        ("Atorvastatin calcium (Lipitor) 40 mg", "atorvastatin"),
        ("Paracétamol 1 g", "acetaminophen"),
        ("Alendronic acid 10 MG Oral Tablet", "alendronate"),
        ("Lisinopril/HCTZ 20/12.5 mg", "hydrochlorothiazide / lisinopril"),
        ("Vitamin D3 2,000 IU", "vitamin d"),
        ("Vitamin B-12 1000 mcg", "vitamin b12"),
        ("Vitamin B12-1000 mcg", "vitamin b12"),
        ("Calcium + Vitamin D3", "calcium / vitamin d"),
        ("Sodium valproate", "valproate"),
        ("heparin sodium, porcine", "heparin"),
        ("Sodium Chloride 9 MG/ML Injectable Solution", "sodium chloride"),
        ("NDA020503 200 ACTUAT Albuterol 0.09 MG/ACTUAT Metered Dose Inhaler", "albuterol"),
        ("Insulin (Lantus)", "insulin glargine"),
        ("Newbrand (metformin) 500 mg", "metformin"),
        ("Lisinopril for blood pressure", "lisinopril"),
        ("Metformin 500 twice daily", "metformin"),
        ("Ibuprofen 200mg with food", "ibuprofen"),
        ("Magnesium glycinate 200 mg", "magnesium glycinate"),
        ("Zorbatrex hydrochloride 12.5 MG Oral Wafer", "zorbatrex"),
        ("Losartan 50 mg / Zorbatrex 5 mg", "losartan / zorbatrex"),
    ],
)
def test_a_name_resolves_to_its_ingredient(name, ingredient):
    assert ingredient_of(name) == ingredient


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("hydroxyzine", "hydralazine"),
        ("prednisone", "prednisolone"),
        ("citalopram", "escitalopram"),
        ("omeprazole", "esomeprazole"),
        ("Celexa", "Celebrex"),
        ("estradiol", "ethinyl estradiol"),
        ("insulin glargine", "insulin lispro"),
        ("insulin icodec", "insulin efsitora"),
        ("vitamin B1", "vitamin B12"),
        ("vitamin D2", "vitamin D3"),
        ("potassium citrate", "potassium chloride"),
        ("sodium citrate", "sodium phosphate"),
        ("isosorbide mononitrate", "isosorbide dinitrate"),
        ("BPC-157", "BPC-158"),
    ],
)
def test_look_alikes_stay_apart(one, other):
    assert ingredient_of(one) != ingredient_of(other)
    assert not is_drug(one, other)


@pytest.mark.parametrize(
    ("query", "recorded"),
    [
        ("amoxicillin", "Co-amoxiclav 625 mg"),
        ("Augmentin", "Amoxicillin 250 MG / Clavulanate 125 MG Oral Tablet"),
        ("ferrous", "ferrous sulfate 325 MG Oral Tablet"),
        ("iron", "ferrous sulfate 325 MG Oral Tablet"),
        ("alendronic", "Alendronic acid 10 MG Oral Tablet"),
        ("penicillin", "Penicillin V Potassium 500 MG Oral Tablet"),
        ("insulin", HUMULIN),
        ("insulin", "Lantus"),
        ("Humulin", HUMULIN),
        ("statins", "Crestor 10 mg"),
        ("my statin", "cerivastatin"),
        ("blood pressure meds", "Hydrochlorothiazide 25 MG"),
        ("blood thinner", "Eliquis"),
        ("birth control pills", "Errin 28 Day Pack"),
        ("painkillers", "Percocet"),
        ("vitamin D", "ergocalciferol 50,000 IU"),
        ("magnesium", "Magnesium glycinate"),
        ("zorbatrex", "Zorbatrex 5 mg"),
    ],
)
def test_a_drug_is_found_by_brand_part_or_class(query, recorded):
    assert is_drug(query, recorded)


@pytest.mark.parametrize(
    ("query", "recorded"),
    [
        ("statin", "Nystatin cream"),
        ("potassium", "Losartan potassium 50 mg"),
        ("calcium", "Atorvastatin calcium"),
        ("Augmentin", "Amoxicillin 500 mg"),
        ("hydrochloride", "Metformin hydrochloride"),
        ("antibiotic", "Metformin"),
        ("", "Metformin"),
        ("500", "Metformin 500 mg"),
    ],
)
def test_a_salt_or_a_similar_word_is_not_the_drug(query, recorded):
    assert not is_drug(query, recorded)


def test_mentions_give_the_longest_name_and_its_place():
    text = "Was my HCT low on Lipitor, insulin glargine or blood pressure meds?"
    assert [(text[m.start : m.end], m.name) for m in drug_mentions(text)] == [
        ("Lipitor", "atorvastatin"),
        ("insulin glargine", "insulin glargine"),
        ("blood pressure meds", "blood pressure medication"),
    ]


def test_every_listed_name_resolves_to_the_drug_it_is_listed_under():
    data = yaml.safe_load((files("historian_record") / "data/drugs.yaml").read_text("utf-8"))
    drugs = [item for entry in data["classes"].values() for item in entry.get("drugs", {}).items()]
    assert len(dict(drugs)) == len(drugs) > 300
    wrong = [
        name
        for drug, others in drugs
        for name in [drug, *others]
        if ingredient_of(f"{name} 10 mg tablet") != drug
    ]
    assert wrong == []


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text("ab mgx0123.,/-()[]%½²µ\n", min_size=1).filter(str.strip))
def test_any_name_has_an_ingredient_and_a_dose(name):
    assert ingredient_of(name)
    assert dose_of(name, name, name).matches(dose_of(name, name, name))
