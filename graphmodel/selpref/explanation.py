"""Why a pair scores as it does: the classes, the observed nouns behind them, and the arithmetic."""

from dataclasses import dataclass

import numpy as np

from selpref import answers, resnik
from selpref.choices import Rule
from selpref.engines.base import Engine, Snapshot
from selpref.errors import NotFoundError
from selpref.lookup import Questions, look_up_pairs
from selpref.model import Model
from selpref.results import Score
from selpref.smoothed.model import Smoothed
from selpref.smoothed.pairs import Nouns, batches, fit_batch
from selpref.smoothed.senses import sense_probabilities
from selpref_loaders.facts import Fact
from selpref_loaders.ragged import Ints, sum_by
from selpref_loaders.taxonomy import Taxonomy


@dataclass(slots=True)
class Contribution:
    """An observed noun of the verb, and the part of its count that reached a class."""

    noun: str
    count: float
    mass: float
    examples: list[str]


@dataclass(slots=True)
class Winner:
    """A sense's best class in the paper's model."""

    class_: str
    path: list[str]  # from the sense up to it
    mass: float
    probability: float  # P(c|v)
    prior: float  # P(c)
    association: float | None
    nouns: list[Contribution]  # all of them, the largest first


@dataclass(slots=True)
class SenseExplanation:
    sense: str
    gloss: str
    prior: float
    probability: float
    class_lift: float  # inherited down its ancestors
    telling_class: str  # the one among them that most surely has more mass than expected
    observed: float  # its damped mass, without this noun
    expected: float
    winner: Winner | None  # None for a verb that was never seen


@dataclass(slots=True)
class Explanation:
    score: Score
    strength: float | None  # S(v)
    class_lift: float  # L
    fine_lift: float  # F
    broad_lift: float  # B
    noun_rate: float  # p
    examples: list[str]
    senses: list[SenseExplanation]  # the likeliest first


def explain(model: Model, verb: str, noun: str, *, exact: bool = False) -> Explanation:
    """Everything behind `model.score(verb, noun)` and `model.senses(verb, noun)`."""

    def gather(snapshot: Snapshot) -> Explanation:
        engine = snapshot.engine(model.relation)
        asked = look_up_pairs(engine, [(verb, noun)], exact=exact, borrowing=True)
        if not asked.answerable[0]:
            raise NotFoundError(asked.notes[0])
        return _explanation(Smoothed(engine), asked, snapshot.examples(model.relation, asked.verb_lemmas))

    return model.read_whole(gather)


def _explanation(smoothed: Smoothed, asked: Questions, examples: dict[Fact, list[str]]) -> Explanation:
    engine, taxonomy = smoothed.engine, smoothed.engine.lexicon.nouns
    [verb], [noun] = asked.verbs, asked.nouns
    [score] = answers.scores(engine, asked, smoothed)
    [ranking] = answers.senses(engine, asked, sense_probabilities(smoothed, asked), Rule.MAXPRI)
    nouns = Nouns.of(smoothed, asked.evidence.nouns, asked.evidence.observed)
    [(_, batch)] = batches(asked)
    fold = batch.fold(smoothed, nouns.lineage)
    fit = fit_batch(smoothed, nouns, batch, fold)
    winners = _winners(engine, verb, noun, examples) if verb >= 0 else [None] * len(ranking)

    senses = []
    for sense in ranking:
        i = taxonomy.senses[noun].tolist().index(taxonomy.numbers[str(sense.sense)])
        prior, cell = nouns.lineage.shares[fold.senses.values[i]], fold.telling[i]
        senses.append(
            SenseExplanation(
                sense=str(sense.sense),
                gloss=str(sense.gloss),
                prior=float(prior),
                probability=float(sense.score or 0),
                class_lift=float(fold.lifts[i]),
                telling_class=str(sense.class_),
                observed=float(fold.observed[cell]),
                expected=float(fold.expected[cell]),
                winner=winners[i],
            )
        )
    return Explanation(
        score,
        float(engine.strengths(asked.verbs)[0]) if verb >= 0 else None,
        float(fit.class_lifts[0]),
        float(fit.fine_lifts[0]),
        float(fit.broad_lifts[0]),
        float(fit.noun_rates[0]),
        examples.get(Fact(engine.relation, score.verb, score.noun), []),
        senses,
    )


def _winners(engine: Engine, verb: int, noun: int, examples: dict[Fact, list[str]]) -> list[Winner]:
    taxonomy, verbs, lemma = engine.lexicon.nouns, np.array([verb]), engine.verbs().lemmas[verb]
    best = resnik.sense_associations(engine, verbs, taxonomy.senses.take(np.array([noun])))
    nouns, counts, by_sense = resnik.counts_by_sense(engine, verb)
    senses = by_sense.columns
    up = engine.ancestors(senses.values, engine.levels)

    def winner(sense: int, class_: int, value: float) -> Winner:
        under: Ints = up.rows[up.values == class_]
        masses = sum_by(senses.rows[under], by_sense.values[under], len(nouns))
        givers = [
            (taxonomy.words.lemmas[nouns[i]], i) for i in np.argsort(-masses, kind="stable") if masses[i]
        ]
        return Winner(
            taxonomy.names[class_],
            _path(taxonomy, sense, class_),
            float(masses.sum()),
            float(masses.sum() / counts.sum()),
            float(engine.priors[class_]),
            value if resnik.has_associations(engine, verbs)[0] else None,
            [
                Contribution(
                    word,
                    float(counts[i]),
                    float(masses[i]),
                    examples.get(Fact(engine.relation, lemma, word), []),
                )
                for word, i in givers
            ],
        )

    return list(map(winner, best.senses.tolist(), best.classes.tolist(), best.values.tolist()))


def _path(taxonomy: Taxonomy, sense: int, class_: int) -> list[str]:
    """A shortest way up."""
    paths = [[sense]]
    while not (found := [path for path in paths if path[-1] == class_]):
        paths = list(
            {
                parent: [*path, parent] for path in paths for parent in taxonomy.parents[path[-1]].tolist()
            }.values()
        )
    return [taxonomy.names[step] for step in found[0]]
