"""Resnik's model in memory: networkx finds the ancestors, and sparse matrices do the sums."""

from collections.abc import Callable, Sequence
from functools import cached_property

import numpy as np
from scipy.sparse import csr_array

from selpref.engines.ancestry import up
from selpref.engines.base import LEAST_STRENGTH, Associations, Engine, Verbs, mixed
from selpref.matrices import Matrix, matrix_of, table_of
from selpref.validation import chosen_relation
from selpref_loaders.arrays import Arrays
from selpref_loaders.counts import Counts
from selpref_loaders.facts import Fact, Tally
from selpref_loaders.ragged import Floats, Ints, Ragged, Sparse, sum_by

_VERBS_AT_ONCE = 500  # all the (verb, class) cells of a large corpus would take gigabytes


class MemoryEngine:
    def __init__(
        self, counts: Counts, relation: str, levels: int | None, background: Engine | None = None
    ) -> None:
        self.lexicon, self.relation = counts.lexicon, relation
        self.levels, self.background = levels, background
        self._source, self._pairs = counts, counts.pairs[relation]
        self._kept: dict[str, Arrays] = {}
        self._verbs = Verbs(self._pairs.verbs, self._pairs.counts.row_sums())
        self._strengths = np.full(len(self._pairs.verbs), np.nan)  # until a verb is fitted

    def against(self, background: Engine) -> Engine:
        return MemoryEngine(self._source, self.relation, self.levels, background)

    @cached_property
    def priors(self) -> Floats:
        """P(c)."""
        own: Floats = self._by_sense.sum(axis=0) @ self._up / self._verbs.counts.sum()
        return mixed(own, self.background.priors) if self.background else own

    def verbs(self) -> Verbs:
        return self._verbs

    def strengths(self, verbs: Ints) -> Floats:
        unfitted = np.unique(verbs[np.isnan(self._strengths[verbs])])
        for start in range(0, len(unfitted), _VERBS_AT_ONCE):
            self.associations(unfitted[start : start + _VERBS_AT_ONCE])
        return self._strengths[verbs]

    def observed(self, verbs: Ints) -> Sparse:
        return self._pairs.counts.take(verbs)

    def observed_by_noun(self, nouns: Ints) -> Sparse:
        return table_of(self._counts[:, nouns].T.tocsr())

    def ancestors(self, classes: Ints, levels: int | None) -> Ragged:
        return up(self.lexicon.nouns, levels).take(classes)

    def associations(self, verbs: Ints) -> Associations:
        masses = table_of(self._by_sense[verbs] @ self._up)  # mass(v,c)
        v, c = masses.columns.rows, masses.columns.values
        p = masses.values / self._verbs.counts[verbs][v]  # P(c|v)
        terms = p * np.log2(p / self.priors[c])
        self._strengths[verbs] = strengths = sum_by(v, terms, len(verbs))  # S(v)
        divisors = np.where(strengths > LEAST_STRENGTH, strengths, 1)
        return Associations(masses, Sparse(masses.columns, terms / divisors[v]))  # A(v,c)

    def masses(self, verbs: Ints, shares: Floats) -> Sparse:
        damped = self._counts[verbs]
        damped.data = np.log(1 + damped.data)
        return table_of(damped @ self._sharing(shares) @ self._up_all)

    def tags(self) -> dict[Fact, float]:
        return self._source.tags_of(self.relation)

    def kept(self, name: str, compute: Callable[[], Arrays]) -> Arrays:
        if name not in self._kept:
            self._kept[name] = compute()
        return self._kept[name]

    @cached_property
    def _counts(self) -> Matrix:
        """C(v,n)."""
        return matrix_of(self._pairs.counts, len(self.lexicon.nouns.senses))

    @cached_property
    def _by_sense(self) -> Matrix:
        """C(v,n) / |senses(n)| for each sense of n, unless the pair is tagged with some of them."""
        senses = self.lexicon.nouns.senses
        even = self._sharing(1 / senses.lengths[senses.rows])
        if not (tagged := self._pairs.tagged_shares(self.tags(), self.lexicon.nouns)):
            return self._counts @ even
        verbs, nouns = np.array(list(tagged)).T
        counts, cells = self._pairs.counts.at(verbs, nouns), senses.take(nouns)
        shared = counts[cells.rows] * np.concatenate(list(tagged.values()))
        untagged = self._counts - csr_array((counts, (verbs, nouns)), self._counts.shape)
        shape = len(self._verbs.lemmas), even.shape[1]
        return csr_array(untagged @ even + csr_array((shared, (verbs[cells.rows], cells.values)), shape))

    @cached_property
    def _up(self) -> Matrix:
        """A 1 for each distinct (sense, ancestor)."""
        return _ones(up(self.lexicon.nouns, self.levels))

    @cached_property
    def _up_all(self) -> Matrix:
        return self._up if self.levels is None else _ones(up(self.lexicon.nouns, None))

    def _sharing(self, shares: Floats) -> Matrix:
        return matrix_of(Sparse(self.lexicon.nouns.senses, shares), len(self.lexicon.nouns.names))


class MemorySnapshot:
    def __init__(self, counts: Counts, levels: int | None) -> None:
        self._counts, self.lexicon = counts, counts.lexicon
        self._engines = {relation: MemoryEngine(counts, relation, levels) for relation in counts.pairs}

    def relations(self) -> list[str]:
        return sorted(self._engines)

    def engine(self, relation: str) -> Engine:
        return self._engines[chosen_relation(relation, self._engines, self._counts.name)]

    def tallies(self, kind: Tally, verbs: Sequence[str] | None = None) -> dict[Fact, float]:
        return {fact: count for fact, count in self._counts.tallies.items() if fact.relation == kind}

    def examples(self, relation: str, verbs: Sequence[str]) -> dict[Fact, list[str]]:
        examples, wanted = self._counts.examples, set(verbs)
        return {
            pair: examples[pair] for pair in examples if pair.relation == relation and pair.verb in wanted
        }


def _ones(ancestors: Ragged) -> Matrix:
    return matrix_of(Sparse(ancestors, np.ones(len(ancestors.values))), len(ancestors))
