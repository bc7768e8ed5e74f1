import re

from historian_cli.demo_record import DEMO_QUESTION
from tests.support.stack import Stack


def run_demo(data):
    # The demo must leave the person's own database alone, so it never reads this.
    with Stack(data, {"HISTORIAN_DATABASE_URL": "not for the demo"}, command="demo") as demo:
        demo.wait_for_output("until Ctrl-C")
        printed = demo.output()
        token = {"Authorization": "Bearer " + re.search(r"HISTORIAN_TOKEN=(\S+)", printed)[1]}
        return printed, demo.anonymous().get("/api/events", headers=token).json()["total"]


def test_the_demo_answers_a_question_and_a_second_run_adds_nothing(tmp_path):
    printed, events = run_demo(tmp_path / "demo")
    assert DEMO_QUESTION in printed
    assert "Sources:" in printed
    assert re.search(r"Sign in .*: http://127\.0\.0\.1:\d+/\S+", printed)
    assert events > 0

    printed_again, events_again = run_demo(tmp_path / "demo")
    assert "Sources:" in printed_again
    assert events_again == events
