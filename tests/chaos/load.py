"""A steady load from several accounts, on threads."""

import itertools
import random
import threading
import time
import traceback
from contextlib import contextmanager

from tests.chaos import keeping, talking
from tests.chaos.person import Person
from tests.support.api import add, lab, result

# Each worker's job, and the mean of the seconds for which it rests after it.
_WORKERS = (
    (keeping.keep_event, 0.5),
    (keeping.import_file, 2),
    (keeping.upload_report, 5),
    (keeping.remember_note, 1),
    *[(talking.converse, 1)] * 3,
)
_ENDING_SECONDS = 60


def people_of(stack, journal, count):
    people = [Person(n, stack.account(provider="builtin"), journal) for n in range(count)]
    for person in people:
        add(person.client, lab("2024-06-18", result("LDL", 96)))
    return people


@contextmanager
def steady_load(people, journal, seed):
    stop = threading.Event()

    def work(number, job, rest):
        rng = random.Random(f"{seed} {number}")
        try:
            while not stop.is_set():
                job(people[next(turns[job]) % len(people)], rng)
                stop.wait(rng.uniform(0, 2 * rest))
        except Exception:
            journal.mishaps.append(f"{job.__name__} raised {traceback.format_exc()}")

    # Each job goes round the accounts, which keeps them under their rate limits.
    turns = {job: itertools.count() for job, _ in _WORKERS}
    threads = [
        threading.Thread(target=work, args=(n, job, rest), name=job.__name__, daemon=True)
        for n, (job, rest) in enumerate(_WORKERS)
    ]
    for thread in threads:
        thread.start()
    try:
        yield
    finally:
        stop.set()
        deadline = time.monotonic() + _ENDING_SECONDS
        for thread in threads:
            thread.join(max(0, deadline - time.monotonic()))
        journal.mishaps += [f"{each.name} never came back" for each in threads if each.is_alive()]
