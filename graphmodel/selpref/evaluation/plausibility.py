"""How well scores follow people's ratings of verb-noun pairs."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from selpref.choices import Method
from selpref.evaluation.correlation import spearman
from selpref.evaluation.gold import read_ratings
from selpref.evaluation.sample import ALL_METHODS, EVERYTHING, Sample
from selpref.model import Model, Pair
from selpref.results import Score
from selpref_loaders.files import Source
from selpref_loaders.ragged import Floats
from selpref_loaders.tables.columns import Layout


@dataclass(slots=True)
class PlausibilityFigures:
    """One score's rank correlation with the ratings: None if either is the same for every pair."""

    method: str
    measure: str
    pairs: str  # "all", or those "seen" or "unseen" in the counts
    items: int
    coverage: float  # the per cent of the items that have a score; the others are left out
    spearman: float | None
    spearman_low: float | None
    spearman_high: float | None


def evaluate_plausibility(
    model: Model,
    gold: Source,
    *,
    methods: Iterable[Method | str] = ALL_METHODS,
    sample: Sample = EVERYTHING,
    layout: Layout | None = None,
) -> list[PlausibilityFigures]:
    """Raw counts and then each method: on all the pairs, on those seen, and on those never seen."""
    pairs, ratings = read_ratings(gold, layout)
    rows = sample.rows(model, pairs)
    pairs, ratings = [pairs[row] for row in rows], ratings[rows]

    counted = model.score_pairs(pairs, method=Method.RESNIK, exact=sample.exact)
    verbs, seen = np.array([score.verb for score in counted]), column(counted, "count") > 0
    measures = [*_raw_counts(counted), *_scores(model, pairs, methods, sample.exact)]
    figures = []
    for part, among in {"all": np.ones_like(seen), "seen": seen, "unseen": ~seen}.items():
        if not (items := int(among.sum())):
            continue
        for method, measure, values in measures:
            scored = among & ~np.isnan(values)
            estimate = spearman(values[scored], ratings[scored], verbs[scored].tolist(), sample.seed)
            coverage = 100 * int(scored.sum()) / items
            figures.append(PlausibilityFigures(method, measure, part, items, coverage, *estimate))
    return figures


def column(scores: Sequence[Score], field: str) -> Floats:
    """One field of some scores, with NaN for None."""
    return np.array([getattr(score, field) for score in scores], float)


def _raw_counts(scores: Sequence[Score]) -> Iterator[tuple[str, str, Floats]]:
    counts = column(scores, "count")
    yield "counts", "C(v,n)", counts
    yield "counts", "P(n|v)", counts / column(scores, "verb_count")
    yield "counts", "C(n)", column(scores, "noun_count")


def _scores(
    model: Model, pairs: list[Pair], methods: Iterable[Method | str], exact: bool
) -> Iterator[tuple[str, str, Floats]]:
    for method in map(Method, methods):
        scores = model.score_pairs(pairs, method=method, exact=exact)
        for field in ["association"] if method is Method.RESNIK else ["lift", "plausibility"]:
            yield method.value, field, column(scores, field)
