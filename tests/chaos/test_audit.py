"""The audit can fail: each test spoils one thing in a run that it passes."""

import pytest

from tests.chaos.audit import audit
from tests.chaos.findings import Findings
from tests.chaos.journal import Item, Journal, Stream

EVENT, NOTE = ("event", "numbatv", 0), ("note", "numbatn", 0)
ANSWERS = {
    "numbatb": "You said numbatb after nothing.",
    "numbatc": "You said numbatc after numbatb.",
}


def frame(number, kind, content="", **data):
    return {"id": number, "type": kind, "data": {"content": content, **data}}


@pytest.fixture
def run():
    journal, found = Journal(replies=[("POST /api/events", 503)]), Findings(conversations=[[]])
    for key, state in ((EVENT, "edited"), (NOTE, "A note")):
        journal.begin(*key).became(state)
        found.copies[key] = [state]
    for moment, (word, answer) in enumerate(ANSWERS.items()):
        asked, turn = f"Repeat {word}", {"turnId": word, "status": "complete"}
        journal.items.append(Item("message", word, 0, [asked], moment, moment + 0.5))
        frames = [frame(1, "content_chunk", "You said"), frame(2, "complete", answer)]
        journal.streams.append(Stream(word, word, True, frames))
        found.copies["message", word, 0] = [asked]
        found.conversations[0] += [
            turn | {"role": "user", "content": asked},
            turn | {"role": "assistant", "content": answer},
        ]
        found.archived_turns.append(word)
    assert audit(journal, found) == []
    return journal, found


@pytest.mark.parametrize(
    ("copies", "complaint"),
    [
        ([], "event numbatv is lost"),
        (["edited", "edited"], "event numbatv is there 2 times"),
        (["made"], "event numbatv is 'made', not in ['edited']"),
    ],
)
def test_an_acknowledged_item_is_there_once_as_it_was_left(run, copies, complaint):
    run[1].copies[EVENT] = copies
    assert audit(*run) == [complaint]


@pytest.mark.parametrize(
    ("copies", "passes"), [([], True), (["whole"], True), (["half"], False), (["whole"] * 2, False)]
)
def test_an_unacknowledged_item_is_absent_or_there_once_and_whole(run, copies, passes):
    journal, found = run
    journal.begin("import", "numbatm", 0).may_become("whole")
    found.copies["import", "numbatm", 0] = copies
    assert (audit(journal, found) == []) == passes


def test_a_deleted_event_stays_deleted(run):
    run[0].items[0].became(None)
    assert audit(*run) == ["event numbatv is 'edited', not in [None]"]


DONE = frame(9, "complete", ANSWERS["numbatb"])


@pytest.mark.parametrize(
    ("frames", "complaint"),
    [
        ([frame(1, "content_chunk")], "has 0 endings"),
        ([DONE, frame(10, "error")], "has 2 endings"),
        ([DONE, frame(10, "content_chunk")], "goes on after its ending"),
        ([frame(9, "content_chunk"), DONE], "has the ids [9, 9]"),
        ([frame(9, "error", message="No.")], "failed with attempts left"),
        ([frame(9, "complete", "Another")], "not the stored one"),
        ([frame(n, "content_chunk", "You ") for n in (1, 2)] + [DONE], "showed 'You You '"),
    ],
)
def test_a_stream_ends_once_with_the_stored_answer(run, frames, complaint):
    run[0].streams[0].frames = frames
    [line] = audit(*run)
    assert complaint in line


def test_a_conversation_out_of_order_is_noticed_by_the_clock_and_by_the_model(run):
    messages = run[1].conversations[0]
    messages[:] = messages[2:] + messages[:2]
    by_clock, *by_model = audit(*run)
    assert by_clock == "message numbatb was acknowledged first, but follows numbatc"
    assert len(by_model) == 2


@pytest.mark.parametrize(
    ("name", "value", "complaint"),
    [
        ("archived_turns", ["numbatb"], "turn numbatc has 0 episodes"),
        ("archived_turns", ["numbatb", "numbatc", "numbatc"], "turn numbatc has 2 episodes"),
        ("verifications", [{"valid": False, "reason": "Cut."}], "a chain does not verify"),
        ("unrecalled", ["numbatn"], "recall does not find"),
        ("outbox", [{"kind": "turn"}], "the outbox still holds"),
        ("logs", "started\nKeyError: Numbatv\n", "a log holds"),
    ],
)
def test_what_else_was_promised_is_checked(run, name, value, complaint):
    setattr(run[1], name, value)
    [line] = audit(*run)
    assert complaint in line


def test_a_500_is_never_fair(run):
    run[0].replies.append(("POST /api/events", 500))
    assert audit(*run) == ["POST /api/events got a 500 (1 in all)"]
