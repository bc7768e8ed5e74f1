"""The queue of uploads: what waits, what was read, and saving or discarding it."""

import getpass
import json
import sys
from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any
from uuid import UUID

from historian_cli.client.api import Api
from historian_cli.client.importing import follow, vendors
from historian_cli.client.row_edits import Row, edited_rows
from historian_cli.report_view import described, tally
from historian_cli.terminal import note, one_line, say
from historian_contracts.errors import HistorianError
from historian_contracts.extraction import ExtractionResult

Upload = dict[str, Any]
_UPLOADS = "/api/lab-uploads"
_PAGE = 1_000
# Each is saved in a transaction of its own, and all must be done within one request's time.
_CONFIRMED_AT_ONCE = 50


def list_uploads(api: Api, status: str | None, as_json: bool) -> None:
    uploads = list(_all(api, {"status": status} if status else {}))
    for each in uploads:
        day, waiting = each["testDate"] or "no date", each["awaitingReview"]
        row = f"{each['id']}  {each['status']:<14}  {day:<10}  {waiting:>3} waiting"
        marks = "  (has warnings)" if each["warnings"] else ""
        say(json.dumps(each) if as_json else f"{row}  {one_line(each['fileName'])}{marks}")
    if not uploads:
        note("There are no such uploads." if status else "No report has been uploaded yet.")


def show(api: Api, upload_id: UUID, as_json: bool) -> None:
    _print(api.call("GET", f"{_UPLOADS}/{upload_id}"), as_json)


def rows_to_save(
    api: Api, upload_id: UUID, drops: Sequence[int], changes: Sequence[str]
) -> list[Row]:
    result = api.call("GET", f"{_UPLOADS}/{upload_id}")["result"]
    if result is None:
        raise HistorianError("It is still being read. Confirm it after that.")
    return edited_rows(result["biomarkers"], drops, changes)


def confirm(api: Api, ids: Sequence[UUID], given: dict[str, object], as_json: bool) -> bool:
    """Returns whether every one was saved."""
    succeeded = True
    for start in range(0, len(ids), _CONFIRMED_AT_ONCE):
        wanted = [{"id": str(each)} | given for each in ids[start : start + _CONFIRMED_AT_ONCE]]
        for outcome in api.call("POST", f"{_UPLOADS}/confirm", json={"uploads": wanted})["data"]:
            succeeded &= outcome["confirmed"]
            _tell(outcome, as_json)
    return succeeded


def read_again(api: Api, upload_id: UUID, options: dict[str, Any], as_json: bool) -> bool:
    """Returns whether it could be read."""
    address = f"{_UPLOADS}/{upload_id}"
    try:
        upload = _read(api, address, options)
    except HistorianError as error:
        if error.code != "password_required":
            raise
        if not sys.stdin.isatty():
            raise HistorianError(f"{error.message} Give it with --password-stdin.") from None
        upload = {"status": "needs_password"}
    if upload["status"] == "needs_password" and sys.stdin.isatty():
        upload = _read(api, address, options | {"password": getpass.getpass("Password: ") or None})
    _print(upload, as_json)
    return upload["status"] not in ("failed", "needs_password")


def discard(api: Api, ids: Sequence[UUID], as_json: bool) -> bool:
    succeeded = True
    for each in ids:
        try:
            api.call("DELETE", f"{_UPLOADS}/{each}")
        except HistorianError as error:
            if error.status != 404:
                raise
            succeeded = False
            note(f"error: {each}: {error.message}")
        else:
            say(json.dumps({"discarded": str(each)}) if as_json else f"Discarded {each}.")
    return succeeded


def _all(api: Api, query: dict[str, str]) -> Iterator[Upload]:
    for page in count(1):
        found = api.call("GET", _UPLOADS, params=query | {"page": page, "limit": _PAGE})["data"]
        yield from found
        if len(found) < _PAGE:
            return


def _read(api: Api, address: str, options: dict[str, Any]) -> Upload:
    api.call_in_turn("POST", f"{address}/read", json=options)
    return follow(api, address, lambda _: None)


def _tell(outcome: dict[str, Any], as_json: bool) -> None:
    if as_json:
        say(json.dumps(outcome))
    if not outcome["confirmed"]:
        note(one_line(f"error: {outcome['id']}: {outcome['error']}"))
        if outcome["code"] == "date_unknown":
            note("  Give --date YYYY-MM-DD, --date-order dmy|mdy, or --set ROW.date=YYYY-MM-DD.")
    elif not as_json:
        events = len(outcome["eventIds"])
        say(f"{outcome['id']}: saved as {events} event{'' if events == 1 else 's'}")
        for warning in outcome["warnings"]:
            say(f"  warning: {one_line(warning)}")


def _print(upload: Upload, as_json: bool) -> None:
    say(json.dumps(upload) if as_json else "\n".join(_described(upload)))


def _described(upload: Upload) -> list[str]:
    lines = [f"File:       {one_line(upload['fileName'])}", f"Status:     {upload['status']}"]
    if upload["result"] is None:
        return [*lines, *vendors(upload), f"It is being read: {upload['progress']:.0%} done."]
    result = ExtractionResult.model_validate(upload["result"])
    if paper := result.document:
        lines.append(f"Document:   {one_line(paper.title)}")
    lines += [*described(result, numbered=True), *vendors(upload)]
    if result.biomarkers:
        lines.append(one_line(tally(result)))
    if upload["error"]:
        lines.append(one_line(upload["error"]))
    return [*lines, *_next_step(upload["id"], upload["status"], result)]


def _next_step(upload_id: str, status: str, result: ExtractionResult) -> list[str]:
    if status == "needs_password":
        return [f"to give its password: historian uploads read {upload_id} --password-stdin"]
    if status == "confirmed":
        return ["This is the file as it was read. The record has any corrections that you made."]
    if status != "review":
        return [f"to discard: historian uploads discard {upload_id}"]
    doubts = [row.date_doubt for row in result.biomarkers if row.date_doubt]
    if result.date_choices or any(doubt.choices for doubt in doubts):
        date = " --date-order dmy|mdy"
    elif doubts:
        date = " --set ROW.date=YYYY-MM-DD"
    else:
        date = "" if result.test_date else " --date YYYY-MM-DD"
    edits = " [--set ROW.value=4.2] [--drop ROW]" if result.biomarkers else ""
    return [f"to save: historian uploads confirm {upload_id}{date}{edits}"]
