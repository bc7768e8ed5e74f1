"""Cuts a message into sentences, and tells those that state something from those that ask."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from historian_models.builtin.lexicon import TOKEN, mend
from historian_models.builtin.memory.patterns import pattern, spoken

# A `remark` reads as a statement, but might be a look-up: "my weight went up".
# A `phrase` has no verb, as in "ldl 2023", and `chatter` is only manners.
Kind = Literal["statement", "remark", "question", "phrase", "chatter"]

_END = re.compile(
    r"(?=[.!?…])(?<!\bdr)(?<!\bmr)(?<!\bms)(?<!\bmrs)(?<!\bvs)(?<!\bst)(?<!\be\.g)(?<!\bi\.e)(?<!\bapprox)"
    r"[.!?…]+[\"”’')]*(?=\s)|\n",
    re.IGNORECASE,
)
_AND_ANOTHER = re.compile(r" (?=and (?:what['’]?s|what (?:is|was|am|are)) )", re.IGNORECASE)
_ASIDE = re.compile(r", (?:which|who) [^,]{1,100},", re.IGNORECASE)
_OPENS_A_QUESTION = r"(<wh>|<auxiliary> <subject>|<command>)\b"
_PAUSE = re.compile(r"[,;:—–]|\s-\s")


@dataclass(frozen=True)
class Sentence:
    """`text` is a span of the message, as it was typed."""

    text: str
    kind: Kind

    @property
    def tells(self) -> bool:
        return self.kind in ("statement", "remark")


def reads_as(wording: str, text: str) -> bool:
    """Whether the text holds that entry of sentences.yaml."""
    return bool(pattern("sentences", rf"\b<{wording}>(?!\w)").search(spoken(text)))


def corrects(message: str) -> bool:
    """Whether it reads as a correction or an update of the message before it."""
    first = next(iter(split(message[:400])), "")
    words = spoken(message[:400])
    if "?" in first or not pattern("sentences", "<corrects>").match(words):
        return False
    rest = pattern("sentences", r"^(<hesitation>( |$))+").sub("", words)
    return bool(rest) and not pattern("sentences", _OPENS_A_QUESTION).match(rest)


def plainly_asks(sentence: str) -> bool:
    """As opposed to one that only might be a question."""
    opens = pattern("sentences", _OPENS_A_QUESTION).match(without_opener(spoken(sentence)))
    return "?" in sentence[-4:] or bool(opens)


def without_opener(words: str) -> str:
    return pattern("sentences", r"^(<opener>( |$))+").sub("", words)


def split(message: str) -> list[str]:
    ends = [found.end() for found in _END.finditer(message)]
    spans = zip([0, *ends], [*ends, len(message)], strict=True)
    return [text for begin, end in spans if TOKEN.search(text := message[begin:end].strip())]


def sentences_of(message: str) -> list[Sentence]:
    return [part for text in split(message) for part in _parts(text)]


def _parts(text: str) -> Iterator[Sentence]:
    """ "My knee hurts, what am I taking?" is two, with the comma or without."""
    kind = _kind(text)
    for at in _question_starts(text) if kind == "question" else ():
        head = re.sub(r"(?:[\s,;:—–-]|\b(?:and|but|so)\b)+$", "", text[:at][-2_000:])
        if at <= 2_000 and (told := _kind(head)) in ("statement", "remark"):
            yield from (Sentence(head, told), Sentence(text[at:], "question"))
            return
    for part in _AND_ANOTHER.split(text) if kind == "question" else [text]:
        yield Sentence(part, kind)


def _question_starts(text: str) -> list[int]:
    tokens = list(TOKEN.finditer(text))[:200]
    words = [spoken(token[0]) for token in tokens]
    starts = []
    for at in range(2, len(tokens)):
        paused = _PAUSE.search(text, tokens[at - 1].end(), tokens[at].start())
        opening = _OPENS_A_QUESTION if paused else r"<question_start>\b"
        if pattern("sentences", opening).match(" ".join(words[at : at + 8])):
            starts.append(tokens[at].start())
    return starts


def _kind(text: str) -> Kind:
    def opens(wording: str) -> re.Match[str] | None:
        return pattern("sentences", wording).match(words)

    words = without_opener(spoken(_ASIDE.sub(" ", text)))
    first, _, rest = words.partition(" ")
    if pattern("sentences", "<wh>").fullmatch(mended := mend(first)):
        words = f"{mended} {rest}"
    marked = "?" in text[-4:]
    if not words or opens("<chatter>"):
        return "question" if marked and words else "chatter"
    if told := opens("<remember> "):
        words = words[told.end() :]
        # "Remember my last A1c?" asks, and "Can you remember that I'm vegan?" tells.
        if not marked or (told[0].endswith("that ") and not told[0].startswith("remember")):
            return "question" if pattern("sentences", "<asks>").search(words) else _told(words)
    if marked or pattern("sentences", "<asks>").search(words):
        return "question"
    return _by_its_verb(words)


def _told(words: str) -> Kind:
    return "remark" if _by_its_verb(words) == "phrase" and words.startswith("my ") else "statement"


def _by_its_verb(words: str) -> Kind:
    clause = r"(?!<picks>\b)((?!<joins>\b)\w+ ){1,7}(<verb> \w|<whole_verb>\b)"
    kinds: tuple[tuple[str, Kind], ...] = (
        (r"<person> \w", "statement"),
        (r"<lead_in> <person> \w+ \w", "remark"),
        (rf"<thing> \w+ \w|<diary> \w|<complaint>|(<lead_in> (?=my |the |it ))?{clause}", "remark"),
    )
    found = (kind for wording, kind in kinds if pattern("sentences", wording).match(words))
    kind: Kind = next(found, "phrase")
    is_news = kind == "remark" and pattern("sentences", r"\b<news>\b").search(words)
    return "statement" if is_news else kind
