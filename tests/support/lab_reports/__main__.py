"""Writes made-up lab reports to a folder, as NAME.pdf with the truth in NAME.json."""

import argparse
import json
from pathlib import Path

from tests.support.lab_reports import make_report

parser = argparse.ArgumentParser(prog="python -m tests.support.lab_reports", description=__doc__)
parser.add_argument("folder", type=Path)
parser.add_argument("count", type=int)
parser.add_argument("first_seed", type=int, nargs="?", default=0)
args = parser.parse_args()
args.folder.mkdir(parents=True, exist_ok=True)
for seed in range(args.first_seed, args.first_seed + args.count):
    made = make_report(seed)
    path = args.folder / f"report-{seed:05}.pdf"
    path.write_bytes(made.pdf)
    truth = json.dumps(made.truth, ensure_ascii=False, indent=1)
    path.with_suffix(".json").write_text(truth + "\n", encoding="utf-8")
