"""Which worker takes which files, and when, so that the workers finish together."""

from xdist.scheduler import LoadFileScheduling

# They share `breakable_stack`, which each worker would otherwise start for itself.
_OUTAGES = (
    "tests/flows/test_outages.py",
    "tests/flows/test_embodied_outages.py",
    "tests/flows/test_quotas.py",
    "tests/flows/test_database_outages.py",
    "tests/flows/test_overlapping_faults.py",
)
_LONGEST = (
    *_OUTAGES,
    "tests/cli/test_up.py",
    "tests/claims/test_wordings.py",
    "tests/operations/",
    "tests/web/",
    "tests/reports/",
    "tests/cli/",
    "tests/flows/",
    "tests/family/",
)


def longest_first(item):
    return next(n for n, start in enumerate((*_LONGEST, "")) if item.nodeid.startswith(start))


class ByFile(LoadFileScheduling):
    def _split_scope(self, nodeid):
        return "outages" if nodeid.startswith(_OUTAGES) else super()._split_scope(nodeid)
