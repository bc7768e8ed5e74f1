import pytest

from tests.archive.database import sql
from tests.support.api import ok, refusal
from tests.support.stack import PASSWORD


def test_registering_signs_in_and_stores_a_costly_hash(stack):
    client = stack.account(registered=True)
    ok(client.get("/api/profile"))
    query = "SELECT password_hash FROM accounts.accounts WHERE id = $1"
    [(stored,)] = sql(stack, query, client.user_id)
    assert stored.startswith("$argon2id$v=19$m=65536,t=3,")


def test_signing_in_ignores_the_case_of_the_address(stack):
    client = stack.account(registered=True)
    given = {"email": f" {client.email.upper()}", "password": PASSWORD}
    session = ok(stack.anonymous().post("/api/auth/login", json=given))
    assert session["userId"] == client.user_id
    assert session["token"] != client.token


def test_a_wrong_password_and_an_unknown_address_read_alike(client):
    def error(email):
        return refusal(client.post("/api/auth/login", json={"email": email, "password": "x"}), 401)

    assert error(client.email) == error("nobody@example.com")


def test_an_address_registers_once(client):
    again = client.post("/api/auth/register", json={"email": client.email, "password": PASSWORD})
    assert "already" in refusal(again, 409)


@pytest.mark.parametrize(
    ("given", "named"),
    [
        ({"email": "no-at-sign", "password": PASSWORD}, "email"),
        ({"email": "a@example.com", "password": "short"}, "8 characters"),
        ({"email": "a@example.com"}, "password"),
    ],
)
def test_a_bad_registration_names_its_fault(client, given, named):
    assert named in refusal(client.post("/api/auth/register", json=given), 422)


def test_signing_out_revokes_the_token(client):
    ok(client.post("/api/auth/logout"))
    assert "revoked" in refusal(client.get("/api/profile"), 401)


def test_every_api_route_but_signing_in_needs_a_token(stack):
    stranger = stack.anonymous()
    open_routes = set()
    for path, methods in ok(stranger.get("/openapi.json"))["paths"].items():
        for method in methods:
            if path.startswith("/api/") and stranger.request(method, path).status_code != 401:
                open_routes.add(f"{method} {path.removeprefix('/api/auth/')}")
    for_browsers = {"get session", "post session/register", "post session/login"}
    by_link = {"get link", "post invitation", "post reset-link", "post reset", "post session/reset"}
    assert open_routes == {"get signup", "post register", "post login"} | for_browsers | by_link


def test_a_link_signs_one_browser_in_once(stack, client):
    link = ok(client.post("/api/auth/link"))["url"]
    browser = stack.anonymous()
    assert "HttpOnly" in browser.get(link).headers["set-cookie"]
    assert ok(browser.get("/api/auth/session"))["account"]["email"] == client.email
    assert "used" in refusal(stack.anonymous().get(link), 401)


def test_a_cookie_changes_nothing_from_another_site(stack, client):
    browser = stack.anonymous()
    browser.get(ok(client.post("/api/auth/link"))["url"])
    change = {"displayName": "Ada"}
    refusal(browser.put("/api/profile", json=change, headers={"Origin": "https://a.example"}), 403)
    ok(browser.put("/api/profile", json=change, headers={"Origin": stack.url}))


def test_settings_start_private_and_change_only_what_is_named(client):
    ok(client.put("/api/settings/ai", json={"openaiReasoningEffort": "minimal"}))
    assert ok(client.put("/api/settings/ai", json={"agenticMode": False})) == {
        "provider": None,
        "model": None,
        "openaiReasoningEffort": "minimal",
        "geminiThinkingLevel": "high",
        "agenticMode": False,
        "embodiedMode": True,
        "webSearch": False,
        "sharePrivate": False,
    }


def test_a_model_is_dropped_with_its_provider(client):
    ok(client.put("/api/settings/ai", json={"provider": "local", "model": "llama3"}))
    assert ok(client.put("/api/settings/ai", json={"provider": "local"}))["model"] == "llama3"
    assert ok(client.put("/api/settings/ai", json={"provider": "openai"}))["model"] is None


def test_an_unknown_provider_is_refused_with_the_choices(client):
    assert "builtin" in refusal(client.put("/api/settings/ai", json={"provider": "x"}), 422)


def test_the_profile_keeps_what_a_change_does_not_name(client):
    ok(client.put("/api/profile", json={"heightCm": 170, "familyHistory": {"mother": ["gout"]}}))
    ok(client.put("/api/profile", json={"timeZone": "Asia/Tokyo"}))
    profile = ok(client.get("/api/profile"))
    assert (profile["heightCm"], profile["timeZone"]) == (170, "Asia/Tokyo")
    assert profile["familyHistory"] == {"mother": ["gout"]}


@pytest.mark.parametrize("zone", ["Mars/Olympus", "../etc", "America"])
def test_an_unknown_time_zone_is_refused(client, zone):
    assert "timeZone" in refusal(client.put("/api/profile", json={"timeZone": zone}), 422)
