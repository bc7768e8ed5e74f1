"""The fault suite's short run. `make chaos` is the long one."""

from tests.chaos.trial import chosen_seed, trial


def test_nothing_acknowledged_is_lost_when_faults_overlap(breakable_stack, fake_models):
    breakable_stack.wait_ready()
    # This stack allows each account three turns a minute.
    with trial(breakable_stack, fake_models, chosen_seed(), accounts=24) as faults:
        # First, since its lease is the longest to wait for.
        faults.kill("lab-extraction")
        with faults.frozen("chat-orchestrator"):
            faults.wipe("memory")
            faults.kill("nats")
            faults.kill("postgres")
            faults.wipe("redis")
            faults.wipe("nats")
            faults.kill("gateway")
