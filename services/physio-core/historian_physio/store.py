"""The rows of bodies, and of the stimuli that they have had."""

from dataclasses import dataclass
from uuid import UUID

import orjson

from historian_contracts.body import BodyReading
from historian_contracts.errors import HistorianError
from historian_database.pool import Connection
from historian_physio.body import Body
from historian_physio.constants import HORMONES
from historian_physio.life import Life

_FORMAT = 1

_LOAD = """
SELECT date_part('epoch', clock_timestamp()) AS now, date_part('epoch', b.time) AS time,
       b.version, b.format, b.state,
       (SELECT reply FROM physio.stimuli WHERE turn_id = $1) AS reply
FROM (SELECT) AS always LEFT JOIN physio.bodies b ON true
"""

# An update that its WHERE refuses still locks the row, so in the same transaction the next try
# can't lose.
_SAVE = """
WITH saved AS (
  INSERT INTO physio.bodies AS b (version, format, state, time)
  VALUES ($1::bigint + 1, $2, $3, to_timestamp($4))
  ON CONFLICT (record_id, account_id) DO UPDATE
  SET (version, format, state, time) =
      (excluded.version, excluded.format, excluded.state, excluded.time)
  WHERE b.version = $1
  RETURNING version
), noted AS (
  INSERT INTO physio.stimuli (turn_id, version, reply)
  SELECT $5, version, $6 FROM saved WHERE $5::uuid IS NOT NULL
), pruned AS (
  -- This reads all of the body's stimuli, so it is done at every tenth write.
  DELETE FROM physio.stimuli WHERE $1 % 10 = 9 AND version <= (SELECT version FROM saved) - $7
)
SELECT EXISTS (SELECT FROM saved)
"""


@dataclass(frozen=True)
class Stored:
    # By Postgres's clock, the one that all replicas share.
    now: float
    # None, and version 0, before the first turn.
    life: Life | None
    version: int
    # What the turn that was asked about got, if it has been here.
    reply: BodyReading | None


async def load(connection: Connection, turn_id: UUID | None = None) -> Stored:
    (row,) = await connection.fetch(_LOAD, turn_id)
    if row["version"] is None:
        return Stored(row["now"], None, 0, None)
    if row["format"] != _FORMAT:
        raise HistorianError("A newer Health Historian stored this body. Upgrade physio-core.")
    reply = BodyReading.model_validate_json(row["reply"]) if row["reply"] else None
    return Stored(row["now"], _decode(row["state"], row["time"]), row["version"], reply)


async def save(
    connection: Connection,
    life: Life,
    version: int,
    remembered: int,
    turn_id: UUID | None = None,
    reply: BodyReading | None = None,
) -> bool:
    """False, with nothing changed, if the stored body is no longer at `version`."""
    said = reply.model_dump_json() if reply else None
    values = (version, _FORMAT, _encode(life), life.time, turn_id, said, remembered)
    return bool(await connection.fetchval(_SAVE, *values))


def _encode(life: Life) -> str:
    body = life.body
    courses = zip(body.levels, body.felt, body.usual, strict=True)
    state = {
        "hormones": dict(zip(HORMONES, courses, strict=True)),
        "vitals": {"heart": body.heart, "breath": body.breath, "tone": body.tone},
        "resonanceIndex": life.resonance_index,
        "history": life.history,
    }
    return orjson.dumps(state).decode()


def _decode(text: str, time: float) -> Life:
    state = orjson.loads(text)
    levels, felt, usual = zip(*(state["hormones"][name] for name in HORMONES), strict=True)
    body = Body(levels, felt, usual, **state["vitals"])
    return Life(body, time, state["resonanceIndex"], state["history"])
