"""The fake model, in a process of its own. It prints its variables, and runs until stdin ends."""

import json
import re
import sys
from calendar import month_name
from dataclasses import replace

from tests.support import embodied
from tests.support.fake_models import Call, FakeModels, Reply
from tests.support.fake_models.script import Delay

QUESTION = "How has my LDL changed since I started atorvastatin?"
EMBODIED_QUESTION = "How has my LDL changed since I began atorvastatin?"
DELTAS = ["Your LDL", " fell", " from", " 160", " to", " 105", " mg/dL."] + [" word"] * 243
FIGURES_QUESTION = "Give me every LDL result since atorvastatin."
_MONTHS = [f"- {month_name[month]} 2024: {165 - 5 * month} mg/dL\n" for month in range(1, 13)]
WITH_FIGURES = (
    "Your LDL **fell** from 160 mg/dL on 1 January 2024 to 105 mg/dL on 1 December 2024, a drop "
    "of 55 mg/dL (34%). The average was 132.5 mg/dL. Your latest result is about 2.7 mmol/L, "
    "which is still above the laboratory's upper limit of 100 mg/dL. You have taken atorvastatin "
    f"20 mg since 10 February 2024.\n\n{''.join(_MONTHS)}\n"
)
# As many deltas as the plain answer has.
FIGURES_DELTAS = (re.findall(r"\S+\s*", WITH_FIGURES) + ["word "] * len(DELTAS))[: len(DELTAS)]
CALLS = [
    Call("get_biomarker_history", {"name": "LDL"}),
    Call("get_medications", {"active_only": True}),
]

SLOW_QUESTION = "How has my LDL moved since I started atorvastatin?"
SLOW_EMBODIED_QUESTION = "How has my LDL moved since I began atorvastatin?"


def write_scripts(fake: FakeModels) -> None:
    lookups = [Reply(calls=[call]) for call in CALLS]
    sync = embodied.sync(salience_anchor="my LDL", tags=["LDL", "atorvastatin"])
    answer = embodied.answer(DELTAS, summary="They asked how LDL changed on atorvastatin.")
    fake.shared_script(*lookups, Reply(DELTAS), marker=QUESTION)
    fake.shared_script(*lookups, Reply(FIGURES_DELTAS), marker=FIGURES_QUESTION)
    fake.shared_script(sync, *lookups, answer, embodied.predict(), marker=EMBODIED_QUESTION)

    # Five seconds in all: two before the calls, and three of text, in 50 bursts.
    paced = [p for at in range(0, len(DELTAS), 5) for p in (Delay(0.06), *DELTAS[at : at + 5])]
    fake.shared_script(*(replace(r, delay=1) for r in lookups), Reply(paced), marker=SLOW_QUESTION)
    fake.shared_script(
        replace(sync, delay=1),
        *(replace(lookup, delay=0.5) for lookup in lookups),
        replace(answer, text=paced),
        replace(embodied.predict(), delay=1),
        marker=SLOW_EMBODIED_QUESTION,
    )


if __name__ == "__main__":
    with FakeModels() as models:
        write_scripts(models)
        print(json.dumps(models.env), flush=True)
        sys.stdin.read()
