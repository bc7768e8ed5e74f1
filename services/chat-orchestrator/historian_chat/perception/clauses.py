"""A message cut into clauses, each known as a statement, a question or a request."""

from dataclasses import dataclass, field

from historian_chat.perception.lexicon import Lexicon
from historian_chat.perception.words import Word, split
from historian_contracts.perception import Intent

_FULL_STOPS = frozenset(".!?\n…。！？؟।")
_PAUSES = frozenset(",;:()—–，、；") | {"-", "--"}
_QUESTION_MARKS = frozenset("?？؟")
_QUOTES = frozenset("\"'“”‘’«»*`")


@dataclass(slots=True)
class Clause:
    words: list[Word]
    # The word or mark before it, and the mark after it.
    joint: str = ""
    stop: str = ""
    keys: list[str] = field(default_factory=list)
    opening: Intent | None = None
    intents: set[Intent] = field(default_factory=set)
    about_the_past: bool = False
    outweighed: bool = False


def clauses(message: str, lexicon: Lexicon) -> list[Clause]:
    found: list[Clause] = []
    sentence: list[Clause] = []
    clause = Clause([])
    words = [word for word in split(message) if word.key not in _QUOTES]
    keys = [word.key for word in words]
    inside_phrase = 0
    for index, word in enumerate([*words, Word("\n", 0, 0)]):
        key = word.key
        is_joint = key in lexicon.joints or key in lexicon.contrasts
        if is_joint and index:
            # "sick and tired" and "nothing but" are each one phrase.
            inside_phrase = index if lexicon.entries.at(keys, index - 1)[1] > 1 else 0
        if not (key in _FULL_STOPS or key in _PAUSES or (is_joint and index != inside_phrase)):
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
    clause.about_the_past = "recall" in clause.intents or bool(
        clause.opening and lexicon.about_the_past.at(keys, first)[0]
    )
    is_exclamation = keys[first : first + 2] == ["what", "a"] or clause.stop == "!"
    if clause.opening == "ask" and is_exclamation and keys[first] in ("what", "how"):
        clause.opening = None if lexicon.first_person.isdisjoint(keys) else "ask"
    elif not clause.opening and keys[first] not in lexicon.subjects:
        impersonal = lexicon.first_person.isdisjoint(keys)
        if previous and previous.opening:
            # The rest of a list: "show my visits for pain, nausea and anxiety".
            if clause.joint in ("and", ","):
                clause.opening, clause.about_the_past = previous.opening, previous.about_the_past
        elif impersonal and not lexicon.look_ups.isdisjoint(keys) and len(keys) <= 4:
            clause.opening = "ask"
    if not clause.opening and clause.stop in _QUESTION_MARKS:
        clause.opening = "ask"
    return clause
