"""The paper's answers, from either engine's A(v,c): A(v,s), A(v,n), and the rankings."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from selpref.engines.base import LEAST_STRENGTH, Engine
from selpref.lookup import Questions
from selpref.ranking import NOISE, SenseScores, tie_breakers, tolerance, top_classes
from selpref.results import ClassPreference
from selpref_loaders.counts import Pairs
from selpref_loaders.progress import log
from selpref_loaders.ragged import Bools, Floats, Ints, Ragged, Sparse

TOO_FEW_VERBS = "no association: S(v) is not above 0, so the counts need other verbs to compare this one with"


class Winners(NamedTuple):
    """For each of some senses or nouns, its best class. The values are as in `Associations`."""

    senses: Ints
    classes: Ints
    values: Floats
    keys: Ints  # the classes' tie-breakers


def has_associations(engine: Engine, verbs: Ints) -> Bools:
    return engine.strengths(verbs) > LEAST_STRENGTH


def sense_associations(engine: Engine, verbs: Ints, senses: Ragged) -> Winners:
    """A(v,s), the highest A(v,c) for c in up(s,k). Each verb has a row of senses."""
    distinct_senses, sense_of = np.unique(senses.values, return_inverse=True)
    up = engine.ancestors(distinct_senses, engine.levels)
    keys = tie_breakers(engine, up.values)
    cells = up.positions(sense_of)

    distinct_verbs, verb_of = np.unique(verbs, return_inverse=True)
    associations = engine.associations(distinct_verbs).values
    values = associations.at(verb_of[senses.rows][cells.rows], up.values[cells.values])
    best = _best_in_rows(cells, values, keys[cells.values])
    return Winners(
        senses.values, up.values[cells.values[best]], denoised(values[best]), keys[cells.values[best]]
    )


def noun_associations(engine: Engine, verbs: Ints, nouns: Ints) -> Winners:
    """A(v,n), the highest A(v,s). Among senses under the same class, the commoner one is named."""
    senses = engine.lexicon.nouns.senses.take(nouns)
    winners = sense_associations(engine, verbs, senses)
    best = _best_in_rows(senses, winners.values, winners.keys)
    return Winners(winners.senses[best], winners.classes[best], winners.values[best], winners.keys[best])


def sense_scores(engine: Engine, questions: Questions) -> Iterator[SenseScores]:
    for rows in questions.batches():
        verbs, senses = questions.verbs[rows], engine.lexicon.nouns.senses.take(questions.nouns[rows])
        winners = sense_associations(engine, verbs, senses)
        unscored = set(rows[~has_associations(engine, verbs)].tolist())
        yield SenseScores(rows, senses, winners.values, winners.classes, winners.keys, unscored)


def counts_by_sense(engine: Engine, verb: int) -> tuple[Ints, Floats, Sparse]:
    """A verb's nouns, their counts, and each count shared among the noun's senses: evenly, or as tagged."""
    taxonomy, lemma = engine.lexicon.nouns, engine.verbs().lemmas[verb]
    observed = Pairs([lemma], engine.observed(np.array([verb])))
    nouns, counts = observed.counts[0]
    senses = taxonomy.senses.take(nouns)
    shares = 1 / senses.lengths[senses.rows]
    tags = {tag: count for tag, count in engine.tags().items() if tag.verb == lemma}
    for (_, noun), tagged in observed.tagged_shares(tags, taxonomy).items():
        shares[nouns[senses.rows] == noun] = tagged
    return nouns, counts, Sparse(senses, counts[senses.rows] * shares)


def ranked_classes(engine: Engine, verb: int, top: int | None, *, bottom: bool) -> list[ClassPreference]:
    taxonomy, verbs = engine.lexicon.nouns, engine.verbs()
    associations = engine.associations(np.array([verb]))
    classes, masses = associations.masses[0]
    values = denoised(associations.values[0][1])
    if not (defined := has_associations(engine, np.array([verb]))[0]):
        log.warning(
            "%s has %s. Its classes are ranked by their undivided terms.", verbs.lemmas[verb], TOO_FEW_VERBS
        )
    return [
        ClassPreference(
            verb=verbs.lemmas[verb],
            class_=taxonomy.names[classes[i]],
            association=float(values[i]) if defined else None,
            probability=float(masses[i] / verbs.counts[verb]),
            count=float(masses[i]),
            gloss=taxonomy.glosses[classes[i]],
        )
        for i in top_classes(engine, classes, -values if bottom else values, top)
    ]


def _best_in_rows(rows: Ragged, values: Floats, keys: Ints) -> Ints:
    """The position of each row's highest value. Ties go to the lowest key, and then to the first."""
    starts = rows.starts[:-1]
    highest = np.maximum.reduceat(values, starts)
    tied = np.flatnonzero(values >= (highest - tolerance(highest))[rows.rows])
    row_of_tied = rows.rows[tied]
    lowest = np.minimum.reduceat(keys[tied], np.searchsorted(tied, starts))
    winners: Ints = tied[keys[tied] == lowest[row_of_tied]]
    return winners[np.searchsorted(winners, starts)]


def denoised(values: Floats) -> Floats:
    """The root's term is 0 in theory, and something like -3e-17 in floating point."""
    return np.where(np.abs(values) < NOISE, 0.0, values)
