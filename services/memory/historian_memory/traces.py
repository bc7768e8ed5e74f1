"""What the index keeps of an episode. It is all numbers: no word can be read from it."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from historian_contracts.body import BodyState, Matrix
from historian_contracts.episodes import Episode
from historian_memory import words
from historian_memory.times import DAY, named_times
from historian_memory.tuning import tuning

# A slot is a thread's hash times this, plus the turn's number in the thread.
THREAD = 1 << 20
_MAX_MENTIONS = 4
_READ_FOR_TIMES = 2_000


class Trace(NamedTuple):
    position: int
    # 0 if it is in no thread.
    slot: int
    at: float
    # "asked" if it only asks, else "told".
    kind: str
    asks: float
    # A turn with the assistant, and not a note.
    is_turn: bool
    words: list[int]
    interpreted: list[int]
    names: list[int]
    speaker: list[int]
    anchor: list[int]
    sensations: list[int]
    tells_a_time: bool
    # The spans of time that it tells of.
    mentions: list[list[float]]
    resonance: float
    # The matrix and then the colour, or nothing.
    feeling: list[float]
    qualia: list[int]

    @classmethod
    def of_payload(cls, payload: dict[str, Any]) -> "Trace":
        return cls._make(map(payload.__getitem__, cls._fields))

    @property
    def lends(self) -> bool:
        """The assistant answered a turn's question, so what was said next is not its answer."""
        return not (self.is_turn and self.kind == "asked")

    @property
    def thread(self) -> int:
        return self.slot // THREAD


def thread_of(salt: str, episode: Episode) -> int:
    """0 for an episode that stands alone."""
    thread = episode.thread or episode.conversation_id
    return words.hashed(salt, f"thread {thread}") or 1 if thread else 0


def trace_of(salt: str, episode: Episode, position: int, slot: int, *, withheld: bool) -> Trace:
    def hashes(stems: Iterable[str]) -> list[int]:
        return sorted({words.hashed(salt, stem) for stem in stems})

    text, state = episode.user_text, episode.state
    found = words.topic_words(text)
    asks = words.asking_share(text, found)
    # The answer is left out: it may list a whole record, or quote another episode.
    reading = (episode.interpretation, episode.summary, *episode.fragments, *episode.tags)
    is_courtesy = not found and words.lexicon().courtesy.search(text)
    spans, _ = named_times(text[:_READ_FOR_TIMES], episode.occurred_at)
    mentions = [list(span) for span in spans if span[1] - span[0] < 367 * DAY]
    return Trace(
        position=position,
        slot=slot,
        at=episode.occurred_at.timestamp(),
        kind="asked" if asks >= tuning().questions["from_share"] else "told",
        asks=asks,
        is_turn=episode.kind != "note",
        words=hashes(word.stem for word in found),
        interpreted=[] if withheld or is_courtesy else hashes(words.stems(*reading)),
        names=hashes(words.names(text, found)),
        speaker=hashes(words.stems(episode.speaker or "")),
        anchor=[] if withheld else hashes(words.stems(episode.salience_anchor)),
        sensations=words.sensations(word.stem for word in found),
        tells_a_time=bool(mentions or words.lexicon().time.search(text)),
        mentions=mentions[:_MAX_MENTIONS],
        resonance=episode.resonance_index,
        feeling=feeling_of(state) if state else [],
        qualia=qualia_of(salt, state) if state else [],
    )


def dimensions(matrix: Matrix) -> list[float]:
    return [getattr(matrix, name) for name in Matrix.model_fields]


def feeling_of(state: BodyState) -> list[float]:
    return [*dimensions(state.matrix), state.color.lightness, state.color.a, state.color.b]


def qualia_of(salt: str, state: BodyState) -> list[int]:
    stems = words.stems(state.qualia.tone, state.qualia.texture)
    return sorted({words.hashed(salt, stem) for stem in stems})
