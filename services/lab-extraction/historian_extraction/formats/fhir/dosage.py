"""How much of a drug is taken at a time. Where that is in doubt, the words stay as written."""

import re

from historian_extraction.formats.fhir.elements import Json, at, joined, line, many, one, show, word
from historian_extraction.formats.fhir.timing import frequency_of
from historian_extraction.formats.fhir.values import number_in
from historian_extraction.formats.fhir.vocabulary import vocabulary
from historian_record.dosing import has_several_doses

_STRENGTH = re.compile(r"(?<![\w.,/-])(\d+(?:\.\d+)?) ?([a-zµμ]+)\b", re.IGNORECASE)
# A slash, a plus or "and" marks a concentration or a second ingredient.
_NOT_ONE_STRENGTH = re.compile(r"[/+%&]|\b(and|with|per|plus|pack|kit)\b", re.IGNORECASE)
_HARMLESS_NUMBER = re.compile(r"\b\d+ ?(hr|hour)s?\b|\b[a-z]-?\d{1,2}\b", re.IGNORECASE)


def instructions_text(instructions: list[Json]) -> str | None:
    return joined(
        line(each.get("text")) or line(each.get("patientInstruction")) for each in instructions
    )


def dosage_of(instructions: list[Json], name: str, product: Json) -> str | None:
    doses = [_dose(each, name, product) for each in instructions]
    # A taper written in one instruction has only its first step as the quantity.
    if len(instructions) == 1 and has_several_doses(instructions_text(instructions) or ""):
        return instructions_text(instructions)
    if len(set(doses)) == 1 and doses[0]:
        return doses[0]
    if len(instructions) > 1 and all(doses) and not all(each.get("text") for each in instructions):
        steps = zip(doses, instructions, strict=True)
        return joined(joined([dose, frequency_of([each])], " ") for dose, each in steps)
    return instructions_text(instructions)


def _dose(instruction: Json, name: str, product: Json) -> str | None:
    rates = many(instruction.get("doseAndRate")) or [instruction]
    ordered = next((each for each in rates if "ordered" in str(each.get("type")).lower()), rates[0])
    if span := one(ordered.get("doseRange") or ordered.get("quantityRange")):
        low, high = (_amount(one(span.get(end)), name, product) for end in ("low", "high"))
        return joined([low, high], " to ") if low and high else None
    given = (ordered.get(key) for key in ("doseQuantity", "dose", "quantityQuantity", "quantity"))
    return _amount(one(next(filter(None, given), None)), name, product)


def _amount(quantity: Json, name: str, product: Json) -> str | None:
    count = number_in(quantity.get("value"))
    if count is None or count <= 0 or quantity.get("comparator"):
        return None
    unit = line(quantity.get("unit")) or line(quantity.get("code"))
    if unit and unit != "1":
        form = _form(unit, whole=True)
        if form is None:
            return line(f"{show(count)} {_dose_unit(unit) or unit.strip('{}')}")
    else:
        form = _form(f"{name} {word(product.get('form'))}", whole=False)
    strength = _strength(name, product)
    # With no unit, 25 is more likely milligrams than tablets, and 2 of a 2 mg tablet is either.
    counted = unit not in (None, "1") or count == 1 or (count == 2 and (strength or [0])[0] != 2)
    if form is None or not counted:
        return None
    if strength:
        return f"{show(strength[0] * count)} {strength[1]}"
    return f"{show(count)} {form}{'s' if count > 1 else ''}"


def _dose_unit(written: str) -> str | None:
    return vocabulary().dose_units.get(written.lower())


def _form(text: str, whole: bool) -> str | None:
    for form, signs in vocabulary().solid_forms.items():
        if signs.fullmatch(text.strip("{}").removesuffix("(s)")) if whole else signs.search(text):
            return form
    return None


def _strength(name: str, product: Json) -> tuple[float, str] | None:
    """Of one tablet or capsule with one ingredient."""
    ingredients = [each for each in many(product.get("ingredient")) if each.get("isActive", True)]
    if len(ingredients) > 1 or _NOT_ONE_STRENGTH.search(name):
        return None
    rest = _HARMLESS_NUMBER.sub("", name)
    numbers = re.findall(r"\d+(?:\.\d+)?", rest)
    if numbers:
        found = _STRENGTH.search(rest) if len(numbers) == 1 else None
        # "1.000 IU" is a thousand in half of Europe.
        if found is None or re.fullmatch(r"[1-9]\d{0,2}\.\d00", found[1]):
            return None
        amount, unit = number_in(found[1]), found[2]
    else:
        top, bottom = (
            one(at(ingredients, "strength", end)) for end in ("numerator", "denominator")
        )
        per = line(bottom.get("unit")) or line(bottom.get("code")) or "1"
        if number_in(bottom.get("value", 1)) != 1 or not (per == "1" or _form(per, whole=True)):
            return None
        amount, unit = number_in(top.get("value")), line(top.get("unit") or top.get("code")) or ""
    known = _dose_unit(unit)
    return (amount, known) if amount and known and known != "mL" else None
