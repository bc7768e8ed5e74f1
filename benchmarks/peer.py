"""The same turn through the `openai-agents` SDK, behind FastAPI, in one process.

Everything is in its favour: it has two tools where we send twelve, they answer from memory, and it
has no sign-in, no storage and no tracing.
"""

import json
import os
import sys
from collections.abc import AsyncIterator

import uvicorn
from agents import Agent, ModelSettings, Runner, function_tool, set_tracing_disabled
from fastapi import FastAPI
from fastapi.responses import StreamingResponse
from pydantic import BaseModel

RESULTS = json.loads(os.environ["PEER_RESULTS"])
TOOL_FRAMES = {"tool_called": "tool_call_start", "tool_output": "tool_call_result"}


@function_tool
async def get_biomarker_history(name: str) -> str:
    """The results of one marker."""
    return RESULTS["history"]


@function_tool
async def get_medications(active_only: bool) -> str:
    """The person's medications."""
    return RESULTS["medications"]


set_tracing_disabled(True)
agent = Agent(
    name="historian",
    instructions="You are a personal health historian assistant.",
    model="gpt-5.2",
    model_settings=ModelSettings(store=False, response_include=["reasoning.encrypted_content"]),
    tools=[get_biomarker_history, get_medications],
)
app = FastAPI()


class Question(BaseModel):
    message: str


@app.post("/api/ai/chat")
async def chat(question: Question) -> StreamingResponse:
    return StreamingResponse(frames(question.message), media_type="text/event-stream")


async def frames(message: str) -> AsyncIterator[str]:
    run = Runner.run_streamed(agent, message)
    async for event in run.stream_events():
        if event.type == "raw_response_event" and event.data.type == "response.output_text.delta":
            yield frame("content_chunk", content=event.data.delta)
        elif event.type == "run_item_stream_event" and event.name in TOOL_FRAMES:
            yield frame(TOOL_FRAMES[event.name])
    yield frame("complete", content=run.final_output)


def frame(kind: str, **data: str) -> str:
    return f"data: {json.dumps({'type': kind, 'data': data})}\n\n"


uvicorn.run(app, port=int(sys.argv[1]), log_level="warning")
