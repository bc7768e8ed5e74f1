"""One HTTP server on loopback that stands in for OpenAI, Gemini and a local server.

It answers from scripts, and gives a 400 to a request that the real service would refuse.

    with FakeModels() as fake:          # runs in a thread of its own
        start_the_stack(env=fake.env)   # points all three providers at it

        with fake.script(
            Reply(calls=[Call("get_profile"), Call("get_recent_labs", {"limit": 3})]),
            Status(429, retry_after=0),
            Reply("Your LDL is 96.", thinking=["**Reading**\\n\\nOne result."]),
        ) as script:
            ask(f"What is my LDL? {script.marker}")
        assert "96" in script.requests[-1].tool_outputs[-1]

Each request takes the next step of the newest script whose `marker` is in a user message, so
tests can share the server. Leaving the `with` block (or `script.check()`) fails on a step left
over, a request too many, or a broken rule. `fake.script(..., marker="my LDL")` uses words of the
question instead, and `repeat=True` loops the steps, for a benchmark.

Steps, the same for every wire format:

    Reply(text, calls=, thinking=, web=, end=)
        text     a string, streamed word by word, or a list of deltas with any `Pause()` between
        calls    Call(name, arguments); arguments given as a string are sent as they are
        web      Web(queries, [Cite(passage, url, title)]); not on the local format
        end      "stop", "length", "filtered", "error" (in the stream), "early" (a clean end with
                 no last event), "cut" (the connection drops) or "hang"
    Status(code, message=, retry_after=), OutOfQuota(), RefuseTools(), ContextOverflow()
    Hang()       no response at all
    Raw(events)  exactly these events, for one vendor's quirk

An attached file must be of a type and size that the vendor takes, and is kept in `Seen.files`. A
response schema must be one that the vendor accepts. A reply is not held to it, so it can be wrong.

`Pause` holds the stream: wait on `pause.reached`, then call `pause.release()`. `script.requests`
holds a `Seen` for each request; its `dropped` is set if the client hangs up mid-reply. These are
`threading.Event`s, so in async tests wait with `await asyncio.to_thread(event.wait, 10)`.
"""

from tests.support.fake_models.script import (
    Call,
    Cite,
    ContextOverflow,
    Hang,
    OutOfQuota,
    Pause,
    Raw,
    RefuseTools,
    Reply,
    Script,
    Seen,
    Status,
    Web,
)
from tests.support.fake_models.server import FakeModels

__all__ = [
    "Call",
    "Cite",
    "ContextOverflow",
    "FakeModels",
    "Hang",
    "OutOfQuota",
    "Pause",
    "Raw",
    "RefuseTools",
    "Reply",
    "Script",
    "Seen",
    "Status",
    "Web",
]
