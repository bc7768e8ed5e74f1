"""The small model's own process, so that a crash in native code ends nothing else.

It reads `[text, deadline]` and writes the filled form, or null if it ran out of time, as one line
of JSON each. Its first line says that it is ready.
"""

import json
import os
import resource
import threading
from collections.abc import Callable, Mapping
from queue import SimpleQueue

READY = b"ready\n"
UNUSABLE = 3

Fill = Callable[[str, float], Mapping[str, object]]


def serve(load: Callable[[], Fill]) -> None:
    # A core file would hold the person's message.
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    replies = os.fdopen(os.dup(1), "wb", buffering=0)
    # Whatever native code prints must not pass for a reply.
    os.dup2(2, 1)
    requests = SimpleQueue[bytes]()
    threading.Thread(target=_listen, args=(requests,), daemon=True).start()
    try:
        fill = load()
    except Exception:
        os._exit(UNUSABLE)
    replies.write(READY)
    while True:
        text, deadline = json.loads(requests.get())
        try:
            filled = fill(text, deadline)
        except TimeoutError:
            filled = None
        replies.write(json.dumps(filled).encode() + b"\n")


def _listen(requests: SimpleQueue[bytes]) -> None:
    for line in os.fdopen(os.dup(0), "rb"):
        requests.put(line)
    # The pipe closes however the parent ends, and this thread runs whatever the model is doing.
    os._exit(0)
