"""The passes over all the counts that make the vectors. Their results are kept with the model."""

import numpy as np
from scipy.sparse.linalg import LinearOperator, eigsh

from selpref.engines.base import Engine, all_pairs
from selpref.matrices import Matrix, matrix_of
from selpref.smoothed.lineage import Lineage
from selpref.smoothed.rates import damped_table
from selpref.smoothed.vectors import ClassSpace, VerbSpace
from selpref_loaders.ragged import Floats, Ints, Sparse

_SOLVED_WHOLE = 500  # verbs: up to here a dense solver is quicker
_LEAST_EIGENVALUE = 0.1
_LEAST_MEMBERS = 2.1  # off the round numbers on which sums of shares land
FEW = 5  # damped tokens, by which a mean is drawn towards 0


def damped_by_noun(engine: Engine) -> tuple[Ints, Sparse]:
    """The observed nouns, and a row of damped counts for each."""
    return damped_table(all_pairs(engine).counts).turned()


def verb_space(engine: Engine, dimensions: int) -> VerbSpace:
    """Factorise the verbs' similarities: the products of their profiles of surprising nouns."""
    _, w = damped_by_noun(engine)
    nouns, verbs = w.columns.rows, w.columns.values
    verb_totals = np.bincount(verbs, w.values)
    expected = verb_totals[verbs] * w.row_sums()[nouns] / verb_totals.sum()
    surprise = np.sqrt(w.values) * np.log(w.values / expected).clip(0)
    scales = np.sqrt(verb_totals / (np.bincount(verbs, surprise**2) + 1))
    profiles = matrix_of(Sparse(w.columns, surprise * scales[verbs]), len(verb_totals))
    profiles.eliminate_zeros()
    values, vectors = _eigenpairs(profiles, dimensions + 1)

    # The solver's signs are arbitrary, and what is kept must fit what another process computes.
    vectors = vectors * np.where(np.sin(np.arange(len(vectors)) + 1) @ vectors < 0, -1, 1)

    # An axis fades out towards the first one left out, so that no tie between them can show.
    floor = max(values[0], _LEAST_EIGENVALUE)
    values = values.clip(floor)
    vectors = vectors * np.sqrt(values * (1 - (floor / values) ** 4)) / np.sqrt(verb_totals)[:, None]
    return VerbSpace(vectors, verb_totals @ vectors / verb_totals.sum(), (values[-2:][0] / values).clip(1))


def _eigenpairs(profiles: Matrix, count: int) -> tuple[Floats, Floats]:
    """The largest, in rising order, with each verb's likeness to itself left out."""
    size, by_verb = profiles.shape[1], profiles.T.tocsr()
    own = np.bincount(profiles.indices, profiles.data**2, size)
    if size <= _SOLVED_WHOLE:
        values, vectors = np.linalg.eigh((by_verb @ profiles).toarray() - np.diag(own))
        return values[-count:], vectors[:, -count:]
    # Adding 1 to every eigenvalue gives the solver something to find where no two verbs share a noun.
    shifted = LinearOperator((size, size), lambda x: by_verb @ (profiles @ x) + (1 - own) * x, dtype=float)
    start = np.random.default_rng(0).random(size)
    values, vectors = eigsh(shifted, count, which="LA", v0=start, tol=1e-10)
    return values - 1, vectors


def class_space(engine: Engine, space: VerbSpace, shares: Floats) -> ClassSpace:
    nouns, w = damped_by_noun(engine)
    classes, members = Lineage.of(engine, nouns, shares).own.turned()
    sizes = members.row_sums()
    kept = np.flatnonzero(sizes > _LEAST_MEMBERS)
    membership = members.take(kept)
    means = membership.times(space.noun_sums(w)) / (membership.times(w.row_sums()[:, None]) + FEW)
    return ClassSpace(classes[kept], means, (sizes[kept] + 1) ** -0.5)
