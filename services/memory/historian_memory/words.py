"""Reads a text's words: which are its topic, which are names, and which only ask."""

import hashlib
import re
import threading
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

import Stemmer  # type: ignore[import-not-found]

from historian_memory.tuning import read_data

_HAN = "\u3400-\u9fff\uf900-\ufaff"
# Thai, Lao, Burmese, Khmer, kana and Han have no spaces, and Korean joins its particles on.
_UNSPACED = f"\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3041-\u30ff\uac00-\ud7af\uff66-\uff9f{_HAN}"
# To `\w`, an accent or a vowel sign is not part of a word.
_MARKS = "\u0300-\u036f\u0591-\u05bd\u05c1\u05c2\u064b-\u065f\u0900-\u0963\u0966-\u0dff"
_WORD = re.compile(rf"(?P<run>[{_UNSPACED}]+)|(?:[^\W_{_UNSPACED}]|[{_MARKS}])+")
_ACCENT = re.compile("[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]")
_IDEOGRAPH = re.compile(f"[{_HAN}]")
_SENTENCE = re.compile(r"(?:[^.!?\n\[。！？؟]|\.(?=\d)|(?<=\b[DM]r)\.|(?<=\bMrs)\.)+[.!?。！？؟]*")
_CLAUSE = re.compile(r"[^,;:–—，]+")
_QUESTION_MARK = re.compile(r"[?？؟]")
# With no stemmer for a script, a word's opening stands in for its stem.
_STEM_LETTERS = 5

_stemmer = Stemmer.Stemmer("english")
_stemming = threading.Lock()


class Word(NamedTuple):
    stem: str
    begin: int
    end: int


class Lexicon:
    def __init__(self) -> None:
        data = read_data("words.yaml")

        def listed(name: str) -> frozenset[str]:
            return frozenset(data[name].split())

        def pattern(name: str) -> re.Pattern[str]:
            return re.compile(rf"\b(?:{'|'.join(data[name])})\b", re.IGNORECASE)

        self.digest = hashlib.sha256(repr(data).encode()).hexdigest()[:12]
        self.endings = listed("endings")
        self.telling = listed("telling")
        self.filler = listed("filler") | self.telling
        self.question_words = listed("question_words")
        self.helping_words = listed("helping_words")
        self.subjects = listed("subjects")
        self.inverting_words = listed("inverting_words")
        self.commands = listed("commands")
        self.not_names = listed("not_names")
        self.courtesy = pattern("courtesies")
        self.time = pattern("times")
        self.asks_when = pattern("asks_when")
        self.asks_what_was_said = pattern("asks_what_was_said")
        self.forms = {form: base for base, forms in data["forms"].items() for form in forms.split()}
        self.sensations = {
            _english_stem(word): kind
            for kind, words in enumerate(data["sensations"].values())
            for word in words.split()
        }


@cache
def lexicon() -> Lexicon:
    return Lexicon()


def topic_words(text: str) -> list[Word]:
    """In order, without filler and courtesies."""
    found: list[Word] = []
    for match in _WORD.finditer(lexicon().courtesy.sub(lambda m: " " * len(m[0]), text)):
        if match["run"]:
            found.extend(_pieces(match))
        elif not _is_an_ending(match) and (stem := _stem(match[0])):
            found.append(Word(stem, *match.span()))
    return found


def stems(*texts: str) -> list[str]:
    return list(dict.fromkeys(word.stem for text in texts for word in topic_words(text)))


def plain_words(text: str) -> list[str]:
    return [match[0].casefold() for match in _WORD.finditer(text)]


def sentences(text: str) -> list[tuple[int, int]]:
    return [match.span() for match in _SENTENCE.finditer(text) if not match[0].isspace()]


def names(text: str, words: list[Word]) -> set[str]:
    """Capitalised inside a sentence, or spelt like LDL or B12."""
    openings = {first.start() for span in sentences(text) if (first := _WORD.search(text, *span))}
    found = set()
    for stem, begin, end in words:
        written = text[begin:end]
        coded = any(letter.isupper() or letter.isdigit() for letter in written[1:])
        named = written[0].isupper() and (coded or begin not in openings)
        if named and written.casefold() not in lexicon().not_names:
            found.add(stem)
    return set() if text.isupper() else found


def asking_share(text: str, words: list[Word]) -> float:
    """The share of the words that are in questions and commands."""
    asked = [span for sentence in sentences(text) if (span := _asking_part(text, *sentence))]
    if not words:
        return float(bool(asked))
    return sum(any(begin <= word.begin < end for begin, end in asked) for word in words) / len(
        words
    )


def sensations(among: Iterable[str]) -> list[int]:
    known = lexicon().sensations
    return sorted({known[stem] for stem in among if stem in known})


def hashed(salt: str, word: str) -> int:
    """Salted, so that two people's lists of a word are apart. It fits a sparse vector's index."""
    digest = hashlib.blake2s(f"{salt} {word}".encode(errors="replace"), digest_size=4).digest()
    return int.from_bytes(digest)


def _asking_part(text: str, begin: int, end: int) -> tuple[int, int] | None:
    """In "my knee hurts, what should I do?", only the second clause asks."""
    known = lexicon()
    marked = bool(_QUESTION_MARK.search(text, begin, end))
    for nth, clause in enumerate(_CLAUSE.finditer(text, begin, end)):
        opening = [word for word in plain_words(clause[0][:60]) if word not in ("please", "and")]
        first, second, *_ = *opening, "", ""
        opens = first in known.question_words or first in known.helping_words
        if marked and opens:
            return clause.start(), end
        # "When I walk it hurts" and "Had my flu shot" tell something, and so does "What a day".
        inverted = first in known.helping_words and second in known.subjects
        inverted |= first in known.inverting_words and second in ("my", "it")
        unmarked = (
            first in known.commands
            or (first in known.question_words and second not in ("a", "an"))
            or (inverted and first not in ("when", "where"))
            or (first in ("when", "where") and second in known.helping_words)
        )
        if nth == 0 and unmarked:
            return begin, end
    return (begin, end) if marked else None


def _is_an_ending(word: re.Match[str]) -> bool:
    after_apostrophe = word.string.endswith(("'", "’", "`", "´"), 0, word.start())
    return after_apostrophe and word[0].lower() in lexicon().endings


def _pieces(run: re.Match[str]) -> Iterator[Word]:
    """Each pair of characters, and each character that is a word by itself."""
    for at, letter in enumerate(run[0]):
        begin = run.start() + at
        if len(run[0]) == 1 or _IDEOGRAPH.match(letter):
            yield Word(letter, begin, begin + 1)
        if len(pair := run[0][at : at + 2]) == 2:
            yield Word(pair, begin, begin + 2)


@lru_cache(maxsize=20_000)
def _stem(written: str) -> str:
    word = _ACCENT.sub("", unicodedata.normalize("NFKD", written)).casefold()
    if word in lexicon().filler:
        return ""
    if word[:1] > "\u024f":
        return word[:_STEM_LETTERS]
    return _english_stem(lexicon().forms.get(word, word))


def _english_stem(word: str) -> str:
    with _stemming:
        return str(_stemmer.stemWord(word))
