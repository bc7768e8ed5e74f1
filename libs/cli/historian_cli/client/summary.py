"""Downloads the visit summary."""

from pathlib import Path

from historian_cli.client.api import Api
from historian_cli.client.exporting import destination
from historian_cli.terminal import note


def save_summary(
    api: Api, output: Path, markers: list[str], since: str | None, questions: list[str]
) -> None:
    wanted = {"markers": markers, "since": since, "questions": questions}
    with api.stream("POST", "/api/visit-summary", json=wanted) as response:
        if not response.read().startswith(b"%PDF-"):
            raise api.stranger(response)
    with destination(output) as file:
        file.write(response.content)
    note(f"Wrote {output}.")
