"""An account with one of everything that a route can name."""

from tests.support.api import add, ask, export_of, import_file, lab, ok, result
from tests.support.uploads import LDL, read, report


def with_resources(stack):
    """Its client, and a real value for each parameter of a path."""
    owner = stack.account(provider="builtin")
    event = add(owner, lab("2024-01-01", result("LDL", 111)))
    job = import_file(owner, export_of(lab("2024-02-01", result("LDL", 122))))
    answer = ask(owner, "What is my LDL?")
    told = ask(owner, "I weighed 81.5 kg this morning")
    edited = owner.patch(f"/api/events/{event['id']}?undoable=true", json={})
    return owner, {
        "proposal_id": told["proposedEvents"][0]["id"],
        "record_id": ok(owner.get("/api/account"))["recordId"],
        "account_id": owner.user_id,
        "token_id": ok(owner.post("/api/tokens", json={"name": "Mine"}))["id"],
        "device_id": ok(owner.get("/api/auth/devices"))["data"][0]["id"],
        "event_id": event["id"],
        "undo_id": edited.headers["X-Undo-Id"],
        "import_id": job["id"],
        "upload_id": read(owner, report(LDL))["id"],
        "page": 1,
        "conversation_id": answer["conversationId"],
        "turn_id": told["turnId"],
        "episode_id": answer["metadata"]["episodeId"],
    }
