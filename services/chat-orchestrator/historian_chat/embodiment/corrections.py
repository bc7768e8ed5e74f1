"""Finds the turns that corrected a recalled one. "No wait, 100 mg" has no words to recall by."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import takewhile
from uuid import UUID

from historian_contracts.episodes import episode_id_of
from historian_database.pool import Connection
from historian_episodes.reading import Kept

# A correction may itself be corrected.
_MOST_IN_A_ROW = 3
# A forgotten turn is blank, so it ends the row.
_FOLLOWING = f"""
    SELECT wanted, later.id, left(later.question, 400) AS opening
    FROM unnest($1::uuid[]) AS wanted,
      LATERAL (SELECT conversation_id, position FROM chat.turns WHERE id = wanted LIMIT 1) AS own,
      LATERAL (SELECT id, question, position, status FROM chat.turns
               WHERE conversation_id = own.conversation_id AND position > own.position
               ORDER BY position LIMIT {_MOST_IN_A_ROW}) AS later
    WHERE later.status <> 'pending'
    ORDER BY later.position"""


async def corrections_of(
    connection: Connection, kept: Mapping[UUID, Kept]
) -> dict[UUID, list[UUID]]:
    """For each of these episodes that was corrected, the episodes that did it, in order."""
    turns = {
        each.episode.context_id: each.id
        for each in kept.values()
        if each.episode and each.episode.context_id
    }
    if not turns:
        return {}
    # The word lists load with the first recall, not at start-up.
    from historian_models.builtin.memory.sentences import corrects

    following: defaultdict[UUID, list[tuple[UUID, str]]] = defaultdict(list)
    for row in await connection.fetch(_FOLLOWING, list(turns)):
        following[turns[row["wanted"]]].append((episode_id_of(row["id"]), row["opening"]))
    return {
        corrected: ids
        for corrected, later in following.items()
        if (ids := [each for each, _ in takewhile(lambda turn: corrects(turn[1]), later)])
    }
