"""Puts the questions to each contender, and prints how they did."""

import json
import sys
import time
from collections.abc import Sequence
from typing import Any

from historian_cli.client.api import Api, UnreachableError, as_account
from historian_cli.client.asking import Turn
from historian_cli.evaluation import report
from historian_cli.evaluation.contenders import contenders
from historian_cli.evaluation.questions import Question, make_questions
from historian_cli.evaluation.record import events, make_record
from historian_cli.evaluation.scores import Outcome, Run, score
from historian_cli.evaluation.scratch_record import must_be_able_to_delete, scratch_record
from historian_cli.terminal import note, say
from historian_contracts.errors import HistorianError

_FAILURES_IN_A_ROW = 3
_HOPELESS = ("provider_not_configured", "provider_auth", "provider_quota")
# These lift at midnight at the soonest, and leave `builtin` and `local` working.
_OUT_OF_TOKENS = ("token_limit", "token_cap")
_RATE_LIMIT_WAITS = 10
_LONGEST_WAIT_SECONDS = 60


def evaluate(
    providers: Sequence[str],
    models: Sequence[str],
    *,
    count: int,
    seed: int,
    one_shot: bool,
    embodied: bool,
    show_wrong: bool,
    as_json: bool,
) -> bool:
    """Returns whether every contender was asked every question."""
    account = as_account()
    must_be_able_to_delete(account)
    offered = account.call("GET", "/api/settings/providers")["data"]
    settings = account.call("GET", "/api/settings/ai")
    runs = [Run(each) for each in contenders(providers, models, settings, offered)]
    record = make_record(seed)
    questions = make_questions(record, seed, count)
    turns = sum(len(question.messages) for question in questions)
    note(f"{count} questions in {turns} turns, on a made-up record. None of your data is sent.")
    for paid in (run.contender for run in runs if run.contender.paid):
        note(f"{turns} turns will go to {paid}, which charges for them. Ctrl-C stops.")

    mode = {"agenticMode": not one_shot, "embodiedMode": embodied}
    try:
        with scratch_record(account, list(events(record))) as api:
            for run in runs:
                _put(api, questions, run, mode)
    finally:
        # What was answered before Ctrl-C or a fault may have been paid for.
        for run in runs:
            if len(run.outcomes) < count:
                run.stopped = run.stopped or "The evaluation was interrupted."
        if scores := [score(run) for run in runs if run.outcomes]:
            if as_json:
                say(json.dumps({"seed": seed, "questions": count, **mode, "results": scores}))
            else:
                _show(scores, show_wrong)
    for run in runs:
        if run.stopped:
            note(f"error: {run.contender} stopped at question {len(run.outcomes)}. {run.stopped}")
    return not any(run.stopped for run in runs)


def _show(scores: Sequence[report.Score], show_wrong: bool) -> None:
    misses = [line for each in scores for line in report.misses(each)]
    say("\n".join([*(misses if show_wrong else ()), *report.table(scores)]))
    if misses and not show_wrong:
        note("--show-wrong prints the answers that were wrong, failed or marked.")


def _put(api: Api, questions: Sequence[Question], run: Run, mode: dict[str, bool]) -> None:
    contender = run.contender
    settings = {"provider": contender.provider, "model": contender.model, "webSearch": False} | mode
    failures = 0
    for done, question in enumerate(questions, 1):
        try:
            outcome = _converse(api, question, settings)
        except HistorianError as error:
            if error.code not in _OUT_OF_TOKENS:
                raise
            run.stopped = error.message
            return
        run.outcomes.append(outcome)
        if mode["embodiedMode"]:
            _forget(api)
        _progress(f"{contender}: {done} of {len(questions)}", done, len(questions))
        failures = failures + 1 if outcome.error else 0
        if outcome.code in _HOPELESS:
            run.stopped = outcome.error
        elif failures == _FAILURES_IN_A_ROW:
            run.stopped = f"{failures} in a row failed. The last: {outcome.error}"
        if run.stopped:
            return


def _progress(text: str, done: int, total: int) -> None:
    if sys.stderr.isatty() and done < total:
        print(f"{text}\x1b[K", end="\r", file=sys.stderr, flush=True)
    elif done == total or done % max(1, total // 10) == 0:
        note(text)


def _converse(api: Api, question: Question, settings: dict[str, Any]) -> Outcome:
    answers: list[dict[str, Any]] = []
    for message in question.messages:
        conversation = answers[-1]["conversationId"] if answers else None
        body = {"message": message, "conversationId": conversation, "settings": settings}
        try:
            answers.append(_answer(api, body))
        except HistorianError as error:
            # These say nothing of the model.
            if isinstance(error, UnreachableError) or error.status in (401, 403, 404, 429):
                raise
            return Outcome(question, tuple(answers), error.message, error.code)
    return Outcome(question, tuple(answers))


def _answer(api: Api, body: dict[str, Any]) -> dict[str, Any]:
    waits = 0
    while True:
        turn = Turn(api, body, lambda text, doing: None)
        try:
            return turn.answer()
        except KeyboardInterrupt:
            turn.cancel()
            raise
        except HistorianError as error:
            waits += 1
            if error.status != 429 or error.code in _OUT_OF_TOKENS or waits > _RATE_LIMIT_WAITS:
                raise
            seconds = min(error.retry_after or _LONGEST_WAIT_SECONDS, _LONGEST_WAIT_SECONDS)
            note(f"The server is limiting requests. Trying again in {seconds} s.")
            time.sleep(seconds)


def _forget(api: Api) -> None:
    """Deleting a conversation forgets its episodes, so no later question can recall it."""
    for conversation in api.call("GET", "/api/conversations")["data"]:
        api.call("DELETE", f"/api/conversations/{conversation['id']}")
