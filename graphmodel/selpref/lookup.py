"""From the words of a question to the verbs and nouns of a model."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import NamedTuple

import numpy as np

from selpref.engines.base import Engine
from selpref.errors import NotFoundError
from selpref_loaders.progress import log
from selpref_loaders.ragged import Bools, Floats, Ints, factorise
from selpref_loaders.words import PRONOUNS, spell

_PAIRS_AT_ONCE = 12_500  # each has about 40 (sense, ancestor) cells
_MOST_SUGGESTIONS = 100  # unknown words in one batch that are worth a search for near spellings


class Word(NamedTuple):
    spelled: str
    readings: dict[int, str]  # the lemmas that it may stand for, by number; empty if it is unknown
    problem: str = ""
    borrows: bool = False

    def note(self, number: int) -> str:
        """Say which reading was taken, unless there was only the word itself."""
        if number < 0:
            return self.problem
        lemma = self.readings[number]
        if lemma != self.spelled:
            return f"{self.spelled} read as {lemma}"
        others = [other for other in self.readings.values() if other != lemma]
        return f"{lemma} read as it stands, not as {' or '.join(others)}" if others else ""


@dataclass(frozen=True)
class Questions:
    """Verb-noun pairs as the model knows them. The number of an unknown word is -1."""

    verb_lemmas: list[str]
    noun_lemmas: list[str]
    verbs: Ints
    nouns: Ints
    borrowed: Bools  # the verb was never seen, but its relatives in WordNet were
    counts: Floats  # C(v,n)
    noun_counts: Floats
    notes: list[str]
    evidence: "Evidence"

    @cached_property
    def answerable(self) -> Bools:
        return ((self.verbs >= 0) | self.borrowed) & (self.nouns >= 0)

    def batches(self, *, borrowing: bool = False) -> list[Ints]:
        """The answerable rows, sorted by verb, in batches that bound the memory used."""
        rows = np.flatnonzero(self.answerable & (borrowing | ~self.borrowed))
        rows = rows[np.argsort(self.verbs[rows], kind="stable")]
        return [rows[start : start + _PAIRS_AT_ONCE] for start in range(0, len(rows), _PAIRS_AT_ONCE)]


def look_up_pairs(
    engine: Engine,
    pairs: Sequence[tuple[str, str]],
    *,
    exact: bool,
    exact_verbs: bool = False,
    borrowing: bool = False,
) -> Questions:
    """Where a word has several readings, take the pair seen most, or else the commoner words."""
    typed_verbs, verb_of = factorise([verb for verb, _ in pairs])
    typed_nouns, noun_of = factorise([noun for _, noun in pairs])
    verb_words = read_verbs(engine, typed_verbs, exact or exact_verbs, borrowing)
    noun_words = read_nouns(engine, typed_nouns, exact)
    evidence = Evidence(engine, noun_words)

    verbs, nouns = _first_readings(verb_words)[verb_of], _first_readings(noun_words)[noun_of]
    ambiguous = np.flatnonzero(_is_ambiguous(verb_words)[verb_of] | _is_ambiguous(noun_words)[noun_of])
    candidates = [
        (row, *pair)
        for row in ambiguous.tolist()
        for pair in product(
            verb_words[verb_of[row]].readings or [-1], noun_words[noun_of[row]].readings or [-1]
        )
    ]
    row, verb, noun = np.array(candidates, np.int64).reshape(-1, 3).T
    order = np.lexsort(
        (-evidence.totals(noun), -engine.verbs().counts[verb], -evidence.pairs(verb, noun), row)
    )
    best = order[np.searchsorted(row[order], ambiguous)]
    verbs[ambiguous], nouns[ambiguous] = verb[best], noun[best]

    verb_lemmas, verb_notes = _describe(verb_words, verb_of, verbs)
    noun_lemmas, noun_notes = _describe(noun_words, noun_of, nouns)
    notes = list(map(join_notes, verb_notes, noun_notes))
    borrowed = np.array([word.borrows for word in verb_words], bool)[verb_of]
    counts = evidence.pairs(verbs, nouns), evidence.totals(nouns)
    return Questions(verb_lemmas, noun_lemmas, verbs, nouns, borrowed, *counts, notes, evidence)


def look_up_verb(engine: Engine, typed: str, *, exact: bool) -> int:
    return int(look_up_verbs(engine, [typed], exact=exact)[1][0])


def look_up_verbs(
    engine: Engine, typed: Sequence[str], *, exact: bool, borrowing: bool = False
) -> tuple[list[str], Ints]:
    """Each verb's commonest reading, as lemmas and numbers. One that borrows from relatives has -1."""
    words = read_verbs(engine, typed, exact, borrowing)
    numbers = [_commonest(word, lambda verb: engine.verbs().counts[verb]) for word in words]
    lemmas = [word.readings.get(number, word.spelled) for word, number in zip(words, numbers, strict=True)]
    return lemmas, np.array(numbers)


def look_up_noun(engine: Engine, typed: str, *, exact: bool) -> int:
    [word] = read_nouns(engine, [typed], exact)
    evidence = Evidence(engine, [word])
    return _commonest(word, lambda noun: evidence.totals(np.array([noun]))[0])


def is_class_name(engine: Engine, typed: str) -> bool:
    """Whether a word is meant as a class and not as a noun."""
    taxonomy = engine.lexicon.nouns
    return ".n." in typed or "%" in typed or (typed not in taxonomy.words and typed in taxonomy.numbers)


def look_up_class(engine: Engine, typed: str) -> int:
    """A class by its name or a sense key; or by a noun, which stands for its first sense."""
    taxonomy = engine.lexicon.nouns
    if (number := engine.lexicon.class_named(typed)) is not None:
        return number
    if is_class_name(engine, typed):
        raise NotFoundError(f"there is no class {typed!r}{near_spellings(typed, taxonomy.names)}")
    first, *others = taxonomy.senses[look_up_noun(engine, typed, exact=False)].tolist()
    rest = f" Its other senses are {', '.join(taxonomy.names[c] for c in others)}." if others else ""
    log.info("%s read as %s, %s.%s", typed, taxonomy.names[first], taxonomy.glosses[first], rest)
    return int(first)


def _commonest(word: Word, count: Callable[[int], float]) -> int:
    if not word.readings and not word.borrows:
        raise NotFoundError(word.problem)
    number = max(word.readings, key=count, default=-1)
    if note := word.note(number):
        log.info("%s", note)
    return number


def read_verbs(engine: Engine, typed: Sequence[str], exact: bool, borrowing: bool = False) -> list[Word]:
    verbs, vocabulary = engine.verbs(), engine.lexicon.verbs.words

    def read(word: str) -> Word:
        lemmas = [word]
        if not exact:  # the model may have verbs that WordNet lacks
            lemmas += vocabulary.readings(word) or ([] if word in verbs.numbers else vocabulary.stems(word))
        readings = {verbs.numbers[lemma]: lemma for lemma in lemmas if lemma in verbs.numbers}
        if not readings and (known := [lemma for lemma in lemmas if lemma in vocabulary]):
            lenders = ", ".join(relatives_seen(engine, known[0])[:3]) if borrowing else ""
            note = f"{known[0]} was never seen, so it borrows from {lenders}"
            return Word(known[0], {}, note, borrows=True) if lenders else Word(known[0], {})
        return Word(word, readings)

    return _explain([read(spell(word)) for word in typed], "verb", "is not in this model", verbs.lemmas)


def relatives_seen(engine: Engine, verb: str) -> list[str]:
    """The verb's relatives in WordNet that the model has, the most frequent first."""
    verbs, lemmas = engine.verbs(), engine.lexicon.verbs.words.lemmas
    _, relatives = engine.lexicon.verb_relatives([verb])
    seen = {lemmas[other] for other in relatives.values.tolist()} & verbs.numbers.keys()
    return sorted(seen, key=lambda other: (-verbs.counts[verbs.numbers[other]], other))


def read_nouns(engine: Engine, typed: Sequence[str], exact: bool) -> list[Word]:
    vocabulary = engine.lexicon.nouns.words

    def read(word: str) -> Word:
        if word in PRONOUNS and not (exact and word in vocabulary):
            return Word(word, {}, f"{word!r} is a pronoun")
        lemmas = [word] if exact else vocabulary.readings(word)
        return Word(word, {vocabulary.numbers[lemma]: lemma for lemma in lemmas if lemma in vocabulary})

    return _explain([read(spell(word)) for word in typed], "noun", "is not in WordNet", vocabulary.lemmas)


def near_spellings(word: str, known: Sequence[str]) -> str:
    """The end of a message about an unknown word.

    >>> near_spellings("aple", ["ape", "apple", "pear"])
    ' (near spellings: apple, ape)'
    """
    from rapidfuzz import distance, fuzz, process

    edits = 1 if len(word) < 5 else 2
    near = process.extract(word, known, scorer=distance.OSA.distance, score_cutoff=edits, limit=50)
    near.sort(key=lambda match: (match[1], match[0][0] != word[0], -fuzz.ratio(word, match[0])))
    return f" (near spellings: {', '.join(match[0] for match in near[:4])})" if near else ""


def join_notes(first: str, second: str) -> str:
    return f"{first}; {second}" if first and second else first or second


def _explain(words: list[Word], part: str, absence: str, known: Sequence[str]) -> list[Word]:
    unknown = [i for i, word in enumerate(words) if not word.readings and not word.problem]
    for i in unknown:
        word = words[i].spelled
        hint = near_spellings(word, known) if word and len(unknown) <= _MOST_SUGGESTIONS else ""
        words[i] = Word(
            word, {}, f"the {part} {word!r} {absence}{hint}" if word else f"the {part} is missing"
        )
    return words


def _first_readings(words: list[Word]) -> Ints:
    return np.array([next(iter(word.readings), -1) for word in words], np.int64)


def _is_ambiguous(words: list[Word]) -> Bools:
    return np.array([len(word.readings) > 1 for word in words], bool)


def _describe(words: list[Word], word_of: Ints, numbers: Ints) -> tuple[list[str], list[str]]:
    """Each row's lemma and note, worked out once for each reading that was taken."""
    _, firsts, places = np.unique(word_of + len(words) * numbers, return_index=True, return_inverse=True)
    taken = [
        (words[word], number)
        for word, number in zip(word_of[firsts].tolist(), numbers[firsts].tolist(), strict=True)
    ]
    lemmas = np.array([word.readings.get(number, word.spelled) for word, number in taken], object)
    notes = np.array([word.note(number) for word, number in taken], object)
    return lemmas[places].tolist(), notes[places].tolist()


class Evidence:
    """The model's counts for some nouns. They are 0 for an unknown word."""

    def __init__(self, engine: Engine, words: list[Word]) -> None:
        self.nouns = np.array(sorted({number for word in words for number in word.readings}), np.int64)
        self.observed = engine.observed_by_noun(self.nouns)
        self._totals = self.observed.row_sums()

    def totals(self, nouns: Ints) -> Floats:
        counts, known = np.zeros(len(nouns)), nouns >= 0
        counts[known] = self._totals[np.searchsorted(self.nouns, nouns[known])]
        return counts

    def pairs(self, verbs: Ints, nouns: Ints) -> Floats:
        counts, known = np.zeros(len(nouns)), (verbs >= 0) & (nouns >= 0)
        counts[known] = self.observed.at(np.searchsorted(self.nouns, nouns[known]), verbs[known])
        return counts
