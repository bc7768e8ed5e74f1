"""Qdrant inside this process, on a folder."""

import fcntl
import logging
import shutil
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from importlib.metadata import version
from pathlib import Path
from typing import Any
from uuid import UUID

import qdrant_edge as edge

from historian_contracts.errors import HistorianError
from historian_memory import index
from historian_memory.index import Highest, Nearest, Point, Where

log = logging.getLogger(__name__)

_SCHEMA = (index.SPARSE_VECTORS, index.KEYWORDS, index.INTEGERS, index.FLOATS)


class EmbeddedIndex:
    def __init__(self, folder: Path) -> None:
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._owner = (folder / "lock").open("w")
        except OSError as error:
            raise HistorianError(
                f"Can't keep the index in {folder}: {error.strerror}. "
                "Name a folder that can be written in HISTORIAN_INDEX_DIR."
            ) from error
        try:
            fcntl.flock(self._owner, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError as error:
            self._owner.close()
            raise HistorianError(
                f"Another replica of memory is using the index in {folder}. Run one replica, "
                "or give them all a Qdrant server in HISTORIAN_QDRANT_URL."
            ) from error
        self._path, self._stamp = folder / "shard", folder / "format"
        self._format = f"{version('qdrant-edge-py')} {_SCHEMA}".encode()
        self._lock = threading.Lock()
        self._shard = self._load() or self._create()

    def put(self, points: Sequence[Point]) -> None:
        made = [
            edge.Point(
                point.id,
                {name: _vector(vector) for name, vector in point.vectors.items()},
                point.stored,
            )
            for point in points
        ]
        with self._using() as shard:
            shard.update(edge.UpdateOperation.upsert_points(made))

    def remove(self, where: Where) -> None:
        with self._using() as shard:
            shard.update(edge.UpdateOperation.delete_points_by_filter(_filter(where)))

    def count(self, where: Where) -> int:
        with self._using() as shard:
            return shard.count(edge.CountRequest(True, _filter(where)))

    def rank(self, where: Where, by: Nearest | Highest, limit: int) -> dict[UUID, float]:
        query = (
            edge.Query.Nearest(_vector(by.to), by.using)
            if isinstance(by, Nearest)
            else edge.OrderBy(by.field, edge.Direction.Desc)
        )
        with self._using() as shard:
            found = shard.query(edge.QueryRequest(limit, query=query, filter=_filter(where)))
        return {_id(point.id): point.score for point in found}

    def read(self, where: Where, limit: int) -> dict[UUID, dict[str, Any]]:
        request = edge.ScrollRequest(limit=limit, filter=_filter(where), with_payload=True)
        with self._using() as shard:
            found, _ = shard.scroll(request)
        return {_id(point.id): point.payload or {} for point in found}

    def flush(self) -> None:
        with self._using() as shard:
            shard.flush()
            # With no graph to build, this only sweeps out removed points.
            shard.optimize()

    def close(self) -> None:
        with self._lock, self._owner, suppress(Exception):
            self._shard.close()

    @contextmanager
    def _using(self) -> Iterator[edge.EdgeShard]:
        with self._lock:
            try:
                yield self._shard
            except BaseException as error:
                if not _is_damage(error):
                    raise
                log.error("the index is damaged, and will be rebuilt from the archive")
                with _ignoring_damage():
                    self._shard.close()
                self._shard = self._create()
                raise OSError("the index was damaged") from error

    def _load(self) -> edge.EdgeShard | None:
        if not self._stamp.is_file() or self._stamp.read_bytes() != self._format:
            return None
        # If a damaged file kills the process, the next start finds no stamp and begins afresh.
        self._stamp.unlink()
        with _ignoring_damage():
            shard = edge.EdgeShard.load(str(self._path))
            self._stamp.write_bytes(self._format)
            return shard
        log.error("the index can't be read, and will be rebuilt from the archive")
        return None

    def _create(self) -> edge.EdgeShard:
        self._stamp.unlink(missing_ok=True)
        shutil.rmtree(self._path, ignore_errors=True)
        self._path.mkdir(mode=0o700, parents=True)
        best_part = edge.MultiVectorConfig(edge.MultiVectorComparator.MaxSim)
        config = edge.EdgeConfig(
            vectors={
                "meaning": edge.EdgeVectorParams(
                    index.MEANING_SIZE,
                    edge.Distance.Dot,
                    multivector_config=best_part,
                    datatype=edge.VectorStorageDatatype.Float16,
                ),
                "feeling": edge.EdgeVectorParams(index.FEELING_SIZE, edge.Distance.Euclid),
            },
            sparse_vectors={name: edge.EdgeSparseVectorParams() for name in index.SPARSE_VECTORS},
            # Building a graph would stop the process for many seconds, to save 3 ms a recall.
            optimizers=edge.EdgeOptimizersConfig(indexing_threshold=0, default_segment_number=1),
            max_search_threads=1,
        )
        shard = edge.EdgeShard.create(str(self._path), config)
        schemas: dict[str, Any] = {
            "tenant": edge.KeywordIndexParams(is_tenant=True),
            **dict.fromkeys(index.KEYWORDS, edge.PayloadSchemaType.Keyword),
            **{
                name: edge.IntegerIndexParams(lookup=True, range=name == "slot")
                for name in index.INTEGERS
            },
            **dict.fromkeys(index.FLOATS, edge.PayloadSchemaType.Float),
        }
        for name, schema in schemas.items():
            shard.update(edge.UpdateOperation.create_field_index(name, schema))
        shard.flush()
        self._stamp.write_bytes(self._format)
        return shard


def _is_damage(error: BaseException) -> bool:
    """The library raises a bare Exception, and a panic in it is not even that."""
    return type(error).__name__ == "PanicException" or "Service runtime error" in str(error)


@contextmanager
def _ignoring_damage() -> Iterator[None]:
    try:
        yield
    except BaseException as error:
        if not isinstance(error, Exception) and not _is_damage(error):
            raise


def _filter(where: Where) -> edge.Filter:
    must: list[Any] = [edge.FieldCondition("tenant", match=edge.MatchValue(where.shelf))]
    if where.ids is not None:
        must.append(edge.HasIdCondition(set(where.ids)))
    for name, values in where.any_of.items():
        listed: Any = list(values)
        must.append(edge.FieldCondition(name, match=edge.MatchAny(listed)))
    for name, (least, below) in where.within.items():
        must.append(edge.FieldCondition(name, range=edge.RangeFloat(gte=least, lt=below)))
    return edge.Filter(must=must)


def _vector(vector: Any) -> Any:
    if isinstance(vector, dict):
        return edge.SparseVector(list(vector), list(vector.values()))
    return vector


def _id(point_id: int | UUID | str) -> UUID:
    return point_id if isinstance(point_id, UUID) else UUID(str(point_id))
