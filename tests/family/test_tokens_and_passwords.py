from tests.support.api import add, events, lab, ok, refusal, result
from tests.support.family import record_of, with_token
from tests.support.stack import PASSWORD

NEW = "another long password"


def login(stack, client, password):
    body = {"email": client.email, "password": password}
    return stack.anonymous().post("/api/auth/login", json=body)


def test_a_token_is_shown_once_notes_its_use_and_stops_when_revoked(stack, client):
    made = ok(client.post("/api/tokens", json={"name": "Scale"}))
    script = with_token(stack, made.pop("token"))
    assert ok(client.get("/api/tokens"))["data"] == [made]
    assert made["lastUsedAt"] is None
    add(script, lab("2024-01-01", result("LDL", 111)))
    (used,) = ok(client.get("/api/tokens"))["data"]
    assert len(events(script)) == 1
    assert used["lastUsedAt"]
    assert ok(client.get("/api/tokens"))["data"] == [used]
    ok(client.delete(f"/api/tokens/{made['id']}"))
    refusal(script.get("/api/events"), 401)


def test_no_api_token_can_widen_its_access_or_lock_the_owner_out(stack, client):
    made = ok(client.post("/api/tokens", json={"name": "Scale"}))
    script, record = with_token(stack, made["token"]), f"/api/records/{record_of(client)}"
    for method, path, body in (
        ("POST", "/api/tokens", {"name": "More"}),
        ("DELETE", f"/api/tokens/{made['id']}", None),
        ("POST", "/api/auth/link", None),
        ("POST", "/api/auth/password", {"currentPassword": PASSWORD, "newPassword": NEW}),
        ("POST", f"{record}/shares", {"email": "a@example.com", "role": "read"}),
        ("DELETE", f"{record}/shares/{client.user_id}", None),
        ("DELETE", record, None),
        ("DELETE", "/api/account", {"password": PASSWORD}),
    ):
        assert "API token" in refusal(script.request(method, path, json=body), 403)
    refusal(stack.anonymous().get("/api/auth/link", params={"token": made["token"]}), 401)


def test_a_new_password_ends_the_other_sessions_and_links_but_no_api_token(stack, client):
    other = with_token(stack, ok(login(stack, client, PASSWORD))["token"])
    script = with_token(stack, ok(client.post("/api/tokens", json={"name": "Scale"}))["token"])
    link = ok(client.post("/api/auth/link"))["url"]

    def change(current, new):
        body = {"currentPassword": current, "newPassword": new}
        return client.post("/api/auth/password", json=body)

    assert "wrong" in refusal(change("not the password", NEW), 403)
    assert "8 characters" in refusal(change(PASSWORD, "short"), 422)
    ok(other.get("/api/events"))
    ok(change(PASSWORD, NEW))
    refusal(other.get("/api/events"), 401)
    refusal(stack.anonymous().get(link), 401)
    assert events(client) == events(script) == []
    refusal(login(stack, client, PASSWORD), 401)
    ok(login(stack, client, NEW))
