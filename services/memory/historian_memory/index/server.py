"""A Qdrant server, which any number of replicas can share."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from http import HTTPStatus
from typing import Any
from urllib.parse import urlsplit
from uuid import UUID

from qdrant_client import QdrantClient, models
from qdrant_client.http.exceptions import UnexpectedResponse

from historian_contracts.errors import HistorianError
from historian_memory import index
from historian_memory.index import Highest, Nearest, Point, Where

COLLECTION = "historian_episodes"
_TIMEOUT_SECONDS = 10


def connect(url: str, api_key: str | None) -> "ServerIndex":
    """Nothing is sent yet, so memory starts while the server is down."""
    try:
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.hostname:
            raise ValueError
        # With no port, a URL means its scheme's own, where the client would take 6333.
        client = QdrantClient(
            url,
            port=parts.port,
            api_key=api_key,
            timeout=_TIMEOUT_SECONDS,
            check_compatibility=False,
        )
    except ValueError as error:
        raise HistorianError(
            "HISTORIAN_QDRANT_URL is not a URL. Write it like http://qdrant:6333."
        ) from error
    return ServerIndex(client)


class ServerIndex:
    def __init__(self, client: QdrantClient) -> None:
        self._client = client
        self._preparing = threading.Lock()
        self._is_prepared = False

    def put(self, points: Sequence[Point]) -> None:
        made = [
            models.PointStruct(
                id=str(point.id),
                vector={name: _vector(vector) for name, vector in point.vectors.items()},
                payload=point.stored,
            )
            for point in points
        ]
        with self._using() as client:
            client.upsert(COLLECTION, made, wait=True)

    def remove(self, where: Where) -> None:
        with self._using() as client:
            client.delete(COLLECTION, _filter(where), wait=True)

    def count(self, where: Where) -> int:
        with self._using() as client:
            return client.count(COLLECTION, _filter(where), exact=True).count

    def rank(self, where: Where, by: Nearest | Highest, limit: int) -> dict[UUID, float]:
        if isinstance(by, Nearest):
            query, using = _vector(by.to), by.using
        else:
            order = models.OrderBy(key=by.field, direction=models.Direction.DESC)
            query, using = models.OrderByQuery(order_by=order), None
        with self._using() as client:
            found = client.query_points(
                COLLECTION,
                query,
                using,
                query_filter=_filter(where),
                limit=limit,
                with_payload=False,
            )
        return {UUID(str(point.id)): point.score for point in found.points}

    def read(self, where: Where, limit: int) -> dict[UUID, dict[str, Any]]:
        with self._using() as client:
            found, _ = client.scroll(COLLECTION, _filter(where), limit=limit)
        return {UUID(str(point.id)): point.payload or {} for point in found}

    def flush(self) -> None:
        """The server sees to it."""

    def close(self) -> None:
        self._client.close()

    @contextmanager
    def _using(self) -> Iterator[QdrantClient]:
        with self._preparing:
            if not self._is_prepared:
                self._prepare()
                self._is_prepared = True
        try:
            yield self._client
        except (UnexpectedResponse, ValueError):
            # The collection may have been dropped. The next request looks, and makes it again.
            self._is_prepared = False
            raise

    def _prepare(self) -> None:
        if not self._client.collection_exists(COLLECTION):
            try:
                self._create()
            except UnexpectedResponse as error:
                if error.status_code != HTTPStatus.CONFLICT:
                    raise
        schemas: dict[str, Any] = {
            "tenant": models.KeywordIndexParams(
                type=models.KeywordIndexType.KEYWORD, is_tenant=True
            ),
            **dict.fromkeys(index.KEYWORDS, models.PayloadSchemaType.KEYWORD),
            **dict.fromkeys(index.INTEGERS, models.PayloadSchemaType.INTEGER),
            # A server in strict mode refuses a filter on a field with no index.
            **dict.fromkeys((*index.FLOATS, "position"), models.PayloadSchemaType.FLOAT),
        }
        indexed = self._client.get_collection(COLLECTION).payload_schema
        for name in schemas.keys() - indexed.keys():
            self._client.create_payload_index(COLLECTION, name, schemas[name], wait=True)

    def _create(self) -> None:
        best_part = models.MultiVectorConfig(comparator=models.MultiVectorComparator.MAX_SIM)
        self._client.create_collection(
            COLLECTION,
            {
                "meaning": models.VectorParams(
                    size=index.MEANING_SIZE,
                    distance=models.Distance.DOT,
                    multivector_config=best_part,
                ),
                "feeling": models.VectorParams(
                    size=index.FEELING_SIZE, distance=models.Distance.EUCLID
                ),
            },
            {name: models.SparseVectorParams() for name in index.SPARSE_VECTORS},
            # A graph for each tenant, and none across them.
            hnsw_config=models.HnswConfigDiff(m=0, payload_m=16),
        )


def _filter(where: Where) -> models.Filter:
    own = models.FieldCondition(key="tenant", match=models.MatchValue(value=where.shelf))
    must: list[models.Condition] = [own]
    if where.ids is not None:
        must.append(models.HasIdCondition(has_id=[str(each) for each in where.ids]))
    for name, values in where.any_of.items():
        listed: Any = list(values)
        must.append(models.FieldCondition(key=name, match=models.MatchAny(any=listed)))
    for name, (least, below) in where.within.items():
        must.append(models.FieldCondition(key=name, range=models.Range(gte=least, lt=below)))
    return models.Filter(must=must)


def _vector(vector: Any) -> Any:
    if isinstance(vector, dict):
        return models.SparseVector(indices=list(vector), values=list(vector.values()))
    return vector
