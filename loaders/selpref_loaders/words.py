"""From words as people type them to WordNet's lemmas."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

import numpy as np

from selpref_loaders.ragged import Ints

PartOfSpeech = Literal["noun", "verb"]

# WordNet lists some of these as nouns: "it" is information technology and "he" is helium.
PRONOUNS = frozenset(
    """i me you thou thee he him his she her hers it its we us ours they them theirs yours who whom
    which what this that these those myself yourself himself herself itself ourselves yourselves
    themselves oneself""".split()  # noqa: SIM905
)

# The endings that WordNet's morphy detaches, and what it puts in their place.
_ENDINGS: dict[PartOfSpeech, Sequence[tuple[str, str]]] = {
    "noun": [
        ("s", ""), ("ses", "s"), ("ves", "f"), ("xes", "x"), ("zes", "z"), ("ches", "ch"),
        ("shes", "sh"), ("oes", "o"), ("men", "man"), ("ies", "y"),
    ],
    "verb": [("s", ""), ("ies", "y"), ("es", ""), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")],
}  # fmt: skip

_TYPOGRAPHY = str.maketrans("\u2018\u2019\u2010\u2011\u2013", "''---", "\u00ad\u200b\ufeff")
_PUNCTUATION = '.,;:!?"()\u201c\u201d'  # as it clings to words that were split at spaces
_ACCENTS = re.compile("(?<=[a-z])[\u0300-\u036f]+")


def spell(word: str) -> str:
    """Write a word as WordNet would: lower case, no accents, underscores between its parts.

    >>> spell(" Ice  Cream "), spell("café")
    ('ice_cream', 'cafe')
    """
    word = word.lower()
    if not word.isascii():
        decomposed = unicodedata.normalize("NFKD", word.translate(_TYPOGRAPHY))
        word = unicodedata.normalize("NFC", _ACCENTS.sub("", decomposed))
    return "_".join(word.split())


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """The lemmas of one part of speech, and the way to them from inflected words."""

    part_of_speech: PartOfSpeech
    lemmas: Sequence[str]  # sorted
    frequencies: Ints  # how often WordNet's tagged texts use each lemma
    irregular: Mapping[str, Sequence[str]] = field(default_factory=dict)

    @cached_property
    def numbers(self) -> dict[str, int]:
        return dict(zip(self.lemmas, range(len(self.lemmas)), strict=True))

    def __contains__(self, word: str) -> bool:
        return word in self.numbers

    def number(self, words: Sequence[str]) -> Ints:
        """Each word's place in `lemmas`, or -1."""
        return np.array([self.numbers.get(word, -1) for word in words], np.int64)

    def lemma_number(self, word: str) -> int:
        """The number of the lemma that a running word most likely stands for, or -1."""
        return self.numbers.get(self.lemma(word), -1)

    def lemma(self, word: str) -> str:
        """The likeliest lemma of a spelled, running word; or the word itself, if it has none."""
        first, *others = self.readings(word) or [word]
        return others[0] if first == word and others else first

    def frequency(self, lemma: str) -> int:
        return int(self.frequencies[self.numbers[lemma]])

    def readings(self, word: str) -> list[str]:
        """The lemmas that a spelled word may stand for, itself first.

        A lemma has a second reading only where that is the commoner word: "shoes" may be "shoe",
        but "eyeglasses" is never "eyeglass", nor "gas" the plural of "ga".
        """
        if word in self:
            return [word, *(b for b in self.bases(word) if self.frequency(b) > self.frequency(word))]
        bare = word.strip(_PUNCTUATION)
        for variant in (word, bare, bare.replace("-", "_"), bare.replace("_", "-"), re.sub("[-_]", "", bare)):
            if variant in self:
                return [variant]
            if bases := self.bases(variant):
                return bases
        return []

    def bases(self, word: str) -> list[str]:
        """The other lemmas of which this word is an inflection, the likeliest first."""
        bases = [stem for stem in dict.fromkeys(self.stems(word)) if stem in self]
        if len(bases) > 1 and self.part_of_speech == "noun":  # "crosses": cross before crosse
            bases.sort(key=self.frequency, reverse=True)
        return bases

    def stems(self, word: str) -> list[str]:
        """What the word could be an inflection of, lemma or not. Any one part of a phrase may inflect."""
        stems = self._detach(word)
        if "_" in word or "-" in word:
            for part in re.finditer("[^-_]+", word):
                stems += [word[: part.start()] + stem + word[part.end() :] for stem in self._detach(part[0])]
        return [stem for stem in stems if stem != word]

    def _detach(self, word: str) -> list[str]:
        if word in self.irregular:
            return list(self.irregular[word])
        if word.endswith("ss"):
            return []
        return [
            word.removesuffix(ending) + replacement
            for ending, replacement in _ENDINGS[self.part_of_speech]
            if word.endswith(ending)
        ]
