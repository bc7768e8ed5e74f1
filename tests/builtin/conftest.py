"""Runs the built-in provider over the real tools and a made-up record held in memory."""

import json
from datetime import date
from uuid import uuid4

import pytest

from historian_contracts.embodied_calls import (
    EMBODIED_TOOLS,
    PREDICT,
    PROPOSE,
    SYNC,
    DeepState,
    Recollection,
)
from historian_contracts.profile import Profile
from historian_models.builtin import BuiltinProvider
from historian_models.provider import Context, Exchange, Opening, ToolOutput, ToolSpec, UserText
from historian_record.lookups import run_tool
from tests.support.memory_record import MemoryRecord

TODAY = date(2025, 6, 18)


class Chat:
    """One conversation. `step` is the last reply, and `rounds` how often it called tools."""

    def __init__(self, drafts=(), profile=None):
        self.record = MemoryRecord(drafts, profile)
        self.history = []

    async def ask(self, message):
        session = BuiltinProvider().open(Opening("", self.history, (), TODAY))
        self.streamed, self.rounds, offered = [], 0, set()
        self.step = await session.step([UserText(message)], self._listen)
        while self.step.calls:
            self.rounds += 1
            outputs = []
            for call in self.step.calls:
                reply = await run_tool(self.record, call.name, json.loads(call.arguments))
                offered |= {source.event_id for source in reply.sources}
                outputs.append(ToolOutput(call.id, call.name, reply.content))
            self.step = await session.step(outputs, self._listen)
        assert set(self.step.event_ids) <= offered
        self.history.append(Exchange(message, self.step.text, self.step.memo))
        return self.step.text

    async def lead(self, message):
        return (await self.ask(message)).split("\n\n")[0].replace("**", "")

    @property
    def source_dates(self):
        used = (event for event in self.record.saved if event.id in self.step.event_ids)
        return sorted(event.date.isoformat() for event in used)

    async def _listen(self, delta):
        self.streamed.append(delta.text)


class EmbodiedChat(Chat):
    """The same with embodiedMode on. Recall returns all of `memories`, however far off."""

    def __init__(self, drafts=(), profile=None):
        super().__init__(drafts, profile)
        self.memories = []

    def heard(self, said, day="2025-03-03", score=0.02, summary="A turn.", **more):
        memory = Recollection(id=uuid4(), date=day, said=said, score=score, summary=summary, **more)
        self.memories.append(memory)
        return memory.id

    async def ask(self, message):
        tools = [ToolSpec(name, "", {}) for name in EMBODIED_TOOLS]
        session = BuiltinProvider().open(Opening("", self.history, tools, TODAY))
        self.streamed = []
        step = await session.step([UserText(message), Context("Calm.")], self._listen, force=SYNC)
        self.impression = _only_call(step, SYNC)
        assert not step.text
        assert not self.streamed
        state = DeepState(assistant_body={"heartRate": 71.5}, memories=self.memories)
        outputs = [ToolOutput(step.calls[0].id, SYNC, state.model_dump_json())]
        while not (step := await session.step(outputs, self._listen)).text:
            outputs = []
            for call in step.calls:
                reply = await run_tool(self.record, call.name, json.loads(call.arguments))
                outputs.append(ToolOutput(call.id, call.name, reply.content))
        self.step, self.proposal = step, _only_call(step, PROPOSE)
        over = [ToolOutput(step.calls[0].id, PROPOSE, "{}"), Context("The turn is over.")]
        self.prediction = _only_call(await session.step(over, self._listen, force=PREDICT), PREDICT)
        assert "".join(self.streamed) == step.text
        self.history.append(Exchange(message, step.text, step.memo))
        return step.text


def _only_call(step, name):
    (call,) = step.calls
    assert call.name == name
    return EMBODIED_TOOLS[name].model_validate_json(call.arguments)


def _lab(day, **values):
    units = {"HbA1c": "%", "Potassium": "mmol/L"}
    ranges = {"LDL": {"referenceMax": 100}}
    biomarkers = [
        {"name": name, "value": value, "unit": units.get(name, "mg/dL"), **ranges.get(name, {})}
        for name, value in values.items()
    ]
    return {"type": "lab_result", "date": day, "biomarkers": biomarkers}


def _metric(day, name, value, unit, **more):
    return {"type": "metric", "date": day, "metricName": name, "value": value, "unit": unit, **more}


def _drug(name, start, **more):
    return {"type": "medication", "medicationName": name, "startDate": start, **more}


def _event(kind, day, name, **more):
    return {"type": kind, "date": day, "name": name, **more}


DRAFTS = [
    _lab("2019-03-04", LDL=150, HDL=40, HbA1c=6.1, Glucose=104, Potassium=4.1),
    _lab("2020-04-06", LDL=171.5, HDL=38, HbA1c=7.4, Glucose=140, Potassium=4.4),
    _lab("2022-05-09", LDL=120, HDL=45, HbA1c=7.1, Glucose=122),
    _lab("2023-02-01", LDL=88, HDL=50),
    _lab("2023-11-20", LDL=95, HDL=51),
    _lab("2024-05-14", LDL=92.4, HDL=55, HbA1c=6.4, Glucose=110, Potassium=4.8),
    _metric("2019-03-04", "Weight", 90, "kg"),
    _metric("2024-05-14", "Weight", 82.5, "kg"),
    _metric("2024-05-14", "Morning grip strength", 41, "kg"),
    _metric("2020-04-06", "Systolic blood pressure", 150, "mmHg"),
    _metric("2020-04-06", "Diastolic blood pressure", 80, "mmHg"),
    _metric("2024-05-14", "Systolic blood pressure", 128, "mmHg"),
    _metric("2024-05-14", "Diastolic blood pressure", 82, "mmHg"),
    _drug("Lipitor", "2021-01-10", dosage="10 mg", endDate="2022-08-31", prescriber="Dr. Okafor"),
    _drug("Atorvastatin", "2022-09-01", dosage="40 mg", reason="Hyperlipidemia"),
    _drug("Metformin", "2020-06-01", dosage="500 mg", endDate="2021-02-01"),
    _drug("Metformin", "2023-03-01", dosage="500 mg", endDate="2023-09-01"),
    _drug("Insulin glargine", "2023-01-05", dosage="10 units"),
    _drug("Zorbatrex", "2018-02-02", isActive=False),
    _event("condition", "2019-03-04", "Prediabetes"),
    _event("condition", "2015-01-01", "Essential hypertension", datePrecision="year"),
    _event("condition", "2021-02-03", "Viral sinusitis (disorder)", endDate="2021-02-20"),
    _event("immunization", "2022-10-03", "Influenza, seasonal"),
    _event("immunization", "2023-10-12", "Influenza, seasonal"),
    _event("immunization", "2024-01-15", "Haemophilus influenzae type b"),
    _event("procedure", "2021-07-07", "Colonoscopy"),
    {
        "type": "doctor_visit",
        "date": "2024-05-21",
        "doctorName": "Dr. Okafor",
        "specialty": "Cardiology",
        "notes": "Some dizziness on standing.",
    },
]


@pytest.fixture
def chat():
    return Chat(DRAFTS, Profile(allergies=("Latex",), date_of_birth="1970-02-03"))


@pytest.fixture
def chat_about():
    return Chat


@pytest.fixture
def embodied():
    return EmbodiedChat(DRAFTS, Profile(allergies=("Latex",), date_of_birth="1970-02-03"))
