"""The fake model, in a process of its own. It prints its variables, and runs until stdin ends."""

import json
import sys

from tests.support import embodied
from tests.support.fake_models import Call, FakeModels, Reply

QUESTION = "How has my LDL changed since I started atorvastatin?"
EMBODIED_QUESTION = "How has my LDL changed since I began atorvastatin?"
DELTAS = ["Your LDL", " fell", " from", " 160", " to", " 105", " mg/dL."] + [" word"] * 243
CALLS = [
    Call("get_biomarker_history", {"name": "LDL"}),
    Call("get_medications", {"active_only": True}),
]

if __name__ == "__main__":
    with FakeModels() as fake:
        lookups = [Reply(calls=[call]) for call in CALLS]
        fake.script(*lookups, Reply(DELTAS), marker=QUESTION, repeat=True)
        fake.script(
            embodied.sync(salience_anchor="my LDL", tags=["LDL", "atorvastatin"]),
            *lookups,
            embodied.answer(DELTAS, summary="They asked how LDL changed on atorvastatin."),
            embodied.predict(),
            marker=EMBODIED_QUESTION,
            repeat=True,
        )
        print(json.dumps(fake.env), flush=True)
        sys.stdin.read()
