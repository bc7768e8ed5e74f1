"""Decides what a question is about, and composes it from its terms."""

import re

from historian_models.builtin.marker_parsing import marker_question
from historian_models.builtin.naming import (
    EVENT_TAGS,
    ONLY_THE_LAST_STOP,
    settle_names,
    take_anchor,
    take_event,
)
from historian_models.builtin.question import Ask, Question, Topic, UnclearError
from historian_models.builtin.wording import Wording

_ABOUT_THE_PERSON: tuple[Topic, ...] = (
    "allergies",
    "age",
    "profile",
    "smoking",
    "alcohol",
    "exercise",
)
_MEDICATION_ASKS: dict[str, Ask] = {
    "side_effects": "side_effects",
    "who": "who",
    "why": "why",
    "duration": "duration",
    "doses": "doses",
    "dose": "dose",
    "stop": "stop",
    "start": "first",
    "first": "first",
    "baseline": "first",
    "latest": "latest",
    "count": "count",
    "now": "now",
    "past": "past",
    "previous": "past",
    "history": "past",
    "ever": "ever",
    "change": "change",
    "moved": "change",
    "trend": "change",
}
_EVENT_ASKS: dict[str, Ask] = {
    "who": "who",
    "duration": "duration",
    "stop": "stop",
    "count": "count",
    "first": "first",
    "baseline": "first",
    "start": "first",
    "latest": "latest",
    "penultimate": "latest",
    "now": "now",
    "list": "list",
    "all": "list",
    "history": "list",
    "past": "list",
    "ever": "ever",
}
_NEEDS_A_SUBJECT = (
    "I'm not sure what you are asking about. Name a marker, a medication or an event."
)


def parse(wording: Wording, previous: Question | None) -> Question:
    """Raises `UnclearError` unless every term has its place in the question."""
    wording.refuse_what_is_out_of_reach()
    settle_names(wording)
    _join_symptom(wording)
    if wording.find("advice") and not wording.find("notes"):
        return _advice(wording, previous)
    if wording.find("relative", "family"):
        return Question(topic="family")
    other_topic = wording.find("notes") or (
        wording.find("medications") and not wording.find("drug")
    )
    treated = [
        t for t in wording.find("marker") if wording.near(t, -1).tag in ("take", "prescribed")
    ]
    if treated and "for" in (wording.beside(treated[0], back).text for back in (-1, -2)):
        return _medications(wording, previous)
    if wording.find("marker") and not other_topic:
        return marker_question(wording, previous)
    if previous and previous.topic == "markers" and _is_the_visit_before(wording):
        return marker_question(wording, previous)
    if question := _about_the_record(wording, previous):
        return question
    if previous and (question := _follow_up(wording, previous)):
        return question
    return _with_no_subject(wording)


def _join_symptom(wording: Wording) -> None:
    """In "Did I have chest pain?", "pain" is part of a name and not the pain score."""
    for term in wording.find("marker"):
        part = wording.beside(term, -1)
        if term.text.lower() == "pain" and (part.tag == "unknown" or part.text.lower() == "back"):
            wording.retag(term, "unknown")
            wording.retag(part, "unknown")


def _is_the_visit_before(wording: Wording) -> bool:
    tags = {term.tag for term in wording.left} - {"follow", "ok", "thanks", "latest"}
    return bool(tags & {"before", "previous"}) and tags <= {"before", "previous", "visits", "labs"}


def _advice(wording: Wording, previous: Question | None) -> Question:
    """Only the facts can be given, so the rest of the wording can't change the answer."""
    subjects = tuple(subject for term in wording.find("marker") for subject in term.subjects)
    drugs = tuple(term.value for term in wording.find("drug"))
    if drugs or (wording.find("medications") and not subjects):
        question = Question(topic="medications", names=drugs)
    elif subjects:
        question = Question(topic="markers", subjects=subjects, asks=("latest", "status"))
    elif wording.find("name"):
        question = take_event(wording)
    elif previous and previous.subjects and not wording.find("unknown"):
        question = previous
    else:
        question = Question(topic="advice")
    return question.but(wants_advice=True)


def _about_the_record(wording: Wording, previous: Question | None) -> Question | None:
    if wording.find("notes") and (question := _notes(wording)):
        return question
    if wording.find("allergies"):
        return Question(topic="allergies")
    if wording.find("supplements") and not wording.find("drug", "medications", "unknown"):
        wording.finish("supplements take now list all ever past history")
        return Question(topic="supplements")
    if wording.find("drug", "medications"):
        return _medications(wording, previous)
    for topic in _ABOUT_THE_PERSON:
        if wording.take(topic):
            periods = wording.take_periods()
            wording.finish("now history how_much count take ever results when latest vices list")
            return Question(topic=topic, periods=periods)
    if wording.find("take", "prescribed") and wording.find("name") and wording.says("for"):
        return _medications(wording, previous)
    if wording.find("name", "doctor", "unknown", *EVENT_TAGS.keys() - {"diagnosed"}):
        return _events(wording, previous)
    return None


def _notes(wording: Wording) -> Question | None:
    named = wording.take("marker", "drug", "name", "doctor", "unknown", "qualifier", "relative")
    named += wording.take(*_ABOUT_THE_PERSON)
    periods = wording.take_periods()
    wording.finish("notes all list ever when latest doctors visits history results")
    query = " ".join(term.value if term.tag == "doctor" else term.text for term in named)
    if query:
        return Question(topic="notes", names=(query,), periods=periods)
    return Question(topic="events", event_type="document", periods=periods)


def _asks(wording: Wording, known: dict[str, Ask]) -> tuple[Ask, ...]:
    return tuple(dict.fromkeys(ask for tag, ask in known.items() if wording.take(tag)))


def _medications(wording: Wording, previous: Question | None) -> Question:
    drugs = tuple(dict.fromkeys(term.value for term in wording.take("drug")))
    if wording.find("marker") and wording.find("before", "after", "since", "effect"):
        raise UnclearError("Which medication do you mean? Ask again with its name.")
    anchor = take_anchor(wording, previous) if not drugs else None
    purpose = wording.find("marker", "name")[:1] if not drugs else []
    wording.drop(purpose)
    if drugs and wording.find("stop") and wording.find("first") and not wording.find("start"):
        raise UnclearError(ONLY_THE_LAST_STOP)
    if drugs and wording.take("restart"):
        asks: tuple[Ask, ...] = ("first", "latest")
    elif drugs and wording.take("how_much"):
        asks = ("dose", *_asks(wording, _MEDICATION_ASKS))
    else:
        asks = _asks(wording, _MEDICATION_ASKS)
    if drugs and wording.says("help", "helped", "work", "worked") and wording.opens_with("did"):
        raise UnclearError("Which marker do you mean? Ask again, as in “Did it lower my LDL?”")
    when = bool(wording.take("when", "since"))
    if drugs and wording.all[-1].text.lower() == "for" and not asks and not when:
        asks = ("why",)
    question = Question(
        topic="medications",
        names=drugs,
        asks=asks,
        reason=next((term.value or term.text for term in purpose), None),
        periods=wording.take_periods(),
        anchor=anchor,
        wants_date=when,
    )
    harmless = "medications supplements take prescribed treatment list all doctors injection"
    wording.finish(
        f"{harmless} summary results how_much up_down" + (" before" if "ever" in asks else "")
    )
    return question


def _events(wording: Wording, previous: Question | None) -> Question:
    taken = wording.find("unknown") and wording.find("take", "prescribed", "dose")
    if taken and (name := wording.take_name()):
        return _medications(wording, None).but(names=(name,))
    who = wording.find("who", "list", "all") or wording.says("doctors", "providers")
    narrowed = wording.find("name", "doctor", "unknown", "visits", "latest", "first", "time")
    if wording.find("doctors", "who") and who and not narrowed and not wording.find("diagnosed"):
        wording.finish("doctors who list all now ever count")
        return Question(topic="doctors")
    inherited = previous if previous and previous.topic == "events" else None
    continues = bool(wording.find("follow")) or wording.opens_with("and")
    question = _event_details(wording, take_event(wording), previous)
    if inherited and continues and not question.asks and not question.wants_date:
        return question.but(asks=inherited.asks, wants_date=inherited.wants_date)
    return question


def _event_details(wording: Wording, event: Question, previous: Question | None) -> Question:
    anchor = take_anchor(wording, previous) if wording.find("drug", "name") else None
    cared_for = re.search(r"\b(?:(?:checked|tested|screened) for|treated)\b", wording.written)
    if cared_for and event.event_type == "condition" and event.names and wording.find("when"):
        raise UnclearError(
            "I can tell when it was diagnosed, but not when it was tested or treated."
        )
    step = -len(wording.find("penultimate")[:1])
    if ordinals := wording.take("ordinal"):
        step = (int(ordinals[0].value) - 1) * (-1 if wording.find("latest") else 1)
    asks = _asks(wording, _EVENT_ASKS) or (("first",) if ordinals else ())
    when = bool(wording.take("when"))
    if wording.take("since"):
        asks, when = ("first",), True
    if wording.take("previous", "before") and "ever" not in asks:
        step, asks = -1, asks or (() if event.asks else ("latest",))
    question = event.but(
        asks=asks or event.asks,
        step=step + (event.step if step and not asks else 0),
        periods=wording.take_periods(),
        anchor=anchor,
        wants_date=when,
    )
    harmless = "results take treatment doctors summary happened notes labs injection up_down"
    wording.finish(f"{harmless} diagnosed conditions why")
    return question


def _follow_up(wording: Wording, previous: Question) -> Question | None:
    """A question with no subject of its own is about the last one's."""
    tags = {term.tag for term in wording.left} - {"ok", "greeting", "thanks", "help"}
    new_topic = tags & {"labs", "markers", "summary", "happened"}
    for term in wording.all if tags <= {"follow", "results", "number"} else ():
        if term.text.lower() in ("back", "another") and not wording.find("previous"):
            wording.retag(term, "previous")
            tags.add("previous")
    if "results" in tags and tags & {"abnormal", "high", "low"} and wording.says("any", "which"):
        return None
    if "abnormal" in tags and wording.says("anything") and previous.topic != "markers":
        return None
    if tags <= {"follow", "results"}:
        return None
    if new_topic - {"labs"} or (new_topic and not tags & {"before", "previous"}):
        return None
    points_back = wording.says("it", "that", "them", "this", "those") or wording.opens_with("and")
    if previous.topic == "markers" and (points_back or not tags & {"take", "prescribed"}):
        return marker_question(wording, previous)
    if previous.topic == "medications" and (points_back or "take" not in tags):
        question = _medications(wording, previous)
        fresh = question.asks or question.wants_date
        return question.but(names=previous.names, asks=question.asks if fresh else previous.asks)
    if previous.topic == "events" and "take" not in tags:
        return _event_details(wording, previous, None)
    if tags <= {"time", "follow"}:
        return previous.but(periods=wording.take_periods())
    return None


def _with_no_subject(wording: Wording) -> Question:
    if wording.find("take", "prescribed") and not wording.find("labs", "results"):
        return _medications(wording, None)
    if wording.find("diagnosed"):
        return _events(wording, None)
    periods = wording.take_periods()
    flagged = wording.take("abnormal", "high", "low", "normal")
    if wording.take("markers") and not flagged:
        wording.finish("list all count results now latest labs")
        return Question(topic="marker_list")
    if wording.find("labs", "results", "markers") or (flagged and wording.says("anything")):
        asks = _asks(wording, {"count": "count", "first": "first", "latest": "latest"})
        asks = ("status", *asks) if flagged else asks
        wording.finish("labs results markers latest now when list all summary take history")
        return Question(topic="labs", asks=asks, periods=periods)
    if not flagged and wording.find("summary", "happened", "history"):
        wording.finish("summary happened history all list now latest")
        return Question(topic="happened" if periods else "summary", periods=periods)
    social: tuple[Topic, ...] = ("help", "thanks", "greeting")
    topic = next((topic for topic in social if wording.find(topic)), None)
    wording.take("ok", *social)
    if wording.left or periods or flagged:
        raise UnclearError(_NEEDS_A_SUBJECT)
    return Question(topic=topic or ("summary" if wording.says("record", "health") else "help"))
