"""Shorthand for signing in, two-step sign-in and the operator's links."""

import time
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pyotp

from tests.support.api import ok
from tests.support.stack import PASSWORD

TWO_STEP = "/api/auth/two-step"
DEVICES = "/api/auth/devices"
NEW = "another long password"
IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/17.4 Mobile/15E148 Safari/604.1"
)


def login(stack, client, *, headers=None, path="/api/auth/login", **fields):
    body = {"email": client.email, "password": PASSWORD, **fields}
    return stack.anonymous().post(path, json=body, headers=headers)


def enrol(client):
    """Turns two-step sign-in on. The client gets `.app` and `.recovery`."""
    client.app = pyotp.parse_uri(ok(client.post(TWO_STEP, json={"password": PASSWORD}))["uri"])
    confirmed = ok(client.post(f"{TWO_STEP}/confirm", json={"code": client.app.now()}))
    client.recovery = confirmed["recoveryCodes"]
    return client


def next_code(app):
    """The present one went into confirming."""
    return app.at(int(time.time()) + 30)


def wrong_code(app):
    near = {app.at(int(time.time()) + 30 * periods) for periods in range(-2, 3)}
    return next(code for digit in "012345" if (code := digit * 6) not in near)


def token_of(link):
    return link.strip().partition("#")[2].partition("=")[2]


def outcome(response):
    return "ok" if response.is_success else response.json()["code"]


def racing(*requests):
    """Their outcomes, sorted."""
    start = Barrier(len(requests))

    def run(request):
        start.wait()
        return outcome(request())

    with ThreadPoolExecutor(len(requests)) as threads:
        return sorted(threads.map(run, requests))
