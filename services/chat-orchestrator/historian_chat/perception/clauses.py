"""A message cut into clauses, each known as a statement, a question or a request."""

from dataclasses import dataclass, field

from historian_chat.perception.lexicon import Lexicon, Question
from historian_chat.perception.words import Word, split
from historian_contracts.perception import Intent

_FULL_STOPS = frozenset(".!?\n…。！？؟।")
_PAUSES = frozenset(",;:()—–，、；") | {"-", "--"}
_QUESTION_MARKS = frozenset("?？؟")
_QUOTES = frozenset("\"'“”‘’«»*`")
_LIST_WORDS = 8


@dataclass(slots=True)
class Clause:
    words: list[Word]
    # The word or mark before it, and the mark after it.
    joint: str = ""
    stop: str = ""
    keys: list[str] = field(default_factory=list)
    opening: Intent | None = None
    intents: set[Intent] = field(default_factory=set)
    question: Question | None = None
    outweighed: bool = False


def clauses(message: str, lexicon: Lexicon) -> list[Clause]:
    found: list[Clause] = []
    sentence: list[Clause] = []
    clause = Clause([])
    words = [word for word in split(message) if word.key not in _QUOTES]
    keys = [word.key for word in words]
    for index, word in enumerate([*words, Word("\n", 0, 0)]):
        key = word.key
        if key == "," and _in_denied_list(keys, index, lexicon):
            clause.words.append(word._replace(key="or"))
            continue
        if not (key in _FULL_STOPS or key in _PAUSES or _is_joint(key, keys, index, lexicon)):
            clause.words.append(word)
            continue
        if clause.words:
            clause.stop = key
            found.append(_classified(clause, sentence[-1] if sentence else None, lexicon))
            sentence.append(clause)
        if key in lexicon.contrasts:
            for earlier in found[-3:]:
                earlier.outweighed = True
        if key in _FULL_STOPS:
            sentence = []
        clause = Clause([], key)
    return found


def _is_joint(key: str, keys: list[str], index: int, lexicon: Lexicon) -> bool:
    if key not in lexicon.joints and key not in lexicon.contrasts:
        return False
    # "sick and tired" and "nothing but" are each one phrase.
    return not index or lexicon.entries.at(keys, index - 1)[1] == 1


def _in_denied_list(keys: list[str], comma: int, lexicon: Lexicon) -> bool:
    """Whether a comma is one of those in "no pain, fever or nausea"."""
    before = keys[max(comma - _LIST_WORDS, 0) : comma]
    if lexicon.negations.isdisjoint(before[:-1]):
        return False
    for key in keys[comma + 1 : comma + _LIST_WORDS]:
        if key in ("or", "nor"):
            return True
        if key in lexicon.subjects or key in _FULL_STOPS or key in lexicon.preambles:
            break
    return False


def _is_terse_look_up(clause: Clause, lexicon: Lexicon) -> bool:
    """Such as "migraine history": it names a part of the record, and has no verb."""
    keys = set(clause.keys)
    return len(keys) <= 6 and bool(keys & lexicon.look_ups) and not keys & lexicon.verbs


def _classified(clause: Clause, previous: Clause | None, lexicon: Lexicon) -> Clause:
    keys = clause.keys = [word.key for word in clause.words]
    clause.intents = lexicon.anywhere.within(keys)
    first = 0
    while first < len(keys) - 1:
        intent, length = lexicon.anywhere.at(keys, first)
        if intent != "greet" and keys[first] not in lexicon.preambles:
            break
        first += length if intent == "greet" else 1
    if first >= len(keys):
        return clause

    clause.opening = lexicon.openings.at(keys, first)[0]
    if "recall" in clause.intents:
        clause.question = "about_the_past"
    elif clause.opening:
        clause.question = lexicon.questions.at(keys, first)[0]
    is_exclamation = keys[first : first + 2] == ["what", "a"] or clause.stop == "!"
    if clause.opening == "ask" and is_exclamation and keys[first] in ("what", "how"):
        clause.opening = None if lexicon.first_person.isdisjoint(keys) else "ask"
    elif not clause.opening and keys[first] not in lexicon.subjects:
        impersonal = lexicon.first_person.isdisjoint(keys)
        if previous and previous.opening:
            # The rest of a list: "show my visits for pain, nausea and anxiety".
            if clause.joint in ("and", ","):
                clause.opening, clause.question = previous.opening, previous.question
        elif impersonal and not previous and _is_terse_look_up(clause, lexicon):
            clause.opening = "ask"
    if not clause.opening and clause.stop in _QUESTION_MARKS:
        clause.opening = "ask"
    return clause
