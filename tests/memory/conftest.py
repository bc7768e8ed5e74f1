"""An index with no servers, and the real embedding model."""

import pytest

from historian_memory.embedding import Embedder
from historian_memory.index.embedded import EmbeddedIndex
from historian_models import weights
from tests.memory.remembering import Person


@pytest.fixture(scope="session")
def embedder():
    return Embedder(weights.pull(weights.EMBEDDING))


@pytest.fixture(scope="session")
def embedded(tmp_path_factory):
    index = EmbeddedIndex(tmp_path_factory.mktemp("index"))
    yield index
    index.close()


@pytest.fixture
def person(embedded, embedder):
    return Person(embedded, embedder)


@pytest.fixture
def wordy(embedded):
    """A person on an installation with no embedding model."""
    return Person(embedded, None)
