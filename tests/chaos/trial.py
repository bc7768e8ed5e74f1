"""One run: the load, the faults under it, and the audit."""

import os
import random
from contextlib import contextmanager

from tests.chaos.audit import audit
from tests.chaos.faults import Faults
from tests.chaos.findings import Findings, gather
from tests.chaos.journal import Journal
from tests.chaos.load import people_of, steady_load
from tests.chaos.slow_model import SlowModel
from tests.chaos.tally import tally

_KINDS = {"event", "import", "upload", "note", "message"}


def chosen_seed():
    return os.environ.get("SEED") or str(random.randrange(1_000_000))


@contextmanager
def trial(stack, fake_models, seed, accounts):
    """Gives the faults to inflict, and fails afterwards on any broken promise."""
    journal, found = Journal(), Findings()
    people = people_of(stack, journal, accounts)
    with SlowModel().answering(fake_models) as model:
        faults = Faults(stack, model)
        try:
            with steady_load(people, journal, seed):
                yield faults
                faults.await_recovery()
            found = gather(stack, people)
            broken = audit(journal, found)
            assert not broken, "\n".join(broken)
            assert {item.kind for item in journal.items if item.is_acknowledged} == _KINDS
        except BaseException as error:
            error.add_note(f"Again: make chaos SEED={seed}\nThe logs: {stack.data_dir / 'logs'}")
            raise
        finally:
            print(f"\n{tally(seed, faults, journal, found)}")
