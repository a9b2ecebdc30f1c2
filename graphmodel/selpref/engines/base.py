"""What an engine answers about one relation of one model. Everything else is written once, above it.

Verbs, nouns and classes go by number: a verb's place in `verbs()`, the others' in the taxonomy.
"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple, Protocol

import numpy as np

from selpref_loaders.arrays import Arrays
from selpref_loaders.counts import Pairs
from selpref_loaders.facts import Fact, Tally
from selpref_loaders.lexicon import Lexicon
from selpref_loaders.ragged import Floats, Ints, Ragged, Sparse

LEAST_STRENGTH = 1e-9  # an S(v) up to this is 0 with rounding error
OWN_WEIGHT = 0.01  # beside a background's


@dataclass(frozen=True, eq=False)
class Verbs:
    lemmas: list[str]  # in alphabetical order
    counts: Floats  # C(v)

    @cached_property
    def numbers(self) -> dict[str, int]:
        return {lemma: i for i, lemma in enumerate(self.lemmas)}


class Associations(NamedTuple):
    """A row for each verb asked about, with a column for each class that has any of its mass."""

    masses: Sparse  # mass(v,c)
    values: Sparse  # A(v,c); or, where S(v) is not above LEAST_STRENGTH, the undivided term


class Engine(Hashable, Protocol):
    lexicon: Lexicon
    relation: str
    levels: int | None

    @property
    def priors(self) -> Floats:
        """P(c), for every class."""

    @property
    def background(self) -> "Engine | None":
        """The model that supplies what is to be expected, if it is not this one."""

    def against(self, background: "Engine") -> "Engine":
        """The same counts, with P(c) from another model of the same levels."""

    def verbs(self) -> Verbs:
        """Every verb."""

    def strengths(self, verbs: Ints) -> Floats:
        """S(v) for these verbs."""

    def observed(self, verbs: Ints) -> Sparse:
        """C(v,n): a row for each of these verbs."""

    def observed_by_noun(self, nouns: Ints) -> Sparse:
        """C(v,n) turned over: a row for each of these nouns."""

    def ancestors(self, classes: Ints, levels: int | None) -> Ragged:
        """up(s,k) for each of these classes, in no particular order."""

    def associations(self, verbs: Ints) -> Associations:
        """mass(v,c) and A(v,c) for these verbs."""

    def masses(self, verbs: Ints, shares: Floats) -> Sparse:
        """The smoothed model's mass(v,c): ln(1 + C(v,n)), shared among senses as given, at all levels."""

    def tags(self) -> dict[Fact, float]:
        """The counts that are tagged with a sense."""

    def kept(self, name: str, compute: Callable[[], Arrays]) -> Arrays:
        """Arrays that take a pass over all the counts: computed on first use, and kept with the model."""


class Snapshot(Hashable, Protocol):
    """One whole version of a model, with all its relations."""

    lexicon: Lexicon

    def relations(self) -> list[str]:
        """Their names, in alphabetical order."""

    def engine(self, relation: str) -> Engine:
        """Raises NotFoundError if the model lacks the relation."""

    def tallies(self, kind: Tally, verbs: Sequence[str] | None = None) -> dict[Fact, float]:
        """All the rows of a kind, or at least those of some verbs."""

    def examples(self, relation: str, verbs: Sequence[str]) -> dict[Fact, list[str]]:
        """The sentences that were kept for these verbs' pairs."""


def mixed(own: Floats, background: Floats) -> Floats:
    """A background's probabilities, with enough of a model's own that none of those it needs is 0."""
    return OWN_WEIGHT * own + (1 - OWN_WEIGHT) * background


@lru_cache(maxsize=2)  # a first use makes several passes
def all_pairs(engine: Engine) -> Pairs:
    verbs = engine.verbs().lemmas
    return Pairs(verbs, engine.observed(np.arange(len(verbs))))
