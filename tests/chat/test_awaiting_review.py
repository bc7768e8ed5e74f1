import asyncio
import json
from uuid import UUID, uuid4

import asyncpg
import pytest

from historian_chat.awaiting_review import review_notice
from historian_models.provider import ToolCall
from historian_record.reader import Label
from tests.support.api import add, ask, lab, ok, result, shown_text, whole_stream
from tests.support.fake_models import Call, Reply

WAITING = {
    Label("Colesterol LDL", unit="mg/dL"): 2,
    Label("Ferritin", unit="rng/rnL"): 1,
    Label("Zorbic *acid* 7.31"): 1,
    Label("Quokkaline"): 1,
}


def notice(question, tool=None, **arguments):
    calls = [ToolCall("1", tool, json.dumps(arguments))] if tool else []
    return review_notice(WAITING, question, calls, [])


@pytest.mark.parametrize(
    ("question", "said"),
    [
        ("What is my LDL?", ": 2 rows for LDL cholesterol from"),
        ("Show my lipid panel", ": 2 rows for LDL cholesterol from"),
        ("Is my ferritin low?", ": 1 row for Ferritin from"),
        ("latest quokkaline", ": 1 row for Quokkaline from"),
        ("How was my last bloodwork?", r"1 row for Zorbic \*acid\* … and"),
    ],
)
def test_the_notice_names_the_rows_on_the_questions_subject(question, said):
    assert said.lower() in notice(question).lower()


@pytest.mark.parametrize(
    "question", ["What is my HDL?", "My TSH in my last labs", "What am I taking?", "my MRI results"]
)
def test_another_subject_gets_no_notice(question):
    assert notice(question, "list_biomarkers") is None


def test_the_tools_tell_the_subject_of_a_follow_up():
    assert "2 rows" in notice("And before that?", "get_biomarker_history", name="ldl")
    assert "Quokkaline" in notice("Anything new?", "get_recent_labs")


def hold(stack, client, *names):
    event = add(client, lab("2024-01-05", result("LDL", 96)))

    async def insert():
        connection, upload = await asyncpg.connect(stack.admin_database_url), uuid4()
        record = await connection.fetchval(
            "SELECT record_id FROM record.events WHERE id = $1", UUID(event["id"])
        )
        await connection.execute(
            """INSERT INTO files.uploads (id, record_id, account_id, file_name, sha256, status)
               VALUES ($1, $2, $1, 'report.pdf', '', 'review')""",
            upload,
            record,
        )
        await connection.executemany(
            "INSERT INTO files.awaiting_review (upload_id, record_id, name) VALUES ($1, $2, $3)",
            [(upload, record, name) for name in names],
        )
        await connection.close()

    asyncio.run(insert())


def test_the_answer_ends_with_the_notice_for_its_own_record_only(stack):
    client = stack.account(provider="builtin")
    hold(stack, client, "Colesterol LDL")
    frames = whole_stream(client, "What was my latest LDL?")
    answer = frames[-1]["data"]
    (said,) = [n for n in answer["metadata"]["notices"] if n.startswith("Awaiting review: 1 row")]
    assert answer["content"].endswith(f"\n\n{said}")
    assert shown_text(frames) == answer["content"]
    other = stack.account(provider="builtin")
    assert "Awaiting" not in ask(other, "What was my latest LDL?")["content"]


def test_a_models_answer_has_the_notice_and_no_model_is_sent_it(stack, fake_models):
    client = stack.account(provider="openai", embodiedMode=False)
    hold(stack, client, "Quokkaline")
    steps = Reply(calls=[Call("get_recent_labs")]), Reply("All is well."), Reply("Goodbye.")
    with fake_models.script(*steps) as script:
        first = ask(client, script.marker)
        ask(client, "Thanks", first["conversationId"])
    assert "1 row for Quokkaline" in first["content"]
    assert "All is well." in script.requests[-1].text
    assert not any("Quokkaline" in seen.text for seen in script.requests)
    assert "Quokkaline" not in json.dumps(ok(client.get("/api/memory/episodes")))
