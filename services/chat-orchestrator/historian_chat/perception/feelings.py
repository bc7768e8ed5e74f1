"""The feelings that one clause tells, after negation and words of degree."""

from dataclasses import dataclass

from historian_chat.perception.clauses import Clause
from historian_chat.perception.lexicon import Entry, Lexicon
from historian_contracts.perception import EmotionalSignal

_STRESSED = 1.25
_OUTWEIGHED = 0.5
_NOUNS_IN_REACH = 2
_WORDS_TO_AN_ENDING = 6


@dataclass(slots=True)
class Feeling:
    signal: EmotionalSignal
    strength: float
    # Where it is in the message, with its negation.
    start: int
    end: int
    clause: Clause
    denied: bool = False


@dataclass(slots=True)
class _Term:
    """A word, with the words of degree that came before it."""

    key: str
    start: int
    end: int
    degree: float = 1.0
    unequalled: bool = False


@dataclass(slots=True)
class _Negation:
    key: str
    start: int
    no_longer: bool
    nouns_left: int
    passes_subject: bool = False
    passed_noun: bool = False
    unequalled: bool = False


def feelings(message: str, clause: Clause, lexicon: Lexicon) -> list[Feeling]:
    return _Reader(message, clause, lexicon).read()


def _terms(clause: Clause, lexicon: Lexicon) -> list[_Term]:
    terms: list[_Term] = []
    degree, start, unequalled, index = 1.0, None, False, 0
    while index < len(clause.words):
        word = clause.words[index]
        factor, length = lexicon.degrees.at(clause.keys, index)
        if factor and index and lexicon.entries.at(clause.keys, index - 1)[1] > 1:
            # It is part of "no more" or "not just".
            factor, length = None, 1
        unequalled = unequalled or word.key in lexicon.unequalled_degrees
        start = word.start if start is None else start
        if factor:
            degree = min(degree * factor, 1.6)
        else:
            terms.append(_Term(word.key, start, word.end, degree, unequalled))
            degree, start, unequalled = 1.0, None, False
        index += length
    if start is not None:
        terms.append(_Term("", start, clause.words[-1].end, degree))
    return terms


class _Reader:
    def __init__(self, message: str, clause: Clause, lexicon: Lexicon) -> None:
        self._message, self._clause, self._lexicon = message, clause, lexicon
        self._terms = _terms(clause, lexicon)
        self._found: list[Feeling] = []
        self._negation: _Negation | None = None
        self._weight = 1.0
        self._last_feeling_at = 0

    def read(self) -> list[Feeling]:
        keys = [term.key for term in self._terms]
        index = 0
        while index < len(keys):
            entry, length = self._lexicon.entries.at(keys, index)
            if entry is None:
                self._pass(self._terms[index])
            else:
                self._take(entry, index, length)
            index += length
        return self._found

    def _take(self, entry: Entry, index: int, length: int) -> None:
        first, last = self._terms[index], self._terms[index + length - 1]
        match entry.role:
            case "felt" | "named":
                self._feel(entry, index, length)
            case "endings" | "improvements":
                if not self._end_complaint(index, last) and entry.role == "improvements":
                    self._feel(entry, index, length)
            case "negations" | "no_longer":
                # "The pain stopped" ends what came before, and "I stopped worrying" what follows.
                if first.key != "stopped" or not self._end_complaint(index, last):
                    self._negate(entry, first, last)
            case "any_more":
                if self._found and self._found[-1].denied and self._found[-1].signal == "relieved":
                    self._found[-1].strength = self._lexicon.grades["plain"]
                    self._found[-1].end = last.end
            case "distant":
                self._weight = min(self._weight, entry.strength)
                self._pass(first)
            case "insistent":
                self._negation, self._weight = None, _STRESSED
            case "neutral":
                self._negation = None

    def _negate(self, entry: Entry, first: _Term, last: _Term) -> None:
        if self._negation and (entry.role == "no_longer" or first.key == "without"):
            # Two negations: "I haven't stopped crying", "not a day without pain".
            self._negation = None
            return
        phrase = first.key if first is last else f"{first.key} {last.key}"
        nouns = _NOUNS_IN_REACH if phrase in self._lexicon.before_nouns else 0
        self._negation = _Negation(first.key, first.start, entry.role == "no_longer", nouns)

    def _pass(self, term: _Term) -> None:
        """Carries the negation across a word that tells no feeling, or drops it there."""
        negation, lexicon = self._negation, self._lexicon
        if negation is None:
            return
        negation.unequalled = negation.unequalled or term.unequalled
        if term.key in lexicon.see_through:
            negation.passes_subject |= term.key in lexicon.before_subjects
            if term.key in lexicon.before_nouns:
                negation.nouns_left = _NOUNS_IN_REACH
        elif term.key in lexicon.subjects:
            if not negation.passes_subject:
                self._negation = None
        elif negation.nouns_left:
            negation.nouns_left -= 1
            negation.passed_noun = True
        else:
            self._negation = None

    def _feel(self, entry: Entry, index: int, length: int) -> None:
        clause, lexicon, negation = self._clause, self._lexicon, self._negation
        terms = self._terms[index : index + length]
        after = self._terms[index + length : index + length + 1]
        if not after or after[0].key not in ("or", "nor"):
            self._negation = None
        complains = clause.question == "complaining" and lexicon.is_unpleasant(entry.signal)
        is_only_named = clause.opening and entry.role != "felt" and not complains
        if clause.question == "about_the_past" or is_only_named:
            return

        # Degree may come last: "it hurts so much".
        terms += [term for term in after if term.key in ("", "for", "today")]
        start, end = terms[0].start, self._terms[index + length - 1].end
        signal, strength = entry.signal, entry.strength
        for term in terms:
            strength *= term.degree
        if clause.stop == "!" or self._message[start:end].isupper():
            strength *= _STRESSED

        denied = False
        if negation and not (negation.passed_noun and entry.role == "felt"):
            start = negation.start
            unequalled = negation.unequalled or any(term.unequalled for term in terms)
            if unequalled and negation.key in lexicon.unequalled_negations:
                strength = max(strength, lexicon.grades["strong"])
            else:
                denied = True
                signal, strength = lexicon.signals[signal].denied
                if negation.no_longer and signal == "relieved":
                    strength = lexicon.grades["plain"]
        strength *= self._weight * (_OUTWEIGHED if clause.outweighed else 1)
        self._found.append(Feeling(signal, min(strength, 1), start, end, clause, denied))
        self._last_feeling_at = index + length

    def _end_complaint(self, index: int, ending: _Term) -> bool:
        """Whether there was a complaint just before, which is now known to be over or to go on."""
        if not self._found or index - self._last_feeling_at > _WORDS_TO_AN_ENDING:
            return False
        complaint = self._found[-1]
        between = self._terms[self._last_feeling_at : index]
        # In "I'm worried the pills have stopped working", something else has stopped.
        is_elsewhere = any(term.key in self._lexicon.other_matters for term in between) or (
            bool(between) and between[0].key in ("the", "my")
        )
        if is_elsewhere or complaint.denied or not self._lexicon.is_unpleasant(complaint.signal):
            return False
        if self._negation:
            complaint.strength = min(complaint.strength * _STRESSED, 1)
        else:
            for feeling in self._found[-3:]:
                if self._lexicon.is_unpleasant(feeling.signal):
                    feeling.signal, feeling.strength = "relieved", feeling.strength * 0.3
            weight = min(ending.degree, 1) * (_OUTWEIGHED if self._clause.outweighed else 1)
            complaint.strength = self._lexicon.grades["plain"] * weight
            complaint.denied = True
        complaint.end, self._negation = ending.end, None
        return True
