"""Says what the check of an exported archive found."""

import json
from collections.abc import Sequence
from pathlib import Path

from historian_cli.terminal import say
from historian_episodes.export_file import FileVerdict, read_head, verify_file
from historian_episodes.keys import named_fingerprint


def verify(file: Path, keys: Sequence[str], head: Path | None, as_json: bool) -> bool:
    trusted = set(map(named_fingerprint, keys))
    earlier = read_head(head) if head else None
    found = verify_file(file, trusted, earlier)
    verdict = found.verdict
    if as_json:
        say(json.dumps(verdict.verification().model_dump(mode="json") | {"line": found.line}))
        return verdict.fault is None
    say(_summary(found))
    if verdict.signed:
        say(f"key: {verdict.signed.key}")
        say(f"account: {verdict.signed.head.account_id}")
    if verdict.fault is None and earlier:
        say(f"It extends the earlier head, of {_episodes(earlier.signed.head.count)}.")
    elif verdict.fault is None and not trusted:
        say("The file names its own key. Pass --key to check that it is the installation's.")
    return verdict.fault is None


def _summary(found: FileVerdict) -> str:
    verdict = found.verdict
    if verdict.fault is None:
        return f"valid: {_episodes(verdict.episodes)}"
    episode = f"episode {verdict.first_bad}, " if verdict.first_bad else ""
    where = f"{episode}line {found.line}: " if found.line else ""
    return f"invalid: {where}{verdict.fault.reason}"


def _episodes(count: int) -> str:
    return "1 episode" if count == 1 else f"{count} episodes"
