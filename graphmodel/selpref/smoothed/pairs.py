"""How well a noun fits a verb: its lift, which leaves the noun's frequency out, and its plausibility."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from selpref.lookup import Questions
from selpref.smoothed.fold import Fold, fold_senses
from selpref.smoothed.lineage import Lineage
from selpref.smoothed.model import Smoothed
from selpref.smoothed.rates import damped, damped_table
from selpref.smoothed.vectors import LEAST_LIFT, products
from selpref_loaders.ragged import Floats, Ints, Sparse, factorise, sum_by


@dataclass(frozen=True, eq=False)
class Nouns:
    """Some nouns, ready to be set beside any verb."""

    lineage: Lineage
    vectors: Floats

    @classmethod
    def of(cls, model: Smoothed, nouns: Ints, observed: Sparse) -> Self:
        """A noun's vector is the mean of its verbs', drawn towards its classes' as far as it is rare."""
        lineage = Lineage.of(model.engine, nouns, model.rates.shares)
        w, thin = damped_table(observed), model.recipe.thin
        sums = model.verb_space.noun_sums(w) + thin * model.class_space.means(lineage.own)
        return cls(lineage, sums / (w.row_sums() + thin)[:, None])


class Batch(NamedTuple):
    """Some pairs. A verb that was never seen has the number -1, and a noun goes by its row in a lineage."""

    lemmas: Sequence[str]
    verbs: Ints
    nouns: Ints
    w: Floats

    def fold(self, model: Smoothed, lineage: Lineage, masses: Sparse | None = None) -> Fold:
        return fold_senses(
            model.engine, model.rates, model.recipe.fold, lineage, self.verbs, self.nouns, self.w, masses
        )


class Fits(NamedTuple):
    lifts: Floats
    plausibilities: Floats
    class_lifts: Floats  # L, from the hierarchy
    fine_lifts: Floats  # F, from the verbs that are most like this one
    broad_lifts: Floats  # B, from those that are roughly like it
    noun_rates: Floats  # p


def batches(questions: Questions) -> Iterator[tuple[Ints, Batch]]:
    """The answerable rows, for a lineage of all the nouns that were asked about."""
    for rows in questions.batches(borrowing=True):
        lemmas = [questions.verb_lemmas[row] for row in rows.tolist()]
        nouns = np.searchsorted(questions.evidence.nouns, questions.nouns[rows])
        yield rows, Batch(lemmas, questions.verbs[rows], nouns, damped(questions.counts[rows]))


def fits(model: Smoothed, questions: Questions) -> Fits:
    """By question. Those that cannot be answered have NaN."""
    nouns = Nouns.of(model, questions.evidence.nouns, questions.evidence.observed)
    found = np.full((len(Fits._fields), len(questions.verbs)), np.nan)

    def fit(rows: Ints, batch: Batch) -> None:
        found[:, rows] = fit_batch(model, nouns, batch, batch.fold(model, nouns.lineage))

    with ThreadPoolExecutor(2) as pool:  # numpy lets go of the interpreter's lock
        list(pool.map(lambda part: fit(*part), batches(questions)))
    return Fits(*found)


def fit_batch(model: Smoothed, nouns: Nouns, batch: Batch, fold: Fold, verbs: Floats | None = None) -> Fits:
    """`verbs` has each pair's verb vector, if the caller has them."""
    recipe, rates = model.recipe, model.rates
    classes = sum_by(
        fold.senses.rows, nouns.lineage.shares[fold.senses.values] * fold.lifts, len(fold.senses)
    )
    if verbs is None:
        lemmas, verb_of = factorise(batch.lemmas)
        verbs = model.verb_vectors(lemmas)[verb_of]
    fine, broad = neighbour_lifts(model, verbs, nouns.vectors[batch.nouns])
    rate = rates.nouns[nouns.lineage.nouns[batch.nouns]] + 0.5 / rates.total

    # The pair's own count can only raise its lift: most good pairs are never seen.
    general = classes**recipe.class_weight * fine**recipe.fine_weight
    lifts = np.maximum(general, (batch.w + 1) / (rates.verb_totals[batch.verbs] * rate + 1 / general))
    plausibilities = (
        recipe.class_weight * np.log2(classes)
        + recipe.broad_weight * np.log2(broad)
        + recipe.frequency_weight * np.log2(rate)
        + recipe.seen_weight * np.log2(1 + batch.w)
    )
    return Fits(lifts, plausibilities, classes, fine, broad, rate)


def neighbour_lifts(model: Smoothed, verbs: Floats, nouns: Floats) -> tuple[Floats, Floats]:
    """F and B for each row of verb and noun vectors."""
    fine = 1 + products(verbs * model.verb_space.fine, nouns)
    return fine.clip(LEAST_LIFT), (1 + products(verbs, nouns)).clip(LEAST_LIFT)
