"""Reads a question about earlier conversations: whose words, on what subject, and when."""

import datetime as dt
import re
from collections.abc import Sequence
from typing import Literal

from pydantic import ValidationError
from rapidfuzz.distance import OSA

from historian_contracts.base import Model
from historian_models.builtin.lexicon import TOKEN, entries, is_slip, load, plain, vocabulary
from historian_models.builtin.memory.patterns import pattern, spoken
from historian_models.builtin.memory.sentences import Sentence, without_opener
from historian_models.builtin.memory.times import take_periods
from historian_models.builtin.memory.topics import telling, topics_of
from historian_models.builtin.periods import Period
from historian_models.provider import Exchange

Kind = Literal["told", "asked", "talked", "speaker"]

_MOST_SUBJECTS = 4
_MOST_SENTENCES = 40
_LONGEST = 400


class Request(Model):
    """It is also the memo for a follow-up, so it holds only words of the question."""

    recall: Kind
    # Alternatives, as in "my knee or my hip". With none, anything that was said will do.
    subjects: tuple[str, ...] = ()
    speaker: str | None = None
    periods: tuple[Period, ...] = ()
    pick: Literal["first", "latest"] | None = None
    # The record is tried first.
    perhaps: bool = False
    # Why the days that it names are not settled.
    doubt: str | None = None


def request_in(
    sentences: Sequence[Sentence], history: Sequence[Exchange], today: dt.date
) -> tuple[Request, Sentence] | tuple[None, None]:
    """The message's first question about an earlier conversation, and the sentence that asks it."""
    previous = _remembered(history[-1].memo) if history and len(sentences) == 1 else None
    lead_in = history[-1].question if history else ""
    for sentence in sentences[:_MOST_SENTENCES]:
        asks = sentence.kind != "statement" and not asks_to_forget(sentence.text)
        follows = None if sentence.tells else previous
        request = read_request(sentence.text, follows, today) if asks else None
        if request and not (sentence.tells and request.perhaps):
            leans = sentence is not sentences[0] or _find("points_back", spoken(sentence.text))
            return _about(lead_in[:_LONGEST], request) if leans else request, sentence
        lead_in = sentence.text
    return None, None


def _remembered(memo: str | None) -> Request | None:
    try:
        return Request.model_validate_json(memo) if memo else None
    except ValidationError:
        return None


def asks_to_forget(sentence: str) -> bool:
    return bool(_find("forget", without_opener(spoken(_mended(sentence[:_LONGEST])))))


def read_request(sentence: str, previous: Request | None, today: dt.date) -> Request | None:
    """None if the sentence is not about an earlier conversation."""
    if len(sentence) > _LONGEST:
        return None
    mended = _mended(sentence)
    timeless, periods, doubt = take_periods(mended, today)
    words = spoken(timeless)
    framed = _frame(words)
    if framed and not _find("at_a_visit", words):
        request, rest = framed
        if _find("not_asking", words) and not _is_a_bare_question(sentence):
            return None
        pick = "first" if _find("first", words) else "latest" if _find("latest", words) else None
        if pick and re.search(
            r"\b(about|regarding|mention\w*) .*\b(first|last|latest)\b \w", words
        ):
            pick = pick if re.search(r"\b(first|last) time\b", words) else None
        changes = {"subjects": _subjects(rest, sentence), "periods": periods, "pick": pick}
        if previous and not changes["subjects"] and _find("points_back", words):
            changes["subjects"] = previous.subjects
        return request.model_copy(update={**changes, "doubt": doubt})
    if not previous:
        return None
    if _find("same_subject", spoken(mended)):
        return previous.model_copy(update={"pick": None, "perhaps": False})
    subjects = _subjects(words, sentence)
    goes_on = _find("goes_on", words) and not _is_a_whole_question(words)
    if not ((goes_on and (subjects or periods)) or (periods and not subjects and len(words) < 5)):
        return None
    return previous.model_copy(
        update={
            "subjects": subjects or previous.subjects,
            "periods": periods or previous.periods,
            "doubt": doubt,
            # "And my latest LDL?" and a bare "my meds" have gone back to the record.
            "perhaps": bool(subjects and _find("of_a_look_up", words)),
        }
    )


def of_a_clinician(message: str, today: dt.date) -> Request | None:
    """ "What did Dr. Patel say?" is for the record, but a note may hold her words too."""
    found = _find("speaker", spoken(message[:_LONGEST]))
    if not found:
        return None
    timeless, periods, _ = take_periods(message[:_LONGEST], today)
    _, about, rest = spoken(timeless).partition(" about ")
    speaker = found["asked_of"] or found["named"] or found["owner"]
    subjects = _subjects(rest, message) if about else ()
    return Request(recall="speaker", speaker=speaker, subjects=subjects, periods=periods)


def _about(lead_in: str, request: Request) -> Request:
    """ "My knee is playing up. What did I say about it?" has its subject in the sentence before."""
    if request.subjects or request.periods or not lead_in:
        return request
    framed = _frame(spoken(lead_in))
    topics = [topic for topic in topics_of(lead_in) if topic.stands_out]
    named = tuple(f"my {t.written}" if t.is_a("body_parts") else t.written for t in topics)
    subjects = _subjects(framed[1], lead_in) if framed else named[:_MOST_SUBJECTS]
    return request.model_copy(update={"subjects": subjects})


def _find(wording: str, words: str) -> re.Match[str] | None:
    return pattern("recollection", rf"(?<!\w)<{wording}>(?!\w)").search(words)


def _is_a_bare_question(sentence: str) -> bool:
    """ "I mentioned my knee?", as opposed to "I said, what is my LDL?"."""
    return sentence.endswith("?") and not _is_a_whole_question(spoken(sentence))


def _is_a_whole_question(words: str) -> bool:
    rest = re.sub(r"\b(what|how) about\b", "", words)
    return bool(pattern("sentences", r"\b(<wh>|<auxiliary> <subject>|show|tell)\b").search(rest))


def _frame(words: str) -> tuple[Request, str] | None:
    """The kind of question, and the words that are left around its wording."""
    kinds: tuple[Kind, ...] = ("told", "asked", "talked")
    for kind in kinds:
        if found := _find(kind, words):
            return Request(recall=kind), f"{words[: found.start()]} {words[found.end() :]}"
    if found := _find("speaker", words):
        speaker = found["asked_of"] or found["named"] or found["owner"]
        if _find("of_the_record", speaker):
            return None
        request = Request(recall="speaker", speaker=speaker, perhaps=True)
        return request, f"{words[: found.start()]} {words[found.end() :]}"
    if found := _find("perhaps", words):
        return Request(recall="told", perhaps=True), words[found.end() :]
    return None


def _subjects(rest: str, sentence: str) -> tuple[str, ...]:
    """Each runs from its first topic to its last, as the person spelt them."""
    typed = {plain(token): token for token in TOKEN.findall(sentence)}
    _, *about = re.split(r"\b(?:about|regarding|concerning)\b", rest, maxsplit=1)
    for words in (*about, rest):
        subjects = []
        for part in re.split(r"\b(?:and|or)\b", words):
            kept = pattern("recollection", "<empty>").sub("", part).split()
            text = " ".join(typed.get(word, word) for word in kept)
            if topics := topics_of(text):
                begin = re.search(rf"(?i:\b(?:my|the) )?\b{re.escape(topics[0].written)}", text)
                last = telling(topics)[-1].written
                whole = text[begin.start() if begin else 0 : text.rindex(last) + len(last)]
                subjects.append(re.sub(r"['’]s$", "", whole))
        if subjects or about:
            return tuple(subjects[:_MOST_SUBJECTS])
    return ()


def _mended(sentence: str) -> str:
    wordings = load("recollection")
    key_words = entries(wordings["key_words"])

    def mend(token: re.Match[str]) -> str:
        word = plain(token[0])
        if word in wordings["slips"] or word in vocabulary() or len(word) < 3:
            return str(wordings["slips"].get(word, token[0]))
        near = (known for known in key_words if OSA.distance(word, known) == 1)
        return next((known for known in near if is_slip(word, known)), token[0])

    return TOKEN.sub(mend, sentence)
