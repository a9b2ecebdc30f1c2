"""One verb's nouns, each shared among the senses that it probably has with that verb."""

import numpy as np

from selpref.engines.base import Engine
from selpref.smoothed.fold import inherit
from selpref.smoothed.lineage import Lineage
from selpref.smoothed.model import Smoothed
from selpref.smoothed.priors import softmax
from selpref.smoothed.rates import damped
from selpref_loaders.ragged import Bools, Floats, Ragged, sum_by

_MEANT = 0.5  # the least part of a noun that must lie in a class for it to count as a member
_ENOUGH_REPEATED = 3


class Usage:
    """Arrays go by sense, or by column: a place in `classes`, which has every class above any sense."""

    def __init__(self, engine: Engine, verb: int) -> None:
        smoothed = Smoothed(engine)
        rates, (nouns, counts) = smoothed.rates, engine.observed(np.array([verb]))[0]
        order = np.argsort(nouns)  # so that both engines add in the same order
        self.taxonomy, self._nouns, self._counts = engine.lexicon.nouns, nouns[order], counts[order]
        lineage = Lineage.of(engine, self._nouns, rates.shares)
        self.classes, columns = np.unique(lineage.chains.values, return_inverse=True)
        self._chains = chains = Ragged(lineage.chains.starts, columns)
        self._noun_of, self._w = lineage.senses.rows, damped(self._counts)
        self._usual = self._counts.sum() * rates.nouns[self._nouns]  # with a verb of this frequency
        noun = self._noun_of[chains.rows]
        cells, self._cell_of = np.unique(columns * len(nouns) + noun, return_inverse=True)
        self._cell_columns, self._cell_nouns = np.divmod(cells, len(nouns))

        self.total = float(self._w.sum())  # W(v)
        self.priors = self._w[self._noun_of] * lineage.shares  # w, shared without regard to the verb
        self.expected = self.total * rates.classes[self.classes]  # E

        # As in the smoothed model, a noun's own count says nothing of which sense it has.
        own = lineage.own_in_chains
        observed = self.sums(self.priors)[columns] - own * self._w[noun]
        expected = self.expected[columns] - own * self.total * rates.nouns[self._nouns][noun]
        lifts = inherit(chains, observed.clip(0), expected.clip(0), smoothed.recipe.fold)
        self._meant = softmax(np.log(lineage.shares * lifts[chains.starts[1:] - 1]), lineage.senses)
        self.weights = self._w[self._noun_of] * self._meant
        self.tokens = self._counts[self._noun_of] * self._meant

    def sums(self, by_sense: Floats) -> Floats:
        """For each class, the sum over the senses under it."""
        return sum_by(self._chains.values, by_sense[self._chains.rows], len(self.classes))

    def members(self, senses: Bools) -> tuple[Floats, Floats]:
        """For each class, how many nouns are meant in it by these senses, and the heaviest one's weight."""
        parts = sum_by(self._cell_of, (self._meant * senses)[self._chains.rows], len(self._cell_nouns))
        heaviest = np.zeros(len(self.classes))
        np.maximum.at(heaviest, self._cell_columns, parts * self._w[self._cell_nouns])
        is_member = (parts.round(9) >= _MEANT).astype(float)
        return sum_by(self._cell_columns, is_member, len(self.classes)), heaviest

    def senses_under(self, class_: int) -> Bools:
        rows = self._chains.rows[self.classes[self._chains.values] == class_]
        return np.bincount(rows, minlength=len(self._chains)) > 0

    def with_rivals(self, senses: Bools) -> Bools:
        """These senses, and the others of each noun that is meant in them."""
        return senses | (self._parts(senses) >= _MEANT)[self._noun_of]

    def typical(self, senses: Bools) -> list[str]:
        """The nouns that are meant in these senses: first the frequent ones that are more so than usual."""
        parts = self._parts(senses)
        salience = parts**2 * self._counts * np.log1p(self._counts / self._usual)
        order = np.argsort(-salience.round(9), kind="stable")
        order = order[parts[order] >= _MEANT]
        repeated = order[self._counts[order] > 1]  # a pair seen once is often the parser's mistake
        nouns = self._nouns[repeated if len(repeated) >= _ENOUGH_REPEATED else order]
        return [self.taxonomy.words.lemmas[noun] for noun in nouns.tolist()]

    def likeliest_senses(self) -> list[int]:
        """The class in which each noun is most probably meant, for the most frequent nouns first."""
        order = np.lexsort((-self._meant.round(9), self._noun_of, -self._counts[self._noun_of]))
        _, firsts = np.unique(self._noun_of[order], return_index=True)
        return list(
            self.classes[self._chains.values[self._chains.starts[order[np.sort(firsts)] + 1] - 1]].tolist()
        )

    def _parts(self, senses: Bools) -> Floats:
        return sum_by(self._noun_of, self._meant * senses, len(self._nouns)).round(9)
