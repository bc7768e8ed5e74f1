"""Care plans and diets, as interventions."""

from typing import Any

from historian_contracts.events import Intervention, InterventionCategory
from historian_extraction.formats.fhir.chart import Chart, common, ending, still_running
from historian_extraction.formats.fhir.elements import (
    at,
    codes,
    joined,
    line,
    many,
    paragraphs,
    prose,
    word,
    words,
)
from historian_extraction.formats.fhir.resource import Resource
from historian_extraction.formats.fhir.status import states
from historian_extraction.formats.fhir.vocabulary import vocabulary


def care_plan(plan: Resource, chart: Chart) -> Intervention:
    steps = [step for activity in many(plan.get("activity")) if (step := _step(activity))]
    categories = [each for each in many(plan.get("category")) if "assess-plan" not in codes(each)]
    name = line(plan.get("title")) or word(categories) or joined(steps[:3]) or "Care plan"
    reasons = joined(chart.reasons(plan, *many(plan.get("addresses"))))
    return Intervention(
        **_span(
            plan, chart, plan.get("period"), plan.get("created"), reasons and f"For: {reasons}"
        ),
        intervention_name=name,
        category=_category(name) or _category(" ".join(steps)) or "other",
        protocol=paragraphs([prose(plan.get("description")), *steps]),
    )


def diet(order: Resource, chart: Chart) -> Intervention:
    oral, supplements = order.get("oralDiet"), many(order.get("supplement"))
    formula = order.get("enteralFormula")
    diets = [*words(at(oral, "type")), word(at(formula, "baseFormulaType"))]
    extras = [line(each.get("productName")) or word(each.get("type")) for each in supplements]
    avoided = joined(words(order.get("excludeFoodModifier")))
    instructions = [prose(at(part, "instruction")) for part in (oral, *supplements)]
    period = at(oral or supplements or formula, "schedule", "repeat", "boundsPeriod")
    return Intervention(
        **_span(order, chart, period, order.get("dateTime"), None),
        intervention_name=joined([*diets, *extras]) or "Diet",
        category="supplement" if supplements and not (oral or formula) else "diet",
        protocol=paragraphs([*instructions, avoided and f"Avoid: {avoided}"]),
    )


def _step(activity: dict[str, Any]) -> str | None:
    detail = activity.get("detail")
    if codes(at(detail, "status")) & {"cancelled", "entered-in-error"}:
        return None
    step = joined([word(at(detail, "code")), line(at(detail, "description"))], ": ")
    step = step or line(at(activity, "reference", "display"))
    return f"Do not: {step}" if step and at(detail, "doNotPerform") else step


def _span(
    resource: Resource, chart: Chart, period: object, written: object, note: str | None
) -> dict[str, Any]:
    start = chart.dated(resource, at(period, "start"), written)
    end = chart.calendar.read(at(period, "end"))
    end_date, about_end = ending(start, end)
    status = states(resource)
    over = not status.isdisjoint({"completed", "revoked", "on-hold", "suspended", "unknown"})
    return common(resource, start, note, about_end) | {
        "end_date": end_date,
        "is_ongoing": still_running(over, "active" in status, end, end_date),
    }


def _category(text: str) -> InterventionCategory | None:
    found = [name for name, signs in vocabulary().interventions.items() if signs.search(text)]
    return found[0] if len(found) == 1 else None
