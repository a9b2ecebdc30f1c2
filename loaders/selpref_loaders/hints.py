"""What WordNet's definitions, examples and cross-references say about a noun's senses."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from selpref_loaders.ragged import Floats, Ragged, Sparse


@dataclass(frozen=True, eq=False)
class Hints:
    """A sense goes by its place in the taxonomy's `senses.values`. None of this uses the senses' order."""

    prominence: Floats  # by sense: how much the rest of WordNet refers to it by this noun
    describing_nouns: Sparse  # by sense: the nouns in and around its definition, with weights that sum to 1
    example_verbs: Ragged  # by class: the verbs that come just before it in its examples

    @classmethod
    def none(cls, senses: int, classes: int) -> Self:
        nouns = Sparse(Ragged.of([()] * senses), np.zeros(0))
        return cls(np.zeros(senses), nouns, Ragged.of([()] * classes))
