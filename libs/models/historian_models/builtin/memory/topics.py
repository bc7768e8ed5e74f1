"""What a text is about, in a form in which "Lipitor" meets "atorvastatin" and "knees" "knee"."""

from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from rapidfuzz.distance import OSA

from historian_models.builtin.lexicon import TOKEN, entries, is_slip, load, plain, things
from historian_record.catalogue import mentions
from historian_record.drugs import drug_mentions
from historian_record.formulary import JOIN, formulary
from historian_record.stems import stem_of

_LONGEST_THING = 4
_SHORT_WORD = 5


@dataclass(frozen=True)
class Topic:
    """A word, or the name of a marker, a drug or a condition.

    `keys` are what it is, and `wider` what it is a kind of: atorvastatin is a statin.
    """

    written: str
    keys: frozenset[str]
    wider: frozenset[str] = frozenset()
    # Its other names, to recall by.
    names: tuple[str, ...] = ()

    def is_a(self, *kinds: str) -> bool:
        """`kinds` are marker, drug, thing, or lists of topics.yaml."""
        return any(
            key.startswith(f"{kind}:") or key in _listed(kind)
            for key in self.keys
            for kind in kinds
        )

    @property
    def stands_out(self) -> bool:
        """Whether it is enough, alone, to tie one message to another."""
        named = self.is_a("marker", "drug", "thing", "body_parts", "symptoms")
        return named and not self.is_a("general")

    @property
    def related(self) -> tuple[str, ...]:
        """Everyday words for it, or the members of a category: a sister is family."""
        return tuple(w for key in sorted(self.keys | self.wider) for w in _related().get(key, ()))

    @cached_property
    def related_keys(self) -> frozenset[str]:
        return frozenset(map(key_of, self.related))

    def meets(self, other: "Topic") -> bool:
        return bool(self.keys & (other.keys | other.wider) or self.wider & other.keys)

    def finds(self, said: "Topic") -> bool:
        """Whether a question about this is answered by `said`, a slip in the question forgiven."""
        is_related = not self.related_keys.isdisjoint(said.keys | said.wider)
        return self.meets(said) or is_related or self._is_a_slip_for(said)

    def _is_a_slip_for(self, other: "Topic") -> bool:
        typed, known = plain(self.written), plain(other.written)
        if len(known) < 4 or self.is_a(
            "marker", "drug", "thing", "body_parts", "others", "general"
        ):
            return False
        return any(_is_slip(typed, word) for word in (known, *other.keys))


def mended(topic: Topic) -> list[str]:
    """The body parts and symptoms that it may be a slip for, since recall forgives no slips."""
    known = (word for kind in ("body_parts", "symptoms") for word in entries(load("topics")[kind]))
    return [word for word in known if _is_slip(plain(topic.written), word)]


def _is_slip(typed: str, known: str) -> bool:
    """A short word that lacks a letter is more likely another word: "heat" is not "heart"."""
    same_letters = set(typed) == set(known)
    near = OSA.distance(typed, known) == 1 and is_slip(typed, known)
    return near and (same_letters or len(known) > _SHORT_WORD)


def topics_of(text: str) -> list[Topic]:
    """In the order of the text."""
    tokens = list(TOKEN.finditer(text))
    words = [plain(token[0]) for token in tokens]
    named = [*_drugs(text), *_markers(text)]
    for at in range(len(words)):
        for end in range(min(at + _LONGEST_THING, len(words)), at, -1):
            if thing := things().get(tuple(words[at:end])):
                span = tokens[at].start(), tokens[end - 1].end()
                named.append((*span, {f"thing:{thing.names[0]}"}, set(), thing.names[:2]))
                break
    topics, done = [], 0
    for at, token in enumerate(tokens):
        if token.start() < done:
            continue
        here = [name for name in named if token.start() <= name[0] < token.end()]
        if here:
            done = max(name[1] for name in here)
            inside = {key_of(plain(w)) for w in TOKEN.findall(text[token.start() : done])}
            keys = {key for name in here if name[1] == done for key in name[2]}
            topics.append(
                Topic(
                    text[token.start() : done],
                    frozenset(keys | inside if len(inside) == 1 else keys),
                    frozenset(inside.union(*(name[3] for name in here))),
                    tuple(other for name in here for other in name[4]),
                )
            )
        elif _names_something(words, at):
            key = key_of(words[at])
            topics.append(Topic(token[0], frozenset([key]), names=_synonyms().get(key, ())[:1]))
    return topics


def telling(topics: list[Topic]) -> list[Topic]:
    """Those that set the subject apart: the knee of "left knee pain"."""
    return [topic for topic in topics if not topic.is_a("general")] or topics


_Named = tuple[int, int, set[str], set[str], tuple[str, ...]]


def _drugs(text: str) -> list[_Named]:
    found: list[_Named] = []
    for drug in drug_mentions(text):
        parts = drug.name.split(JOIN)
        classes = sorted(formulary().classes_of(drug.name))
        keys, wider = ({f"drug:{name}" for name in names} for names in (parts, classes))
        found.append((drug.start, drug.end, keys, wider, (*parts, *classes[:1])))
    return found


def _markers(text: str) -> list[_Named]:
    return [
        (
            mention.start,
            mention.end,
            {f"marker:{marker.code}" for marker in mention.markers},
            set(),
            tuple(marker.name for marker in mention.markers[:2]),
        )
        for mention in mentions(text)
        if mention.exact or len(text) < 80
    ]


def _names_something(words: list[str], at: int) -> bool:
    if words[at] == "back" and at:
        before = words[at - 1] in entries(load("topics")["before_back"])
        return before or any(key_of(word) == "pain" for word in words[at + 1 : at + 2])
    return words[at] not in _empty() and words[at][0].isalnum()


@cache
def _empty() -> frozenset[str]:
    return frozenset(entries(load("topics")["empty"]))


@cache
def _synonyms() -> dict[str, tuple[str, ...]]:
    lines = [tuple(entries(line)) for line in load("topics")["same"]]
    return {stem_of(word): line for line in lines for word in line}


@cache
def _related() -> dict[str, list[str]]:
    lines = load("topics")["related"].items()
    return {key_of(word): entries(others) for words, others in lines for word in entries(words)}


@lru_cache(maxsize=20_000)
def key_of(word: str) -> str:
    """The same for every form of a word, and for its synonyms."""
    stem = stem_of(word)
    return stem_of(_synonyms()[stem][0]) if stem in _synonyms() else stem


@cache
def _listed(kind: str) -> frozenset[str]:
    return frozenset(map(key_of, entries(load("topics").get(kind, ""))))
