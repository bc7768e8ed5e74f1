import pytest

from historian_gateway.accounts.user_agent import browser_of, system_of
from tests.archive.database import sql
from tests.support.api import ok, refusal
from tests.support.family import with_token
from tests.support.people import DEVICES, IPHONE, login, outcome

CHROME = "Mozilla/5.0 ({}) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/124.0.0.0 Safari/537.36"


@pytest.mark.parametrize(
    ("user_agent", "browser", "system"),
    [
        (IPHONE, "Safari", "iOS"),
        (IPHONE.replace("Version/17.4", "CriOS/124.0.6367.88"), "Chrome", "iOS"),
        (CHROME.format("Linux; Android 10; K"), "Chrome", "Android"),
        (CHROME.format("X11; CrOS x86_64 14541.0.0"), "Chrome", "ChromeOS"),
        (CHROME.format("Macintosh; Intel Mac OS X 10_15_7"), "Chrome", "macOS"),
        (CHROME.format("Windows NT 10.0; Win64; x64") + " Edg/124.0.0.0", "Edge", "Windows"),
        ("Mozilla/5.0 (X11; Linux x86_64; rv:125.0) Firefox/125.0", "Firefox", "Linux"),
        ("curl/8.5.0", "curl", None),
        ("<script>", None, None),
    ],
)
def test_a_user_agent_is_named(user_agent, browser, system):
    assert (browser_of(user_agent), system_of(user_agent)) == (browser, system)


def test_a_device_is_listed_and_signed_out_with_the_links_it_may_have_made(stack, client):
    phone = with_token(stack, ok(login(stack, client, headers={"User-Agent": IPHONE}))["token"])
    script = with_token(stack, ok(client.post("/api/tokens", json={"name": "Scale"}))["token"])
    link = ok(phone.post("/api/auth/link"))["url"]
    this, other = ok(client.get(DEVICES))["data"]
    assert (this["isCurrent"], other["isCurrent"]) == (True, False)
    assert (other["browser"], other["system"]) == ("Safari", "iOS")
    assert outcome(script.delete(f"{DEVICES}/{other['id']}")) == "session_required"

    ok(client.delete(f"{DEVICES}/{other['id']}"))
    refusal(phone.get("/api/account"), 401)
    refusal(stack.anonymous().get(link), 401)
    refusal(client.delete(f"{DEVICES}/{other['id']}"), 404)


def test_signing_out_all_others_leaves_this_one_and_the_api_tokens(stack, client, run):
    others = [with_token(stack, ok(login(stack, client))["token"]) for _ in "12"]
    script = with_token(stack, ok(client.post("/api/tokens", json={"name": "Scale"}))["token"])
    stranger = stack.account()
    run("devices", "sign-out", "--others", HISTORIAN_URL=stack.url, HISTORIAN_TOKEN=client.token)
    everyone = (*others, client, script, stranger)
    assert [each.get("/api/account").status_code for each in everyone] == [401, 401, 200, 200, 200]


def test_a_request_writes_the_last_use_only_once_it_is_ten_minutes_old(stack, client):
    def is_written_after(minutes):
        age = """UPDATE accounts.tokens SET last_used_at = now() - make_interval(mins => $2)
                 WHERE account_id = $1 RETURNING xmin::text"""
        (before,) = sql(stack, age, client.user_id, minutes)
        ok(client.get("/api/account"))
        query = "SELECT xmin::text FROM accounts.tokens WHERE account_id = $1"
        return sql(stack, query, client.user_id)[0][0] != before[0]

    assert [is_written_after(minutes) for minutes in (0, 5, 11)] == [False, False, True]
    (device,) = ok(client.get(DEVICES))["data"]
    assert device["lastUsedAt"] > device["signedInAt"]


def test_an_account_has_at_most_a_hundred_api_tokens(stack, client):
    made = """INSERT INTO accounts.tokens (hash, account_id, kind, expires_at, name)
        SELECT uuid_send(gen_random_uuid()), $1, 'api', 'infinity', 'Old'
        FROM generate_series(1, 99)"""
    sql(stack, made, client.user_id)
    last = ok(client.post("/api/tokens", json={"name": "Scale"}))
    assert outcome(client.post("/api/tokens", json={"name": "Watch"})) == "too_many_tokens"
    ok(client.delete(f"/api/tokens/{last['id']}"))
    ok(client.post("/api/tokens", json={"name": "Watch"}))
