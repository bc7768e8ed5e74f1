"""A provider's session, opened as a turn opens it, for tests that run no stack."""

import datetime as dt

from historian_contracts.settings import AISettings
from historian_contracts.tool_calls import TOOLS
from historian_models.provider import Opening, TextDelta, ToolOutput, ToolSpec, UserText
from historian_models.registry import provider_for

SYSTEM = "You answer from a health record."
SPECS = [ToolSpec(name, tool.__doc__, tool.model_json_schema()) for name, tool in TOOLS.items()]


class Turn:
    def __init__(self, script, provider, *, tools=SPECS, history=(), **settings):
        self.provider = provider_for(AISettings(provider=provider, **settings))
        self.session = self.provider.open(Opening(SYSTEM, history, tools, dt.date(2025, 6, 1)))
        self.question = UserText(f"What is my LDL? {script.marker}")
        self.deltas = []

    @property
    def streamed(self):
        return "".join(delta.text for delta in self.deltas if isinstance(delta, TextDelta))

    async def listen(self, delta):
        self.deltas.append(delta)

    async def ask(self, *more, tools="auto"):
        return await self.session.step([self.question, *more], self.listen, tools)

    async def answer(self, step, *more, tools="auto"):
        outputs = [ToolOutput(c.id, c.name, f'{{"from":"{c.name}"}}') for c in step.calls]
        return await self.session.step([*outputs, *more], self.listen, tools)
