"""Runs the `historian` command as a person would."""

import subprocess

from tests.support.stack import HISTORIAN, clean_environment


def historian(*arguments, env=None, stdin=""):
    done = subprocess.run(
        [*HISTORIAN, *map(str, arguments)],
        env=clean_environment() | {name: str(value) for name, value in (env or {}).items()},
        input=stdin,
        capture_output=True,
        text=True,
        timeout=120,
        # With no terminal, a prompt reads `stdin` even when the tests are run from one.
        start_new_session=True,
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done


def refusal(done):
    """The one line that a failed command printed."""
    assert done.returncode == 1, done
    (line,) = done.stderr.splitlines()
    assert line.startswith("error: ")
    return line
