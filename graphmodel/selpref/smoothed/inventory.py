"""All of a model's nouns, verbs and kinds of noun, kept for the questions that range over them."""

from dataclasses import dataclass

import numpy as np

from selpref.engines.base import all_pairs
from selpref.smoothed.lineage import Lineage, chains
from selpref.smoothed.model import Smoothed
from selpref.smoothed.pairs import Nouns
from selpref_loaders.ragged import Floats, Ragged, Sparse, sum_by


@dataclass(frozen=True, eq=False)
class SeenNouns:
    """Some nouns and their counts: as kept, all that were observed."""

    nouns: Nouns
    counts: Floats


def seen_nouns(model: Smoothed) -> SeenNouns:
    def compute() -> SeenNouns:
        numbers, observed = all_pairs(model.engine).counts.turned()
        return SeenNouns(Nouns.of(model, numbers, observed), observed.row_sums())

    return model.kept(SeenNouns, model.recipe.key("nouns"), compute)


@dataclass(frozen=True, eq=False)
class Kinds:
    """A partition of the observed senses: each goes to its most specific class that has a few members."""

    chains: Ragged
    shares: Floats  # of the distinct nouns, since an unknown word is a rare one


def kinds(model: Smoothed) -> Kinds:
    def compute() -> Kinds:
        lineage = Lineage.of(model.engine, np.flatnonzero(model.rates.nouns), model.rates.shares)
        cells = np.arange(len(lineage.chains.values))
        peopled = np.where(np.isin(lineage.chains.values, model.class_space.classes), cells, -1)
        deepest = np.maximum.reduceat(peopled, lineage.chains.starts[:-1])
        own = np.where(deepest < 0, lineage.chains.starts[1:] - 1, deepest)  # a tiny corpus has no such class
        classes, kind_of = np.unique(lineage.chains.values[own], return_inverse=True)
        shares = sum_by(kind_of, lineage.shares, len(classes)) / len(lineage.nouns)
        return Kinds(chains(model.engine, classes), shares)

    return model.kept(Kinds, model.recipe.key("kinds"), compute)


@dataclass(frozen=True, eq=False)
class SeenVerbs:
    """Every verb's counts and vector."""

    counts: Sparse
    vectors: Floats


def seen_verbs(model: Smoothed) -> SeenVerbs:
    def compute() -> SeenVerbs:
        pairs = all_pairs(model.engine)
        return SeenVerbs(pairs.counts, model.verb_vectors(pairs.verbs))

    return model.kept(SeenVerbs, model.recipe.key("verbs"), compute)
