"""What a provider may see."""

from collections.abc import Sequence

from historian_chat.store import PastTurn
from historian_contracts.settings import AISettings, ProviderName
from historian_record.store.reading import PostgresReader

# Said whether or not there are any, so that it gives none away.
GUESTS_NOTICE = "This record is shared with you. The answer leaves out any private events in it."


def sees_private(provider: ProviderName, settings: AISettings) -> bool:
    return provider == "builtin" or settings.share_private


async def shareable(
    past: Sequence[PastTurn], reader: PostgresReader, *, include_private: bool
) -> list[PastTurn]:
    """The earlier turns that drew on nothing that is now private, or has been deleted."""
    drawn_on = {event_id for turn in past for event_id in turn.lineage.event_ids}
    visible = await reader.visible_among(list(drawn_on)) if drawn_on else set()
    return [
        turn
        for turn in past
        if turn.lineage.event_ids <= visible and (include_private or not turn.lineage.saw_private)
    ]
