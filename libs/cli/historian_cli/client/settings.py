"""Shows and changes how questions are answered."""

import json
from collections.abc import Mapping

from historian_cli.client.api import Api
from historian_cli.terminal import note, one_line, say

_HOSTED = ("openai", "google")


def changes_from(options: Mapping[str, str | bool | None]) -> dict[str, str | bool | None]:
    changes = {name: value for name, value in options.items() if value is not None}
    if "provider" in changes:
        # One provider's model means nothing to another.
        changes.setdefault("model", "default")
    return {name: None if value == "default" else value for name, value in changes.items()}


def settings(api: Api, options: Mapping[str, str | bool | None], as_json: bool) -> None:
    changes = changes_from(options)
    if changes:
        api.call("PUT", "/api/settings/ai", json=changes)
    now = api.call("GET", "/api/settings/ai")
    if as_json:
        say(json.dumps(now))
    else:
        for name, value in now.items():
            shown = {None: "default", True: "on", False: "off"}.get(value, value)
            say(f"{one_line(name):<22} {one_line(str(shown))}")
    if changes.get("provider") in _HOSTED:
        note(f"Your questions, and parts of your record, will be sent to {changes['provider']}.")
