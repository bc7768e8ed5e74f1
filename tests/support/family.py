"""Shorthand for several records, shares and API tokens."""

from tests.support.api import ok


def record_of(client):
    return client.headers.get("X-Record") or ok(client.get("/api/account"))["recordId"]


def with_token(stack, token, record=None):
    client = stack.anonymous()
    client.headers["Authorization"] = f"Bearer {token}"
    if record:
        client.headers["X-Record"] = record
    return client


def another_record(stack, owner, name="Mum"):
    """The same account, on a new record."""
    return with_token(stack, owner.token, ok(owner.post("/api/records", json={"name": name}))["id"])


def share(owner, guest, role):
    body = {"email": guest.email, "role": role}
    return owner.post(f"/api/records/{record_of(owner)}/shares", json=body)


def unshare(owner, guest):
    return owner.delete(f"/api/records/{record_of(owner)}/shares/{guest.user_id}")


def guest_of(stack, owner, role, **ai_settings):
    """A new account, on the owner's record."""
    guest = stack.account(**{"provider": "builtin"} | ai_settings)
    ok(share(owner, guest, role))
    guest.headers["X-Record"] = record_of(owner)
    return guest
