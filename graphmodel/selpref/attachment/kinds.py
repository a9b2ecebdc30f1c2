"""A few hundred broad classes, such as tableware or time period, and each word's share in them."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from selpref.engines.ancestry import up
from selpref_loaders.ragged import Ragged, Sparse, sum_by
from selpref_loaders.taxonomy import Taxonomy

NUMBER, PRONOUN, UNKNOWN = "<number>", "<pronoun>", "<unknown>"
STAND_INS = ["<name>", NUMBER, "<other>", PRONOUN, "<year>", UNKNOWN]  # each is a kind of its own

_LEAST_SHARE = 0.003  # of all classes must lie under a kind
_LEAST_SIZE = 3
_RANK_POWER = 1.5  # a word is shared among its senses in proportion to 1 / rank^1.5


class Kinds:
    """A sense's kind is the smallest of the large classes above it."""

    def __init__(self, taxonomy: Taxonomy) -> None:
        self.taxonomy = taxonomy
        self._up = up(taxonomy, None) if taxonomy.names else Ragged.of([])
        sizes = np.bincount(self._up.values)
        large = np.flatnonzero(sizes >= max(_LEAST_SHARE * len(sizes), _LEAST_SIZE))
        large = large[np.argsort(sizes[large], kind="stable")]
        self.names = [taxonomy.names[c] for c in large.tolist()] + STAND_INS
        places = np.full(len(sizes), len(self.names) - 1)
        places[large] = np.arange(len(large))
        self._kind_of = np.minimum.reduceat(places[self._up.values], self._up.starts[:-1])

    def __len__(self) -> int:
        return len(self.names)

    def of(self, lemmas: Sequence[str]) -> Sparse:
        """A row for each word, which sums to 1."""
        senses = self._senses(lemmas)
        unlisted = np.flatnonzero(senses.columns.lengths == 0)
        places = {name: self.names.index(name) for name in STAND_INS}
        own = np.array([places.get(lemmas[i], places[UNKNOWN]) for i in unlisted.tolist()], np.int64)
        return Sparse.of_cells(
            len(lemmas),
            np.concatenate([senses.columns.rows, unlisted]),
            np.concatenate([self._kind_of[senses.columns.values], own]),
            np.concatenate([senses.values, np.ones(len(own))]),
        )

    def all_classes(self, lemmas: Sequence[str]) -> Sparse:
        """Each word's share in every class above its senses, large or small."""
        senses = self._senses(lemmas)
        above = self._up.take(senses.columns.values)
        return Sparse.of_cells(
            len(lemmas), senses.columns.rows[above.rows], above.values, senses.values[above.rows]
        )

    def _senses(self, lemmas: Sequence[str]) -> Sparse:
        numbers = self.taxonomy.words.number(lemmas)
        known = self.taxonomy.senses.take(numbers[numbers >= 0])
        weights = (np.arange(len(known.values)) - known.starts[known.rows] + 1.0) ** -_RANK_POWER
        lengths = np.zeros(len(lemmas), np.int64)
        lengths[numbers >= 0] = known.lengths
        shares = weights / sum_by(known.rows, weights, len(known))[known.rows]
        return Sparse(Ragged.of_lengths(lengths, known.values), shares)


@lru_cache(maxsize=4)
def kinds_of(taxonomy: Taxonomy) -> Kinds:
    return Kinds(taxonomy)
