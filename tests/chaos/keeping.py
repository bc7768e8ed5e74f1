"""The load's writes to a record. Each names the state in which the audit must find it."""

import datetime as dt
import itertools
import json

from tests.support.api import export_of
from tests.support.uploads import FERRITIN, LDL, report

_IMPORTED_EVENTS = 20
_numbers = itertools.count()


def _new_day():
    """Two events or reports of one day would be taken for the same."""
    return dt.date(1985, 1, 1) + dt.timedelta(next(_numbers) % 14_000)


def _visit(word, notes):
    return {"type": "doctor_visit", "date": str(_new_day()), "title": word, "notes": notes}


def keep_event(person, rng):
    item, changes = person.begin("event", rng), rng.randrange(3)
    made = person.write(item, "made", "POST", "/api/events", json=_visit(item.word, "made"))
    if made and changes:
        path = f"/api/events/{made.json()['id']}"
        edited = person.write(item, "edited", "PATCH", path, json={"notes": "edited"})
        if edited and changes > 1:
            person.write(item, None, "DELETE", path)


def import_file(person, rng):
    item = person.begin("import", rng)
    parts = [f"part {number:02}" for number in range(_IMPORTED_EVENTS)]
    content = json.dumps(export_of(*(_visit(item.word, part) for part in parts))).encode()
    files = {"file": (f"{item.word}.json", content)}
    person.write(item, ("complete", parts), "POST", "/api/imports", files=files)


def upload_report(person, rng):
    item = person.begin("upload", rng)
    content = report(
        LDL, FERRITIN, collected=f"{_new_day():%d %B %Y}", lab=f"{item.word} Laboratory"
    )
    files = {"file": (f"{item.word}.pdf", content)}
    person.write(item, ("review", [141, 80], content), "POST", "/api/lab-uploads", files=files)


def remember_note(person, rng):
    item = person.begin("note", rng)
    text = f"My word is {item.word}"
    person.write(item, text, "POST", "/api/memory/episodes", json={"text": text})
