"""One relation's smoothed model: the arrays that it keeps, and verb vectors that borrow from relatives."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TypeVar

import numpy as np

from selpref.engines.base import Engine
from selpref.smoothed.priors import ranked_shares, with_tags
from selpref.smoothed.rates import Rates
from selpref.smoothed.recipe import SMOOTHED, Recipe
from selpref.smoothed.vectors import ClassSpace, VerbSpace
from selpref_loaders.arrays import Arrays, arrays_of, record_of
from selpref_loaders.progress import progress
from selpref_loaders.ragged import Floats, Ints, Ragged, Sparse

T = TypeVar("T")


class Smoothed:
    """Each array is computed on first use. scipy is imported only then: a question has no time for it."""

    def __init__(self, engine: Engine, recipe: Recipe = SMOOTHED) -> None:
        self.engine, self.recipe = engine, recipe

    @cached_property
    def rates(self) -> Rates:
        return self.kept(Rates, self.recipe.key("rates"), lambda: Rates.of(self.engine, self._shares()))

    @cached_property
    def verb_space(self) -> VerbSpace:
        def compute() -> VerbSpace:
            from selpref.smoothed.factors import verb_space

            return verb_space(self.engine, self.recipe.dimensions)

        return self.kept(VerbSpace, Recipe(dimensions=self.recipe.dimensions).key("verb vectors"), compute)

    @cached_property
    def class_space(self) -> ClassSpace:
        def compute() -> ClassSpace:
            from selpref.smoothed.factors import class_space

            return class_space(self.engine, self.verb_space, self.rates.shares)

        return self.kept(ClassSpace, self.recipe.key("class vectors"), compute)

    @cached_property
    def selectivities(self) -> Floats:
        def compute() -> Arrays:
            from selpref.smoothed.selectivity import selectivities

            return {"values": selectivities(self.engine, self.rates.shares)}

        return self.engine.kept(self.recipe.key("selectivity"), compute)["values"]

    def verb_senses(self, lemmas: Sequence[str]) -> tuple[Ragged, Floats]:
        """Class to class: for each sense of a verb, the mean vector of the verb and its relatives there."""
        owners, near = self.engine.lexicon.verb_relatives(lemmas if self.recipe.borrow else [])
        relatives = Ragged(near.starts, self._lexicon_verbs[near.values])
        relatives = relatives.where(relatives.values >= 0)
        verbs, places = np.unique(relatives.values, return_inverse=True)
        mix = Sparse(Ragged(relatives.starts, places), self._trust[relatives.values])

        # A verb with no senses has one row, for itself alone.
        lengths = np.bincount(owners, minlength=len(lemmas))
        rows = Ragged.of_lengths(lengths.clip(1), np.arange(lengths.clip(1).sum()))
        vectors, is_sense = self.verb_space.queries(self._numbers(lemmas))[rows.rows], lengths[rows.rows] > 0
        vectors[is_sense] += mix.times(self.verb_space.queries(verbs))
        vectors[is_sense] /= 1 + mix.row_sums()[:, None]
        return rows, vectors

    def verb_vectors(self, lemmas: Sequence[str]) -> Floats:
        """Each verb's own vector, drawn towards the mean of its senses' as far as the verb is rare."""
        rows, senses = self.verb_senses(lemmas)
        relatives = np.add.reduceat(senses, rows.starts[:-1]) / rows.lengths[:, None]
        verbs = self._numbers(lemmas)
        trust = self._trust[verbs, None]
        return np.asarray(trust * self.verb_space.queries(verbs) + (1 - trust) * relatives)

    def _numbers(self, lemmas: Sequence[str]) -> Ints:
        """Each verb's number in the model, or -1."""
        numbers = self.engine.verbs().numbers
        return np.array([numbers.get(lemma, -1) for lemma in lemmas], np.int64)

    @cached_property
    def _lexicon_verbs(self) -> Ints:
        return self._numbers(self.engine.lexicon.verbs.words.lemmas)

    @cached_property
    def _trust(self) -> Floats:
        return self.rates.verb_totals / (self.rates.verb_totals + self.recipe.thin)

    def _shares(self) -> Floats:
        if self.recipe.sense_order:
            return with_tags(self.engine, self.recipe, ranked_shares(self.engine, self.recipe))
        from selpref.smoothed.learned import learned_shares

        return with_tags(self.engine, self.recipe, learned_shares(self.engine, self.recipe, self.verb_space))

    def kept(self, kind: type[T], name: str, compute: Callable[[], T]) -> T:
        """A dataclass of arrays, computed once for this model."""

        def arrays() -> Arrays:
            with progress("Smoothing the model"):
                return arrays_of(compute())

        return record_of(kind, self.engine.kept(name, arrays))
