"""A drug that is taken, prescribed or given."""

import re

from historian_extraction.formats.ccda.concerns import shown, stated
from historian_extraction.formats.ccda.dosage import instruction_of, repeats
from historian_extraction.formats.ccda.elements import (
    child,
    related,
)
from historian_extraction.formats.ccda.entry import (
    Entry,
    clinician,
    status_code,
)
from historian_extraction.formats.fhir.elements import Json

_STATUSES = {"active": "active", "completed": "completed", "aborted": "stopped"}
_STATUSES |= {"suspended": "on-hold"}


def medication(entry: Entry) -> None:
    element, clock = entry.element, entry.clock
    drug = entry.required(product_of(entry))
    times = element.findall("effectiveTime")
    course = next((each for each in times if not repeats(each) and clock.point(each, ".")), None)
    start, end = clock.start(course, "."), clock.at(course, "high")
    unreal = entry.unreal("not-taken", moods=("EVN", "INT", "RQO"))
    instruction = instruction_of(entry, drug["text"] or "", list(filter(repeats, times)))
    orders = (each for each in related(element, "supply") if each.get("moodCode") == "INT")
    order = next(orders, element if element.get("moodCode") == "INT" else None)
    shared = {
        "medicationCodeableConcept": drug,
        "dosage": [instruction],
        "requester": clinician(child(order, "author/assignedAuthor")),
        "reasonCode": entry.reasons(),
    }
    status = _status(entry, end)
    once = clock.at(course, ".") and status == "completed" and not instruction["timing"]
    if element.get("moodCode") != "INT" and (once or entry.section == "given medications"):
        period = {"start": start, "end": end or start}
        entry.add("MedicationAdministration", status=unreal, effectivePeriod=period, **shared)
        return
    # A course that was broken off was taken until then, and a new prescription stands.
    if unreal == "aborted" or (unreal == "planned" and status_code(element) == "new"):
        unreal = None
    written = clock.start(order, "author/time")
    entry.add(
        "MedicationRequest" if order is element and (start or written) else "MedicationStatement",
        status=unreal or status,
        effectivePeriod={"start": start, "end": end},
        authoredOn=written,
        dateAsserted=entry.recorded() or entry.document.issued,
        **shared,
    )


def product_of(entry: Entry) -> Json:
    narrative, product = entry.narrative, entry.element.find("consumable/manufacturedProduct")
    material = child(product, "manufacturedMaterial")
    material = child(product, "manufacturedLabeledDrug") if material is None else material
    fallback = narrative.name(child(material, "name")) or narrative.name(entry.element.find("text"))
    concept = narrative.concept(child(material, "code"), fallback)
    coded, written = concept["text"] or "", narrative.name(child(material, "code/originalText"))
    # The code may name only the ingredient, where the narrative has the strength too.
    if written and coded.lower() in written.lower() and not re.search(r"\d", coded):
        return concept | {"text": written} if re.search(r"\d", written) else concept
    return concept


def _status(entry: Entry, end: str | None) -> str | None:
    coded = _STATUSES.get(status_code(entry.element))
    if coded in ("stopped", "on-hold"):
        return coded
    said = stated(entry) or (None if end else shown(entry))
    if said:
        return "active" if said == "active" else "stopped"
    # Many systems call a prescription completed as soon as it is written.
    issued = entry.document.issued
    return "active" if end and issued and end[:10] > issued[:10] else coded
