"""Finishing a report's review with the command line alone."""

import io
import json
import time

import httpx
import pytest

from historian_cli.client import importing
from historian_cli.client.api import Api
from historian_cli.client.credentials import Credentials
from historian_cli.client.row_edits import edited_rows
from historian_contracts.errors import HistorianError
from tests.support.api import events, ok, values
from tests.support.command import historian
from tests.support.uploads import FERRITIN, LDL, POTASSIUM, read, report


@pytest.fixture
def run(stack, client, tmp_path):
    env = {"HISTORIAN_CONFIG_DIR": tmp_path, "HISTORIAN_URL": stack.url}
    env["HISTORIAN_TOKEN"] = client.token
    return lambda *words, stdin="": historian(*words, env=env, stdin=stdin)


def test_an_import_names_the_commands_that_finish_it(run, client, tmp_path):
    path = tmp_path / "locked.pdf"
    path.write_bytes(report(LDL, FERRITIN, POTASSIUM, collected="03/04/2024", password="sesame"))
    said = run("import", path, "--password-stdin", stdin="sesame\n").stderr
    show = said.partition("to review: historian ")[2].splitlines()[0].split()
    shown = run(*show).stdout
    assert "? Row 3, Potassium: " in shown
    assert f"confirm {show[-1]} --date-order" in shown
    edits = ("--date-order", "mdy", "--drop", 2, "--set", "3.value=4.2")
    assert "saved as 1 event" in run("uploads", "confirm", show[-1], *edits).stdout
    [event] = events(client)
    saved = {row["value"]: row["flag"] for row in event["biomarkers"]}
    assert (event["date"], saved) == ("2024-03-04", {141: "high", 4.2: "normal"})


def test_uploads_are_unlocked_confirmed_together_and_discarded(run, client):
    locked = read(client, report(LDL, password="sesame"))["id"]
    undated = read(client, report(FERRITIN, collected="03/04/2024"))["id"]
    assert "141" in run("uploads", "read", locked, "--password-stdin", stdin="sesame\n").stdout
    done = run("uploads", "confirm", undated, locked)
    assert (done.returncode, "--date-order" in done.stderr, values(client, "LDL")) == (
        1,
        True,
        [141],
    )
    assert run("uploads", "discard", undated).returncode == 0
    assert run("uploads").stdout.split()[:3] == [locked, "confirmed", "2024-06-18"]
    assert len(ok(client.get("/api/lab-uploads"))["data"]) == 1


def test_a_corrected_value_does_not_keep_its_old_comparator():
    rows = [{"value": 0.5, "comparator": "<"}] * 3
    assert edited_rows(rows, [], ["1.value=0.7", "2.value=>=90", "3.value=1:80"]) == [
        {"value": 0.7, "comparator": None},
        {"value": 90, "comparator": ">="},
        {"value": "1:80", "comparator": None},
    ]


@pytest.mark.parametrize(
    ("drops", "change", "cause"),
    [
        ([], "1.value=1,200", "no comma"),
        ([], "1.max=nan", "a number"),
        ([], "1.date=03/04/2024", "YYYY-MM-DD"),
        ([], "1.colour=red", "The fields are"),
        ([], "2.unit=g", "no row 2"),
        ([0], "1.unit=g", "no row 0"),
        ([1], "1.unit=g", "both dropped and set"),
    ],
)
def test_a_correction_that_is_unclear_is_refused(drops, change, cause):
    with pytest.raises(HistorianError, match=cause):
        edited_rows([{"value": 1}], drops, [change])


@pytest.mark.parametrize(("status", "code"), [(429, "rate_limited"), (503, "overloaded")])
def test_a_file_that_meets_a_limit_is_sent_again_whole(monkeypatch, status, code):
    bodies, waits = [], []

    def server(request):
        if request.method == "POST":
            bodies.append(request.read())
        if len(bodies) == 1:
            limited = json.dumps({"error": "Too many.", "code": code})
            return httpx.Response(status, headers={"Retry-After": "7"}, text=limited)
        return httpx.Response(200, json={"id": "1", "status": "complete"})

    monkeypatch.setattr(httpx, "HTTPTransport", lambda **_: httpx.MockTransport(server))
    monkeypatch.setattr(time, "sleep", waits.append)
    api = Api(Credentials("http://localhost", "token"))
    assert importing.import_file(api, "a.pdf", io.BytesIO(b"all of it"), {})["status"] == "complete"
    assert (waits, [b"all of it" in body for body in bodies]) == ([7], [True, True])
