"""A made-up person's episodes, put straight into an index."""

import datetime as dt
from uuid import uuid4

from historian_contracts.base import Tenant
from historian_contracts.body import BodyReading, BodyState, Color, Matrix, Qualia, Vitals
from historian_contracts.episodes import Episode
from historian_contracts.recall import Candidates, DeepRecall, QuickRecall
from historian_episodes.reading import Kept
from historian_memory import indexing
from historian_memory.deep import deep_recall
from historian_memory.index import key_of
from historian_memory.quick import quick_recall

# A Wednesday.
NOW = dt.datetime(2025, 6, 18, 12, tzinfo=dt.UTC)


def state(color=(0.7, -0.05, -0.03), tone="calm", texture="smooth", **moved):
    lightness, a, b = color
    return BodyState(
        hormones={},
        vitals=Vitals(heart_rate=70, breathing_rate=14, vagal_tone=0.5),
        matrix=Matrix(**dict.fromkeys(Matrix.model_fields, 0.4) | moved),
        qualia=Qualia(intensity=0.5, tone=tone, texture=texture),
        color=Color(lightness=lightness, a=a, b=b, hex="#000000"),
        emotive_hash="",
    )


CALM = state()
AFRAID = state((0.6, 0.12, 0.06), "alarmed", "tight", stress=0.85, alertness=0.7, joy=0.2)
GLAD = state((0.82, -0.03, 0.1), "joyful", "bright", joy=0.85, drive=0.65, stress=0.25)


def days_ago(days):
    return NOW - dt.timedelta(days=days)


class Person:
    def __init__(self, index, embedder, tenant=None):
        self.index, self.embedder = index, embedder
        self.tenant = tenant or Tenant(record_id=uuid4(), account_id=uuid4())
        self.key = key_of(self.tenant)
        self.kept = {}

    def says(self, text, **fields):
        usual = {"id": uuid4(), "kind": "embodied", "occurred_at": days_ago(40)}
        episode = Episode(**usual | fields, user_text=text, previous_hash="", hash="")
        self._change(episode.id, episode, len(self.kept) + 1)
        return episode.id

    def forgets(self, episode_id):
        self._change(episode_id, None, self.kept[episode_id].position)

    def withholds(self, episode_id):
        kept = self.kept[episode_id]
        self._change(episode_id, kept.episode, kept.position, withheld=True)

    def hits(self, text, body=None, anchor="", limit=10, **cue):
        cue = QuickRecall(**{"tenant": self.tenant, "text": text, "now": NOW} | cue)
        # As on the bus, the second stage gets nothing but this JSON.
        sent = quick_recall(self.index, self.embedder, cue).model_dump_json()
        ask = DeepRecall(
            cue=cue,
            candidates=Candidates.model_validate_json(sent),
            body=body and BodyReading(state=body, resting=CALM.matrix, arc=""),
            anchor=anchor,
            limit=limit,
        )
        return deep_recall(self.index, ask).hits

    def recalls(self, text, **options):
        return [hit.id for hit in self.hits(text, **options)]

    def _change(self, episode_id, episode, position, withheld=False):
        bookmark = indexing.bookmark_of(self.index, self.key)
        kept = Kept(episode_id, episode, position, bookmark.revision + 1, withheld)
        self.kept[episode_id] = kept
        meanings = self.embedder.episodes([episode]) if episode and self.embedder else {}
        indexing.apply(self.index, self.key, bookmark, [kept], meanings)
