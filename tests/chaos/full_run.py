"""`make chaos`. The file is not named as a test, so that `make test` passes it by."""

import random

import pytest

from historian_bus.interface import service_packages
from tests.chaos.aiming import SERVERS
from tests.chaos.trial import chosen_seed, trial
from tests.support.stack import Stack


def plan(rng):
    services = sorted(service_packages())
    others = [name for name in services if name != "chat-orchestrator"]
    frozen = "chat-orchestrator", rng.choice(others), rng.choice(SERVERS)
    steps = [("kill", name) for name in (*services, *SERVERS)]
    steps += [("freeze", name) for name in frozen]
    steps += [("wipe", name) for name in ("nats", "redis", "memory")]
    rng.shuffle(steps)
    return steps


@pytest.mark.timeout(1200)
def test_nothing_acknowledged_is_lost_whatever_fails(tmp_path, fake_models):
    seed, scale = chosen_seed(), {"chat-orchestrator": 2, "gateway": 2}
    env = fake_models.env | {"HISTORIAN_RATE_LIMIT": "600"}
    with (
        Stack(tmp_path / "data", env, scale=scale) as stack,
        trial(stack, fake_models, seed, accounts=4) as faults,
    ):
        for action, name in plan(random.Random(seed)):
            getattr(faults, action)(name)
            faults.await_recovery()
