"""The file of variables that a container is given, where `docker inspect` can't show them."""

import json
import os
from pathlib import Path

VARIABLES_FILE = "HISTORIAN_VARIABLES_FILE"


def load_variables() -> None:
    """A variable that is already set wins."""
    if not (path := os.environ.get(VARIABLES_FILE)):
        return
    try:
        for name, value in json.loads(Path(path).read_bytes()).items():
            os.environ.setdefault(name, value)
    except (ValueError, TypeError, AttributeError):
        # Every command runs this module, and that one is slow to import.
        from historian_contracts.errors import HistorianError

        raise HistorianError(
            f"{path}, which {VARIABLES_FILE} names, is not a JSON object of texts. "
            "Write it again with `historian secrets`."
        ) from None
