"""`python -m benchmarks [NAME…]`. Exits 1 if a target is missed."""

import os
import platform
import sys
import tempfile
from pathlib import Path

from benchmarks import body, claims, crowd, idle, imports, recall, reports, scale, turn, web
from historian_bus.runner import allow_many_sockets

BENCHMARKS = {
    "turn": turn.measure,
    "crowd": crowd.measure,
    "claims": claims.measure,
    "body": body.measure,
    "recall": recall.measure,
    "scale": scale.measure,
    "reports": reports.measure,
    "imports": imports.measure,
    "idle": idle.measure,
    "web": web.measure,
}


def main(names: list[str]) -> int:
    # The turn benchmark times the embodied turn too.
    names = list(dict.fromkeys("turn" if name == "embodied" else name for name in names))
    if unknown := set(names) - BENCHMARKS.keys():
        sys.exit(f"No benchmark is named {unknown.pop()}. There are: {', '.join(BENCHMARKS)}.")
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
    allow_many_sockets()
    missed = 0
    for name in names or BENCHMARKS:
        print(f"\n{name}", flush=True)
        with tempfile.TemporaryDirectory() as folder:
            for figure in BENCHMARKS[name](Path(folder) / "data"):
                print(f"  {figure}", flush=True)
                missed += not figure.is_met
    return int(missed > 0)


sys.exit(main(sys.argv[1:]))
