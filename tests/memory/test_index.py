"""One behaviour for both indexes. The client's local mode stands in for a Qdrant server."""

from uuid import uuid4

import pytest
from qdrant_client import QdrantClient

from historian_contracts.errors import HistorianError
from historian_memory import indexing
from historian_memory.index import Highest, Nearest, Point, Where
from historian_memory.index.embedded import EmbeddedIndex
from historian_memory.index.server import COLLECTION, ServerIndex, connect
from tests.memory.remembering import AFRAID, GLAD, Person, days_ago

pytestmark = pytest.mark.filterwarnings("ignore:Payload indexes have no effect")
KNEE = "My knee has hurt since the hike"


@pytest.fixture(params=["embedded", "server"])
def index(request, embedded):
    return embedded if request.param == "embedded" else ServerIndex(QdrantClient(":memory:"))


def test_each_kind_of_search_puts_the_best_first(index):
    key, one, two = uuid4().hex, uuid4(), uuid4()

    def axis(n):
        return [float(n == at) for at in range(384)]

    def point(point_id, at, meaning, words):
        vectors = {"meaning": meaning, "words": words, "feeling": [at / 10] * 12}
        return Point(point_id, key, {"at": at, "words": list(words), "kind": "told"}, vectors)

    index.put(
        [
            point(one, 1.0, [axis(0), axis(1)], {7: 1.0, 2**32 - 1: 1.0}),
            point(two, 2.0, [axis(2)], {7: 1.0}),
        ]
    )
    own = Where(key)
    assert index.rank(own, Nearest("meaning", [axis(1)]), 1) == {one: pytest.approx(1)}
    assert index.rank(own, Nearest("words", {2**32 - 1: 2.0, 7: 1.0}), 5) == {one: 3, two: 1}
    assert list(index.rank(own, Nearest("feeling", [0.3] * 12), 5)) == [two, one]
    assert list(index.rank(own, Highest("at"), 5)) == [two, one]
    assert list(index.read(Where(key, within={"at": (1, 2)}), 5)) == [one]
    assert index.count(Where(key, kind="told", any_of={"words": [7]})) == 2
    assert index.count(Where(key, kind="asked")) == index.count(Where(key, [])) == 0


def test_all_the_streams_work_on_it(index, embedder):
    person = Person(index, embedder)
    afraid, glad = (
        person.says(KNEE, state=felt, thread="one", speaker="Priya", resonance_index=0.5)
        for felt in (AFRAID, GLAD)
    )
    pillow = person.says("The new pillow helps", occurred_at=days_ago(1))
    assert person.recalls("Is Priya's leg sore?", body=AFRAID, anchor="leg") == [afraid, glad]
    assert person.recalls("my knee in May", body=GLAD) == [glad, afraid]
    assert person.recalls("What happened yesterday?") == [pillow]


@pytest.mark.parametrize("other_field", ["record_id", "account_id"])
def test_a_tenant_is_the_record_and_the_account(index, other_field):
    person = Person(index, None)
    other = Person(index, None, person.tenant.model_copy(update={other_field: uuid4()}))
    knee = person.says(KNEE)
    assert other.recalls("knee") == other.recalls("what did I tell you?") == []
    assert index.read(Where(other.key, [knee]), 1) == {}
    index.remove(Where(other.key, [knee]))
    indexing.clear(index, other.key)
    assert person.recalls("knee") == [knee]


def test_other_peoples_words_do_not_change_a_ranking(index):
    person, other = Person(index, None), Person(index, None)
    for text in ("My knee clicks", "The hike was long", "Another hike"):
        person.says(text)
    before = person.hits("knee hike")
    for _ in range(15):
        other.says("My knee clicks")
    assert len(before) == 3
    assert person.hits("knee hike") == before


def test_a_forgotten_episodes_point_is_gone_and_stays_gone(index, embedder):
    person = Person(index, None)
    gone, kept = person.says(KNEE), person.says("I lie awake most nights")
    assert set(indexing.pending(index, person.key, 5)) == {gone, kept}
    meanings = embedder.episodes([kept.episode for kept in person.kept.values()])
    person.forgets(gone)
    indexing.add_meanings(index, person.key, meanings, embedder.name)
    assert list(index.read(Where(person.key), 5)) == [kept]
    assert indexing.pending(index, person.key, 5) == []
    assert indexing.bookmark_of(index, person.key).points == 1
    person.embedder = embedder
    assert person.recalls("trouble sleeping") == [kept]


def test_an_episodes_meaning_does_not_depend_on_its_batch(wordy, embedder):
    for text in ("Ow", KNEE, f"{KNEE}. " * 30, "I lie awake. The pillow is no help at all."):
        wordy.says(text)
    episodes = [kept.episode for kept in wordy.kept.values()]
    together = embedder.episodes(episodes)
    for episode in episodes:
        alone = embedder.episodes([episode])[episode.id]
        assert together[episode.id] == [pytest.approx(part, abs=1e-4) for part in alone]


def test_a_dropped_collection_is_made_again():
    client = QdrantClient(":memory:")
    person = Person(ServerIndex(client), None)
    person.says(KNEE)
    client.delete_collection(COLLECTION)
    with pytest.raises(ValueError, match="not found"):
        person.recalls("knee")
    assert indexing.bookmark_of(person.index, person.key).revision == 0


@pytest.mark.parametrize("url", ["qdrant:6333", "http://", "http://qdrant:port"])
def test_a_bad_server_url_is_refused_by_name(url):
    with pytest.raises(HistorianError, match="HISTORIAN_QDRANT_URL"):
        connect(url, None)


def test_a_second_replica_on_one_folder_is_refused(tmp_path):
    first = EmbeddedIndex(tmp_path)
    with pytest.raises(HistorianError, match=r"Another replica.*HISTORIAN_QDRANT_URL"):
        EmbeddedIndex(tmp_path)
    first.close()


def test_the_folder_keeps_the_points_and_no_readable_word(tmp_path):
    person = Person(EmbeddedIndex(tmp_path), None)
    said = person.says(
        "I met Quetzal about xylophobia",
        speaker="Ozymand",
        thread="vestibul",
        interpretation="zugzwang",
        salience_anchor="xylophobia",
        state=AFRAID,
    )
    person.index.close()
    for path in filter(lambda path: path.is_file(), tmp_path.rglob("*")):
        with path.open("rb") as file:
            # The files are long runs of zeros after what was written.
            written = file.read(1 << 20).lower()
        for word in (b"quetzal", b"xylophob", b"ozymand", b"vestibul", b"zugzwang", b"alarm"):
            assert word not in written
    person.index = EmbeddedIndex(tmp_path)
    assert person.recalls("xylophobia") == [said]
    person.index.close()


@pytest.mark.parametrize("spoilt", ["format", "shard/**/*.json"])
def test_a_folder_of_another_format_or_damaged_starts_empty(tmp_path, spoilt):
    person = Person(EmbeddedIndex(tmp_path), None)
    person.says(KNEE)
    person.index.close()
    for path in tmp_path.glob(spoilt):
        path.write_bytes(b"\xff?")
    person.index = EmbeddedIndex(tmp_path)
    assert indexing.bookmark_of(person.index, person.key).revision == 0
    again = person.says(KNEE)
    assert person.recalls("knee") == [again]
    person.index.close()
