"""The nouns that fit a verb best or worst, and the verbs that a noun or a class fits best."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from selpref.answers import THIN, thin_verb
from selpref.engines.base import Engine
from selpref.errors import NotFoundError
from selpref.lookup import is_class_name, look_up_class, look_up_noun, look_up_pairs, look_up_verb
from selpref.model import Model
from selpref.ranking import places
from selpref.smoothed.fold import fold_classes
from selpref.smoothed.inventory import SeenNouns, seen_nouns, seen_verbs
from selpref.smoothed.lineage import Lineage, chains
from selpref.smoothed.model import Smoothed
from selpref.smoothed.pairs import Batch, Nouns, fit_batch
from selpref.smoothed.rates import damped, damped_table
from selpref.validation import checked_top
from selpref_loaders.progress import log
from selpref_loaders.ragged import Bools, Floats, Ints, Ragged, Sparse, sum_by

USUAL_COUNT = 5  # rarer nouns are left out unless asked for
_ENOUGH_USUAL = 20  # or the corpus is so small that none is left out
MATCHED_FREQUENCY = 2  # times, either way
MATCHED_LENGTH = 1  # letters, either way
_UNDER = 0.5 - 1e-9  # the part of a noun that must lie under a class: "table" is not a food


@dataclass(slots=True)
class NounFit:
    verb: str
    noun: str
    count: float
    noun_count: float
    lift: float
    plausibility: float


@dataclass(slots=True)
class VerbFit:
    verb: str
    count: float  # with the noun, or the part of the verb's count that lies under the class
    verb_count: float
    lift: float


def nouns(
    model: Model,
    verb: str,
    *,
    top: int | None = 20,
    bottom: bool = False,
    under: str | None = None,
    candidates: Iterable[str] | None = None,
    match: str | None = None,
    min_count: float | None = None,
    exact: bool = False,
) -> list[NounFit]:
    """Rank the model's nouns, or some `candidates`, by their lift with a verb.

    `under` keeps those that mostly mean something of that class, and `match` those like that noun in
    frequency and length. `min_count` is 5 for the model's nouns, unless matched or few are so frequent.
    """
    words = None if candidates is None else list(candidates)

    def rank(engine: Engine) -> list[NounFit]:
        smoothed, number = Smoothed(engine), look_up_verb(engine, verb, exact=exact)
        lemma, lemmas = engine.verbs().lemmas[number], engine.lexicon.nouns.words.lemmas
        among = seen_nouns(smoothed) if words is None else _candidates(smoothed, lemma, words, exact)
        pool, totals = among.nouns, among.counts
        is_large = np.median(totals) > 1 and (totals >= USUAL_COUNT).sum() >= _ENOUGH_USUAL
        usual = USUAL_COUNT if words is None and match is None and is_large else 0
        keep = totals >= (usual if min_count is None else min_count)
        if under is not None:
            keep &= _part_under(pool.lineage, look_up_class(engine, under)) >= _UNDER
        if match is not None:
            keep &= _matching(engine, look_up_noun(engine, match, exact=exact), pool.lineage.nouns, totals)
        rows = np.flatnonzero(keep)
        if not len(rows):
            raise NotFoundError("no noun meets all the conditions")
        if (count := engine.verbs().counts[number]) < THIN:
            log.info("Note: %s.", thin_verb(count))
        counts = engine.observed(np.array([number])).at(np.zeros_like(rows), pool.lineage.nouns[rows])
        batch = Batch([lemma] * len(rows), np.full(len(rows), number), rows, damped(counts))
        found = fit_batch(smoothed, pool, batch, batch.fold(smoothed, pool.lineage))
        values = counts, totals[rows], found.lifts, found.plausibilities
        return [
            NounFit(lemma, lemmas[pool.lineage.nouns[rows[i]]], *(float(column[i]) for column in values))
            for i in _ranking(found.lifts, top, bottom)
        ]

    return model.read(rank)


def verbs_for(
    model: Model,
    word: str,
    *,
    top: int | None = 20,
    bottom: bool = False,
    min_count: float = 0,
    exact: bool = False,
) -> list[VerbFit]:
    """Rank the verbs by their lift for a noun, or for a class such as "beverage.n.01"."""

    def rank(engine: Engine) -> list[VerbFit]:
        smoothed, verbs = Smoothed(engine), engine.verbs()
        rows = np.flatnonzero(verbs.counts >= min_count)
        if not len(rows):
            return []
        if is_class_name(engine, word):
            counts, lifts = _for_class(smoothed, rows, look_up_class(engine, word))
        else:
            counts, lifts = _for_noun(smoothed, rows, look_up_noun(engine, word, exact=exact))
        return [
            VerbFit(verbs.lemmas[rows[i]], float(counts[i]), float(verbs.counts[rows[i]]), float(lifts[i]))
            for i in _ranking(lifts, top, bottom)
        ]

    return model.read(rank)


def _for_noun(model: Smoothed, verbs: Ints, noun: int) -> tuple[Floats, Floats]:
    observed, first = model.engine.observed_by_noun(np.array([noun])), np.zeros_like(verbs)
    one, counts = Nouns.of(model, np.array([noun]), observed), observed.at(first, verbs)
    batch = Batch([model.engine.verbs().lemmas[verb] for verb in verbs], verbs, first, damped(counts))
    seen = seen_verbs(model)
    masses = _masses_of_all_verbs(model, damped_table(seen.counts), one.lineage.own.columns.values)
    fold = batch.fold(model, one.lineage, masses)
    return counts, fit_batch(model, one, batch, fold, seen.vectors[verbs]).lifts


def _for_class(model: Smoothed, verbs: Ints, class_: int) -> tuple[Floats, Floats]:
    chain, counts = chains(model.engine, np.array([class_])), seen_verbs(model).counts
    masses = _masses_of_all_verbs(model, damped_table(counts), chain.values)
    lifts = fold_classes(
        model.engine, model.rates, model.recipe.fold, verbs, chain.take(np.zeros_like(verbs)), masses
    )
    return _masses_of_all_verbs(model, counts, np.array([class_])).values[verbs], lifts


def _masses_of_all_verbs(model: Smoothed, counts: Sparse, classes: Ints) -> Sparse:
    """A few classes' masses for every verb. An engine would have to sum all the classes to give them."""
    lineage = seen_nouns(model).nouns.lineage
    own = np.zeros((len(model.rates.nouns), len(classes)))
    own[lineage.nouns] = np.stack([_part_under(lineage, class_) for class_ in classes], axis=1)
    return Sparse(
        Ragged.of([classes]).take(np.zeros(len(counts.columns), np.int64)), counts.times(own).ravel()
    )


def _part_under(lineage: Lineage, class_: int) -> Floats:
    senses = lineage.chains.rows[lineage.chains.values == class_]
    return sum_by(lineage.senses.rows[senses], lineage.shares[senses], len(lineage.nouns))


def _candidates(model: Smoothed, verb: str, words: list[str], exact: bool) -> SeenNouns:
    questions = look_up_pairs(model.engine, [(verb, word) for word in words], exact=exact, exact_verbs=True)
    if unknown := [questions.noun_lemmas[row] for row in np.flatnonzero(questions.nouns < 0)]:
        log.warning(
            "Left out, as pronouns or not in WordNet: %s", ", ".join(map(repr, dict.fromkeys(unknown)))
        )
    if len(unknown) == len(words):
        raise NotFoundError("none of the candidates is a noun of WordNet's")
    numbers = np.unique(questions.nouns[questions.nouns >= 0])
    observed = questions.evidence.observed.take(np.searchsorted(questions.evidence.nouns, numbers))
    return SeenNouns(Nouns.of(model, numbers, observed), observed.row_sums())


def _matching(engine: Engine, noun: int, pool: Ints, totals: Floats) -> Bools:
    lemmas = engine.lexicon.nouns.words.lemmas
    [total] = engine.observed_by_noun(np.array([noun])).row_sums()
    lengths = np.array([len(lemmas[other]) for other in pool.tolist()])
    alike: Bools = (totals <= total * MATCHED_FREQUENCY) & (totals >= total / MATCHED_FREQUENCY)
    return np.asarray(alike & (np.abs(lengths - len(lemmas[noun])) <= MATCHED_LENGTH) & (pool != noun))


def _ranking(lifts: Floats, top: int | None, bottom: bool) -> list[int]:
    return list(np.argsort(places(-lifts if bottom else lifts), kind="stable")[: checked_top(top)].tolist())
