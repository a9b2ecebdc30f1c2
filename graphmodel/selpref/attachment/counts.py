"""The trained counts: all of them in memory, or the part that a question has read from the graph."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

import numpy as np

from selpref_loaders.facts import Tally
from selpref_loaders.ragged import Floats, Ints, Ragged, Sparse

PHRASES = Tally.PP_VERB, Tally.PP_NOUN, Tally.PP_AMBIGUOUS
RECIPE = 2  # raised whenever training changes, so that what was kept is made again


@dataclass(frozen=True, eq=False)
class Heads:
    """The verbs, or the nouns. A cell is one head with one preposition."""

    lemmas: list[str]
    totals: Floats  # C(h)
    cells: Ragged  # by head: its prepositions, in order
    counts: Floats  # by cell: C(h,p), after Hindle and Rooth's training
    weights: Floats  # by cell: W(h,p), damped counts, with the ambiguous phrases shared by probability
    objects: Sparse  # by cell: W(h,p,k), for each kind of object

    @cached_property
    def numbers(self) -> dict[str, int]:
        return {lemma: i for i, lemma in enumerate(self.lemmas)}

    def total(self, lemma: str) -> float:
        return float(self.totals[self.numbers[lemma]]) if lemma in self.numbers else 0.0

    def find(self, lemmas: Sequence[str], prepositions: Ints) -> tuple[Ints, Ints]:
        """The number of each head and of its cell with that preposition, or -1."""
        heads = np.array([self.numbers.get(lemma, -1) for lemma in lemmas], np.int64)
        width = max(prepositions.max(initial=0), self.cells.values.max(initial=0)) + 1
        keys, wanted = self.cells.rows * width + self.cells.values, heads * width + prepositions
        places = np.searchsorted(keys, wanted)
        return heads, np.where((heads >= 0) & (np.append(keys, -1)[places] == wanted), places, -1)


@dataclass(frozen=True, eq=False)
class Overall:
    """What holds of all the verbs together, or of all the nouns. A row is a preposition."""

    total: float  # C(V) or C(N)
    counts: Floats  # C(V,p) or C(N,p)
    rates: Floats  # P(p|k), for each kind of head
    objects: Floats  # W(p,k), for each kind of object


@dataclass(frozen=True, eq=False)
class Summary:
    fingerprint: str  # the same for the same counts
    size: float  # how many phrases were counted
    prepositions: list[str]
    verbs: Overall
    nouns: Overall


class PhraseCounts(Protocol):
    @property
    def summary(self) -> Summary: ...

    def heads(self, part: str, lemmas: Collection[str], prepositions: Collection[str]) -> Heads:
        """At least these verbs or nouns, if they were seen, each with at least these prepositions."""


@dataclass(frozen=True, eq=False)
class Trained:
    summary: Summary
    verbs: Heads
    nouns: Heads

    def heads(self, part: str, lemmas: Collection[str] = (), prepositions: Collection[str] = ()) -> Heads:
        return self.verbs if part == "verb" else self.nouns


def picked(values: Floats, places: Ints) -> Floats:
    """The values at these places, and 0 at the place -1."""
    return np.append(values, 0.0)[places]
