"""Some nouns, each with its senses, and each sense with its ancestors from the most general down."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from selpref.engines.base import Engine
from selpref.ranking import depths
from selpref_loaders.ragged import Floats, Ints, Ragged, Sparse, distinct_cells, sum_by


def chains(engine: Engine, classes: Ints) -> Ragged:
    """Each class's distinct ancestors: those with the fewest of their own first, and then by name."""
    distinct, places = np.unique(classes, return_inverse=True)
    up = engine.ancestors(distinct, None)
    order = np.lexsort((up.values, depths(engine, up.values), up.rows))
    return Ragged(up.starts, up.values[order]).take(places)


@dataclass(frozen=True, eq=False)
class Lineage:
    nouns: Ints
    senses: Ragged  # by noun: its senses' places in the taxonomy's list of all senses
    chains: Ragged  # by sense, in the order of `senses.values`
    shares: Floats  # by sense: its prior

    @classmethod
    def of(cls, engine: Engine, nouns: Ints, shares: Floats) -> Self:
        all_senses = engine.lexicon.nouns.senses
        senses = all_senses.positions(nouns)
        return cls(nouns, senses, chains(engine, all_senses.values[senses.values]), shares[senses.values])

    @property
    def own(self) -> Sparse:
        """own(n,c): the part of each noun that falls under each class."""
        return self._own[0]

    @property
    def own_in_chains(self) -> Floats:
        """The same, for each class of each chain."""
        return self.own.values[self._own[1]]

    @cached_property
    def _own(self) -> tuple[Sparse, Ints]:
        nouns = self.senses.rows[self.chains.rows]
        cells, cell_of = distinct_cells(nouns, self.chains.values, len(self.nouns))
        return Sparse(cells, sum_by(cell_of, self.shares[self.chains.rows], len(cells.values))), cell_of
