"""Settles what the names in a question stand for, and which of them only mark a time."""

from historian_contracts.events import EventType
from historian_models.builtin.lexicon import things, words_of
from historian_models.builtin.question import Anchor, Ask, Question, Relation, UnclearError
from historian_models.builtin.terms import Term
from historian_models.builtin.wording import Wording

EVENT_TAGS: dict[str, EventType] = {
    "immunizations": "immunization",
    "procedures": "procedure",
    "surgeries": "procedure",
    "interventions": "intervention",
    "vices": "vice",
    "visits": "doctor_visit",
    "conditions": "condition",
    "diagnosed": "condition",
    "doctors": "doctor_visit",
}
_RELATIONS: dict[str, Relation] = {
    "before": "before",
    "previous": "before",
    "after": "after",
    "since": "since",
    "during": "during",
    "at": "at",
    "around": "around",
    "effect": "around",
    "by_dose": "by_dose",
    "when": "at",
}
_WITHIN_AN_ANCHOR = {
    *("start", "restart", "stop", "take", "prescribed", "first", "latest", "ever", "baseline"),
    "dose",
    *("medications", "supplements", "treatment", "injection", "past", *EVENT_TAGS),
}
_OF_A_MEASUREMENT = (
    "mean",
    "median",
    "highest",
    "lowest",
    "unit",
    "high",
    "low",
    "how_high",
    "how_low",
)
ONLY_THE_LAST_STOP = "I can only tell when you last stopped it. Ask for your medication history."
_LENGTHS = ("day", "week", "month", "year")


def settle_names(wording: Wording) -> None:
    for term in wording.find("marker"):
        if term.drug and _is_the_drug(wording, term):
            wording.retag(term, "drug", term.drug)
    for term in wording.find("name"):
        _refuse_two_readings(wording, term)
        # "My LDL at my 2019 check-up" says nothing that the year doesn't.
        routine = "checkup" in things()[words_of(term.value)].names
        if routine and wording.find("marker") and wording.near(term, -1).tag not in _RELATIONS:
            wording.retag(term, "visits")
    for term in wording.find("first", "now", "next", "highest"):
        alone = wording.beside(term, 1).clause > term.clause and wording.all[0] is term
        greets = term.text.lower() == "hi" and (wording.all[0] is term or len(wording.all) < 3)
        if greets or (alone and term.text.lower() in ("first", "now", "next")):
            wording.retag(term, "greeting" if greets else "filler")
    for term in wording.find("why") if wording.find("marker") else ():
        wording.retag(term, "advice")
    for term in wording.find("latest") if wording.find("immunizations") else ():
        if term.text.lower() == "up to date" and wording.opens_with("am", "are"):
            raise UnclearError("I can't tell which vaccinations are due. Ask which you have had.")
    for term in wording.find("mean"):
        # "What does that mean?"
        last = wording.beside(term, 1).tag == "nothing" or wording.beside(term, 1).text == "for"
        if term.text.lower() == "mean" and last and wording.says("does", "do"):
            wording.retag(term, "advice")


def _is_the_drug(wording: Wording, term: Term) -> bool:
    """Insulin, iron and vitamin D are both taken and measured."""
    before, after = wording.beside(term, -1).text.lower(), wording.beside(term, 1)
    if after.tag in (
        "medications",
        "treatment",
        "injection",
        "supplements",
        "dose",
        "prescribed",
    ):
        return True
    measured = after.tag == "results" or after.text.lower() in (
        "level",
        "result",
        "test",
        "reading",
    )
    if measured or before in ("serum", "blood", "plasma"):
        return False
    others = [other for other in wording.find("marker") if other.subjects != term.subjects]
    timed = wording.find("drug", "name", "unknown") and wording.find(
        *_RELATIONS, "baseline", "moved"
    )
    if others or timed:
        lead = wording.near(term, -1).tag
        acts = wording.near(term, 1).tag in ("moved", "effect", "start", "change")
        relation = _relation_before(wording, term)
        # "Previous" is a relation only after the marker: "my glucose preceding insulin".
        related = relation is not None and (
            relation.tag not in ("when", "previous") or wording.near(relation, -1).tag == "marker"
        )
        taken = lead in ("start", "restart", "stop", "take", "prescribed") and before != "my"
        return related or taken or before == "on" or bool(acts and wording.near(term, 2) in others)
    if wording.find(*_OF_A_MEASUREMENT):
        return False
    if before == "my" and not wording.find("when", "duration", "stop"):
        return bool(wording.find("prescribed", "dose", "doses"))
    cues = wording.find(
        "start", "restart", "stop", "prescribed", "dose", "doses", "duration", "who", "why"
    )
    if before in ("get", "got", "given", "receive", "received") and wording.find("when"):
        return not wording.says("tested", "checked", "measured")
    is_on = before == "on" and wording.says("am", "was", "been") and not wording.says("my")
    taken = is_on or wording.near(term, -1).tag == "take"
    return bool(cues or taken or (wording.find("take") and wording.find("how_much")))


def _refuse_two_readings(wording: Wording, term: Term) -> None:
    """ "High cholesterol" is a diagnosis, but not in "my all-time high cholesterol reading"."""
    level, _, rest = term.value.partition(" ")
    before = wording.beside(term, -1).text.lower()
    if level in ("high", "low") and before.endswith(("time", "record", "how")):
        raise UnclearError(f"Do you mean your {level}est {rest}, or a diagnosis of {term.value}?")


def take_event(wording: Wording) -> Question:
    """The event that the wording names, or the type of event if it names none."""
    doctor = next((term.value for term in wording.take("doctor")), None)
    name = doctor or wording.take_name()
    tag = next((tag for tag in EVENT_TAGS if wording.find(tag)), None)
    thing = things().get(words_of(name or ""))
    event_type = thing.type if thing else None
    # "Flu" alone may be the illness or the vaccine.
    if event_type == "immunization" and not wording.find("injection"):
        caught = wording.says("catch", "caught", "tested", "sick") or (
            wording.says("have", "had") and f"the {name}" in wording.written
        )
        event_type = "condition" if caught else None
    if tag and not (thing and tag in ("doctors", "visits")):
        event_type = EVENT_TAGS[tag]
    wording.take(*([tag] if tag else []), "visits" if doctor else "", "surgeries")
    names = (name,) if name else ("surgery",) if tag == "surgeries" else ()
    return Question(
        topic="events", names=names, event_type="doctor_visit" if doctor else event_type
    )


def take_anchor(wording: Wording, previous: Question | None) -> Anchor | None:
    """Reads "before I started metformin", "since my colonoscopy" or "back then"."""
    named = wording.find("drug", "name", "doctor", "unknown") or [
        term for term in wording.find(*EVENT_TAGS) if _relation_before(wording, term)
    ]
    if not named:
        return _pointing_back(wording, previous)
    lead = _relation_before(wording, named[0])
    if not lead and named[0].tag != "drug":
        return None
    inner = Wording(_phrase_around(wording, named[0], lead))
    wording.drop(inner.all)
    stopped, latest = inner.take("stop"), inner.take("latest")
    asks: tuple[Ask, ...] = ("stop",) if stopped else ("latest",) if latest else ("first",)
    started = bool(inner.find("start", "restart", "first", "prescribed") or stopped)
    if stopped and inner.find("first"):
        raise UnclearError(ONLY_THE_LAST_STOP)
    if drugs := inner.take("drug"):
        again = wording.beside(drugs[-1], 1).text.lower() == "again"
        if not stopped and (inner.find("restart") or ((again or latest) and inner.find("start"))):
            asks = ("first", "latest")
        question = Question(topic="medications", names=tuple(drug.value for drug in drugs))
    elif inner.find("take", "prescribed", "medications") and (name := inner.take_name()):
        question = Question(topic="medications", names=(name,))
    else:
        question = take_event(inner)
    inner.finish(" ".join(_WITHIN_AN_ANCHOR))
    window = _window(wording, lead) if lead else None
    relation = _relation(wording, lead, named[0], started)
    if relation == "at" and question.topic == "medications" and not started:
        relation = "during"
    return Anchor(relation=relation, question=question.but(asks=asks), window=window)


def _relation_before(wording: Wording, named: Term) -> Term | None:
    back = -1
    while wording.near(named, back).tag in _WITHIN_AN_ANCHOR:
        back -= 1
    lead = wording.near(named, back)
    if lead.tag == "when" and (wording.all[0] is lead or lead.text.lower() != "when"):
        return None
    return lead if lead.tag in _RELATIONS and lead.clause == named.clause else None


def _phrase_around(wording: Wording, named: Term, lead: Term | None) -> list[Term]:
    first = wording.all.index(lead) + 1 if lead else wording.all.index(named)
    if not lead:
        while wording.near(wording.all[first], -1).tag in ("start", "take", "prescribed"):
            first = wording.all.index(wording.near(wording.all[first], -1))
    last = wording.all.index(named)
    for at, term in enumerate(wording.all[last + 1 :], last + 1):
        # In "before metformin what was my first LDL", "first" belongs to the LDL.
        if term.clause != named.clause or words_of(term.text)[0] in ("what", "whats", "my", "how"):
            break
        opens = term.tag == "first" and (
            wording.near(term, 1).tag in ("start", "prescribed", "take")
            or term.text.lower() == "first time"
        )
        if term.tag == "ordinal" and wording.beside(term, 1).text.lower() == "time":
            raise UnclearError("I can tell your first start from your last, but not the others.")
        if opens or term.tag in {"unknown", "drug", *_WITHIN_AN_ANCHOR} - {"first", "latest"}:
            last = at
        elif term.tag != "filler":
            break
    phrase = wording.all[first : last + 1]
    return [term for term in phrase if term in wording.left or term.tag == "filler"]


def _relation(wording: Wording, lead: Term | None, named: Term, started: bool) -> Relation:
    if wording.take("by_dose", "doses"):
        return "by_dose"
    sides = {_RELATIONS[term.tag] for term in wording.find("before", "after", "since")}
    # "I wonder if it helped. What was my LDL before I started it?" asks for one side.
    asking = {term.clause for term in wording.find("before", "after", "since")}
    if len(sides) == 1:
        wording.drop(term for term in wording.find("effect") if term.clause < min(asking))
    if wording.find("effect", "around") or ("before" in sides and len(sides) > 1):
        wording.take("effect", "around", "before", "after", "since")
        return "around"
    if lead:
        wording.drop([lead])
        return _RELATIONS[lead.tag]
    # "I started metformin. What was my LDL before that?"
    if len(sides) == 1:
        wording.take("before", "after", "since")
        return sides.pop()
    if wording.find("baseline"):
        return "before"
    if wording.find("change", "moved"):
        return "around"
    if not started and wording.beside(named, -1).text.lower().endswith(("on", "with", "taking")):
        return "during"
    raise UnclearError("Do you mean before, after or while taking it? Ask again, saying which.")


def _window(wording: Wording, lead: Term) -> tuple[int, str] | None:
    """The "six months" of "in the six months after"."""
    length, count = wording.beside(lead, -1), wording.beside(lead, -2)
    unit = length.text.lower().removesuffix("s")
    if unit not in _LENGTHS or lead.tag not in ("before", "after", "previous"):
        return None
    if count.tag == "number" and count.value.isdigit() and int(count.value) < 1_000:
        wording.drop([count, length])
        return int(count.value), unit
    if length.text.lower() == unit:
        wording.drop([length])
        return 1, unit
    return None


def _pointing_back(wording: Wording, previous: Question | None) -> Anchor | None:
    """After "When did I start it?", "my LDL before that" means before that day."""
    pointing = [
        term
        for term in wording.find("before", "after", "since", "then", "at")
        if term.tag in ("then", "at")
        or term.text.lower().endswith("then")
        or wording.beside(term, 1).text.lower() in ("that", "then", "it")
        or wording.near(term, 1).tag in ("start", "stop")
    ]
    pointing = [term for term in pointing if wording.all.index(term) > 1 or term.tag != "then"]
    if not pointing or not previous or previous.topic not in ("markers", "medications", "events"):
        return None
    mine = {subject.code for term in wording.find("marker") for subject in term.subjects}
    if not wording.find("marker", "medications") or mine & {s.code for s in previous.subjects}:
        return None
    relation = _RELATIONS.get(pointing[0].tag, "at")
    stopped = wording.take("stop")
    wording.drop(pointing)
    if previous.topic == "medications" and (wording.take("start") or stopped):
        previous = previous.but(asks=("stop",) if stopped else ("first",))
    # One question deep, so that the memo can't grow through a conversation.
    if previous.anchor and previous.anchor.question.anchor:
        raise UnclearError("I have lost track of which date you mean. Ask again with the date.")
    return Anchor(relation=relation, question=previous)
