"""Turning two-step sign-in on and off."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import segno
from fastapi import APIRouter
from pydantic import Field

from historian_contracts.base import Input, Line, Model
from historian_contracts.errors import HistorianError
from historian_contracts.passwords import MAX_PASSWORD
from historian_database.pool import Connection
from historian_gateway.accounts import codes, second_step, store
from historian_gateway.accounts.account import hold_proven, prove
from historian_gateway.accounts.caller import Caller, InPerson, SignedIn

router = APIRouter(prefix="/api/auth/two-step", tags=["accounts"])


class TwoStep(Model):
    is_on: bool
    recovery_codes_left: int


class Password(Input):
    password: str = Field(max_length=MAX_PASSWORD, repr=False)


class Code(Input):
    code: Line = Field(repr=False)


class PasswordAndCode(Password):
    code: Line = Field(repr=False, description="From the app, or a recovery code.")


class Enrolment(Model):
    secret: str = Field(repr=False, description="Base32, to type into an app.")
    uri: str = Field(repr=False, description="The same as an `otpauth://` link.")
    qr_code: list[str] = Field(repr=False, description="The link's rows, with 1 for a dark square.")


class RecoveryCodes(Model):
    recovery_codes: list[str] = Field(repr=False, description="Shown only this once.")


@router.get("")
async def get_two_step(caller: SignedIn) -> TwoStep:
    async with caller.transaction() as connection:
        found = await second_step.find(connection)
    if not found or not found["confirmed_at"]:
        return TwoStep(is_on=False, recovery_codes_left=0)
    return TwoStep(is_on=True, recovery_codes_left=len(found["recovery_hashes"]))


@router.post("")
async def begin_two_step(given: Password, caller: InPerson) -> Enrolment:
    """Signing in stays as it is until a code confirms this."""
    proven, secret = await prove(caller, given.password), codes.new_secret()
    async with caller.transaction() as connection:
        email = (await hold_proven(connection, proven))["email"]
        if await second_step.is_on(connection):
            raise _already_on()
        await second_step.begin(connection, secret)
    uri = codes.app_link(secret, email)
    matrix = segno.make_qr(uri).matrix
    return Enrolment(secret=secret, uri=uri, qr_code=["".join(map(str, row)) for row in matrix])


@router.post("/confirm")
async def confirm_two_step(given: Code, caller: InPerson) -> RecoveryCodes:
    """Turns it on, and ends every other session and sign-in link. API tokens go on working."""
    async with second_step.counting(caller.backend.database, caller.tenant) as connection:
        await store.hold_as(connection, caller.token)
        found = await second_step.find(connection)
        if found is None:
            message = "There is nothing to confirm. Start again, with your password."
            raise HistorianError(message, "two_step_off", 409)
        if found["confirmed_at"]:
            raise _already_on()
        await second_step.spend(connection, found, given.code)
        await store.end_others(connection, keep=caller.token)
        return RecoveryCodes(recovery_codes=await second_step.confirm(connection))


@router.post("/recovery-codes")
async def renew_recovery_codes(given: PasswordAndCode, caller: InPerson) -> RecoveryCodes:
    """The earlier ones stop working."""
    async with _with_both(caller, given) as connection:
        return RecoveryCodes(recovery_codes=await second_step.confirm(connection))


@router.delete("", status_code=204)
async def end_two_step(given: PasswordAndCode, caller: InPerson) -> None:
    async with _with_both(caller, given) as connection:
        await second_step.remove(connection)


@asynccontextmanager
async def _with_both(caller: Caller, given: PasswordAndCode) -> AsyncIterator[Connection]:
    proven = await prove(caller, given.password)
    async with second_step.counting(caller.backend.database, caller.tenant) as connection:
        await hold_proven(connection, proven)
        found = await second_step.find(connection)
        if not found or not found["confirmed_at"]:
            raise HistorianError("Two-step sign-in is off.", "two_step_off", 409)
        await second_step.spend(connection, found, given.code)
        yield connection


def _already_on() -> HistorianError:
    message = "Two-step sign-in is on already. To move it to another app, turn it off first."
    return HistorianError(message, "two_step_on", 409)
