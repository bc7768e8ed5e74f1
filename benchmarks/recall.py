"""The whole gap with 100 episodes and with 10,000.

`python -m benchmarks.recall FILE...` prints what each stream adds to recall@10 on conversations
in LoCoMo's format.
"""

import asyncio
import datetime as dt
import json
import random
import re
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Collection, Iterator
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass
from pathlib import Path
from statistics import mean, median
from typing import TypeVar
from uuid import NAMESPACE_OID, UUID, uuid4, uuid5

import asyncpg
import nats

from benchmarks.figures import UNLIMITED, Figure, ratio
from historian_bus import subjects
from historian_contracts.base import Model, Tenant
from historian_contracts.body import BodyReading, Stimulate, Stimulus
from historian_contracts.episodes import Episode, EpisodeDraft, ForTenant
from historian_contracts.messages import Done
from historian_contracts.recall import Candidates, DeepRecall, QuickRecall, Recalled, Stream
from historian_database.pool import Database
from historian_episodes import reading, writing
from historian_memory import indexing
from historian_memory.deep import deep_recall
from historian_memory.embedding import Embedder
from historian_memory.index import Index, key_of
from historian_memory.index.embedded import EmbeddedIndex
from historian_memory.quick import STREAMS, quick_recall
from historian_memory.tuning import tuning
from historian_models import weights
from tests.support.stack import Stack

Reply = TypeVar("Reply", bound=Model)
WARM_UP, GAPS = 20, 200

# The episodes and the messages are made up from these.
FILLINGS = {
    "part": "knee, back, shoulder, ankle, neck, hip, wrist, stomach, head, chest, foot, elbow",
    "feels": "aches, is stiff, is sore, feels numb, is swollen, burns, itches, feels better",
    "doing": "the hike, swimming, the flight, gardening, yoga, the move, cycling, work, dinner",
    "marker": "LDL, HDL, ferritin, TSH, HbA1c, vitamin D, glucose, creatinine, blood pressure",
    "drug": "metformin, ibuprofen, atorvastatin, iron, sertraline, melatonin, levothyroxine",
    "who": "Dr. Okafor, Dr. Lindqvist, my sister, Priya, my physio, Tomas, the nurse, my boss",
    "mood": "worried, relieved, fed up, hopeful, tired, proud, scared, calm",
    "when": "yesterday, last week, last month, in March, two months ago, last year",
}
SAID = (
    "My {part} {feels} since {doing}.",
    "What is my {marker}?",
    "How did my {marker} change?",
    "{who} told me to try {drug}.",
    "I felt {mood} after {doing} {when}.",
    "I'm {mood} about my {marker}. Should I stop {drug}?",
    "I saw {who} about my {part}.",
)
ASKED = (
    *SAID,
    "What did I tell you about my {part}?",
    "What did {who} say about {drug} {when}?",
    "What did I tell you {when}?",
)


def measure(data_dir: Path) -> Iterator[Figure]:
    weights.pull(weights.EMBEDDING)
    # Each size has its own installation, or the small record would pay for the large one's points.
    with (
        Stack(data_dir / "small", UNLIMITED) as small,
        Stack(data_dir / "large", UNLIMITED) as large,
    ):
        yield from asyncio.run(compare(small, large))


async def compare(small_stack: Stack, large_stack: Stack) -> list[Figure]:
    async with person_on(small_stack) as small, person_on(large_stack) as large:
        await fill(small, 100)
        filling = Figure("indexing 10,000 episodes", await fill(large, 10_000), "s")
        dice, rounds = random.Random(2), []
        for _ in range(WARM_UP + GAPS):
            message, stimulus = made_up(dice, ASKED), stimulus_of(dice)
            rounds.append([await gap(person, message, stimulus) for person in (large, small)])
    times, hits = zip(*(zip(*each, strict=True) for each in rounds[WARM_UP:]), strict=True)
    if min(map(median, zip(*hits, strict=True))) < 3:
        raise RuntimeError("Most gaps recalled next to nothing")
    large_time, small_time = map(median, zip(*times, strict=True))
    return [filling, ratio("the gap, 10,000 over 100", 3, large=large_time, small=small_time)]


@dataclass(frozen=True)
class Person:
    tenant: Tenant
    bus: nats.NATS
    database: Database

    async def ask(self, subject: str, message: Model, reply: type[Reply]) -> Reply:
        answer = await self.bus.request(subject, message.model_dump_json().encode(), 170)
        return reply.model_validate_json(answer.data)

    async def feel(self, stimulus: Stimulus) -> BodyReading:
        asked = Stimulate(tenant=self.tenant, turn_id=uuid4(), stimulus=stimulus, confidence=0.8)
        return await self.ask(subjects.STIMULUS, asked, BodyReading)

    def cue(self, message: str) -> QuickRecall:
        return QuickRecall(tenant=self.tenant, text=message, now=dt.datetime.now(dt.UTC))


@asynccontextmanager
async def person_on(stack: Stack) -> AsyncIterator[Person]:
    account_id = UUID(stack.account().user_id)
    admin = await asyncpg.connect(stack.admin_database_url)
    query = "SELECT record_id FROM accounts.accounts WHERE id = $1"
    tenant = Tenant(record_id=await admin.fetchval(query, account_id), account_id=account_id)
    await admin.close()
    async with (
        await nats.connect(stack.nats_url) as bus,
        Database.open(stack.admin_database_url, "historian_chat") as database,
    ):
        yield Person(tenant, bus, database)


def made_up(dice: random.Random, forms: tuple[str, ...]) -> str:
    chosen = {name: dice.choice(choices.split(", ")) for name, choices in FILLINGS.items()}
    return dice.choice(forms).format(**chosen)


def stimulus_of(dice: random.Random) -> Stimulus:
    arousal, stress, warmth = (dice.random() ** 2 for _ in range(3))
    return Stimulus(valence=dice.uniform(-1, 1), arousal=arousal, stress=stress, warmth=warmth)


async def fill(person: Person, size: int) -> float:
    """Two years of turns, five to a conversation. Gives the seconds until all can be recalled."""
    dice, now = random.Random(1), dt.datetime.now(dt.UTC)
    states = [(await person.feel(stimulus_of(dice))).state for _ in range(100)]
    async with person.database.transaction(person.tenant) as connection:
        for n in range(size):
            text = made_up(dice, SAID)
            draft = EpisodeDraft(
                id=uuid4(),
                kind="embodied",
                conversation_id=uuid5(person.tenant.account_id, str(n // 5)),
                occurred_at=now - dt.timedelta(days=730) * (1 - n / size),
                user_text=text,
                summary=f"They said: {text}",
                interpretation=made_up(dice, ("They seem {mood} about {doing}.",)),
                salience_anchor=" ".join(text.split()[1:4]),
                resonance_index=dice.random(),
                state=dice.choice(states),
            )
            await writing.accept(connection, person.tenant, draft)
    began = time.perf_counter()
    await person.ask(subjects.SETTLE, ForTenant(tenant=person.tenant), Done)
    await person.ask(subjects.INDEX, ForTenant(tenant=person.tenant), Done)
    while not (await person.ask(subjects.QUICK_RECALL, person.cue("hello"), Candidates)).complete:  # noqa: ASYNC110
        await asyncio.sleep(0.5)
    return time.perf_counter() - began


async def gap(person: Person, message: str, stimulus: Stimulus) -> tuple[float, int]:
    """The requests that a turn makes. Gives their seconds, and how many episodes came back."""
    cue, anchor = person.cue(message), " ".join(message.split()[-3:])
    began = time.perf_counter()
    body, candidates = await asyncio.gather(
        person.feel(stimulus), person.ask(subjects.QUICK_RECALL, cue, Candidates)
    )
    deep = DeepRecall(cue=cue, candidates=candidates, body=body, anchor=anchor)
    recalled = await person.ask(subjects.DEEP_RECALL, deep, Recalled)
    async with person.database.snapshot(person.tenant) as connection:
        kept = await reading.fetch(connection, [hit.id for hit in recalled.hits])
    seconds = time.perf_counter() - began
    if not (recalled.dense and recalled.complete):
        raise RuntimeError("The index was not whole")
    return seconds, len(kept)


@dataclass(frozen=True)
class Question:
    cue: QuickRecall
    evidence: set[UUID]


def index_conversation(index: Index, embedder: Embedder, path: Path) -> list[Question]:
    """Stores each turn as a note. Questions of category 5 have no answer, and are left out."""
    data = json.loads(path.read_text(encoding="utf-8"))
    owner = uuid5(NAMESPACE_OID, path.name)
    tenant, turns = Tenant(record_id=owner, account_id=owner), dict[str, Episode]()
    for thread in (name for name in data if re.fullmatch(r"session_\d+", name)):
        began = dt.datetime.strptime(f"{data[f'{thread}_date_time']}Z", "%I:%M %p on %d %B, %Y%z")
        for n, turn in enumerate(data[thread]):
            photo = f" [shared {turn['blip_caption']}]" if "blip_caption" in turn else ""
            turns[turn["dia_id"]] = Episode(
                id=uuid5(owner, turn["dia_id"]),
                kind="note",
                occurred_at=began + dt.timedelta(seconds=20 * n),
                user_text=turn["text"] + photo,
                speaker=turn["speaker"],
                thread=thread,
                previous_hash="",
                hash="",
            )
    changes = [reading.Kept(e.id, e, n, n, False) for n, e in enumerate(turns.values(), 1)]
    meanings = embedder.episodes(list(turns.values()))
    indexing.apply(index, key_of(tenant), indexing.Bookmark(), changes, meanings)
    questions = []
    for item in data["qa"]:
        named = re.findall(r"D\d+:\d+", " ".join(item["evidence"]))
        if (evidence := {turns[n].id for n in named if n in turns}) and item["category"] != 5:
            cue = QuickRecall(tenant=tenant, text=item["question"], now=dt.datetime.now(dt.UTC))
            questions.append(Question(cue, evidence))
    return questions


def share_found(
    index: Index, embedder: Embedder | None, question: Question, streams: Collection[Stream]
) -> float:
    candidates = quick_recall(index, embedder, question.cue, streams)
    hits = deep_recall(index, DeepRecall(cue=question.cue, candidates=candidates), streams).hits
    return len(question.evidence & {hit.id for hit in hits}) / len(question.evidence)


def print_streams(paths: list[Path]) -> None:
    embedder = Embedder(weights.pull(weights.EMBEDDING))
    trials = [
        ("all seven streams", embedder, STREAMS),
        *((f"without {stream}", embedder, STREAMS - {stream}) for stream in tuning().weights),
        ("with no embedding model", None, STREAMS),
    ]
    with tempfile.TemporaryDirectory() as folder, closing(EmbeddedIndex(Path(folder))) as index:
        asked = [index_conversation(index, embedder, path) for path in paths]
        names = (f"{path.stem} ({len(each)})" for path, each in zip(paths, asked, strict=True))
        print(f"| recall@10 | {' | '.join(names)} | all | change |")
        print("|---" * (len(paths) + 3) + "|")
        whole = None
        for name, model, streams in trials:
            shares = [[share_found(index, model, q, streams) for q in each] for each in asked]
            recall = mean(share for each in shares for share in each)
            whole = recall if whole is None else whole
            figures = " | ".join(f"{mean(each):.1%}" for each in shares)
            print(
                f"| {name} | {figures} | {recall:.1%} | {100 * (recall - whole):+.1f} |", flush=True
            )


if __name__ == "__main__":
    files = [Path(name) for name in sys.argv[1:]]
    if not files or not all(path.is_file() for path in files):
        sys.exit("Name one or more JSON files, each one conversation in LoCoMo's format.")
    print_streams(files)
