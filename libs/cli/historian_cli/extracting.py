"""`historian extract`: one lab report, read here, with no server and no key."""

import getpass
import sys
from pathlib import Path

from historian_cli.report_view import described, tally
from historian_cli.terminal import note, one_line, password_from_stdin, say
from historian_contracts.extraction import DateOrder, ExtractionResult
from historian_contracts.limits import MAX_REPORT_MB
from historian_reports import isolation


def extract(path: Path, date_order: DateOrder | None, password_stdin: bool, as_json: bool) -> bool:
    password = password_from_stdin() if password_stdin else None
    with path.open("rb") as file:
        # Enough for the reader to see that it is too large, and say so.
        content = file.read(MAX_REPORT_MB * 1024 * 1024 + 1)
    result = isolation.extract(content, password=password, date_order=date_order)
    if result.code == "password_required" and password is None and sys.stdin.isatty():
        password = getpass.getpass(f"Password of {one_line(path.name)}: ")
        result = isolation.extract(content, password=password, date_order=date_order)
    if as_json:
        # Escaped to ASCII, so that no control character in a name reaches a terminal.
        print(result.model_dump_json(ensure_ascii=True))
    elif result.success:
        say("\n".join(report(result)))
    if not result.success:
        hint = " Give it with --password-stdin." if result.code == "password_required" else ""
        note(one_line(f"error: {path.name}: {result.error}{hint}"))
    return result.success


def report(result: ExtractionResult) -> list[str]:
    return [*described(result), f"{tally(result)} Nothing was saved."]
