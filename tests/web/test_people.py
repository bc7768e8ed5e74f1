"""Invitations, reset links, two-step sign-in, devices and usage."""

from uuid import uuid4

import pyotp
import pytest
from playwright.sync_api import expect

from tests.support.api import ok, refusal
from tests.support.command import historian
from tests.support.family import with_token
from tests.support.people import IPHONE, NEW, enrol, login, next_code, wrong_code
from tests.support.stack import PASSWORD


def press(where, name):
    where.get_by_role("button", name=name, exact=True).click()


def link_from(stack, *words):
    return historian("users", *words, "--data-dir", stack.data_dir).stdout.strip()


@pytest.mark.parametrize("visit", ["phone"], indirect=True)
def test_an_invitation_makes_one_account_and_its_token_is_in_no_address(visit, stack):
    page, email, asked = visit.page, f"{uuid4().hex}@example.com", []
    link = link_from(stack, "invite", email)
    page.on("request", lambda request: asked.append(request.url))
    page.goto(link)
    expect(page.get_by_label("Email address")).to_have_value(email)
    page.get_by_label("Your name").fill("Sam Rivers")
    page.get_by_label("Password").fill(PASSWORD)
    visit.audit("invitation")
    press(page, "Create account")
    expect(page.get_by_role("button", name="Record: Sam Rivers")).to_be_visible()
    assert not any("hh_" in url for url in (*asked, page.url))

    visit.allow_refusal(403)
    page.goto(link)
    expect(page.get_by_role("heading", name="This link no longer works")).to_be_visible()


@pytest.mark.parametrize("visit", ["desk"], indirect=True)
def test_a_reset_link_and_signing_in_each_ask_for_the_code(visit, stack, person):
    page = visit.page
    # The page may still be asking for its data when its cookie is taken away, which is a 401.
    visit.allow_refusal(401, 403)
    page.goto(link_from(stack, "reset-link", enrol(person).email))
    page.get_by_label("New password", exact=True).fill(NEW)
    page.get_by_label("New password again").fill(NEW)
    page.get_by_label("Code").fill(person.recovery[0])
    visit.audit("reset")
    press(page, "Save password")
    expect(page.get_by_role("heading", name="Welcome")).to_be_visible()

    visit.context.clear_cookies()
    page.reload()
    page.get_by_label("Email address").fill(person.email)
    page.get_by_label("Password").fill(NEW)
    press(page, "Sign in")
    expect(page.get_by_label("Code")).to_be_focused()
    page.get_by_label("Code").fill(wrong_code(person.app))
    press(page, "Sign in")
    expect(page.get_by_role("alert")).to_contain_text("That code is wrong")
    visit.audit("sign-in-code")
    page.get_by_label("Code").fill(next_code(person.app))
    press(page, "Sign in")
    expect(page.get_by_role("heading", name="Welcome")).to_be_visible()


def test_settings_sign_a_device_out_and_turn_two_step_on_and_off(visit, stack, person):
    phone = with_token(stack, ok(login(stack, person, headers={"User-Agent": IPHONE}))["token"])
    page = visit.open(person, "/settings/security")
    devices = page.get_by_role("region", name="Devices").get_by_role("listitem")
    expect(devices).to_contain_text(["This device", "Safari on iOS"])
    visit.audit("security")
    press(page, "Sign out Safari on iOS")
    press(page, "Sign it out")
    expect(devices).to_have_count(1)
    refusal(phone.get("/api/account"), 401)

    dialog = page.get_by_role("dialog")
    press(page, "Turn on")
    expect(dialog).to_contain_text(f"Account: {person.email}")
    expect(dialog).not_to_contain_text("Record:")
    page.get_by_label("Your password").fill(PASSWORD)
    press(page, "Continue")
    expect(page.get_by_role("img", name="A QR code of the key")).to_be_visible()
    visit.audit("two-step-scan")
    page.get_by_label("Code from the app").fill(
        pyotp.TOTP(dialog.locator("pre").inner_text()).now()
    )
    press(page, "Confirm")
    expect(dialog).to_contain_text("Your recovery codes")
    recovery = dialog.locator("pre").inner_text().split()
    press(page, "I have saved them")
    expect(page.get_by_text("10 left")).to_be_visible()
    refusal(login(stack, person), 403)

    press(page, "Turn off")
    page.get_by_label("Your password").fill(PASSWORD)
    page.get_by_label("Code", exact=True).fill(recovery[-1])
    press(page, "Turn it off")
    expect(page.get_by_role("button", name="Turn on")).to_be_visible()
    ok(login(stack, person))


@pytest.mark.parametrize("visit", ["phone"], indirect=True)
def test_usage_shows_what_is_used_of_each_limit(visit, person):
    page = visit.page
    usage = ok(person.get("/api/usage"))
    # The shared stack has no limits.
    usage["storage"] |= {"usedBytes": 3 << 19, "fileBytes": 3 << 19, "limitBytes": 10 << 20}
    usage["tokens"] |= {"used": 12_345}
    page.route("**/api/usage", lambda route: route.fulfill(json=usage))
    visit.open(person, "/settings/usage")
    expect(page.get_by_role("region", name="Storage")).to_contain_text("1.5 MB of 10 MB used")
    expect(page.get_by_role("progressbar")).to_have_attribute("value", "0.15")
    expect(page.get_by_text("12,345 used, with no limit")).to_be_visible()
    visit.audit("usage")
