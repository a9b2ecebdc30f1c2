"""Learning from labelled phrases: a logistic regression that corrects the score that needs no labels.

A feature is named by the pattern that it matches, with `_` for any word: "_ _ with tableware.n.01".
One that begins with a colon is a signal from the corpus.
"""

from collections.abc import Iterator, Sequence
from itertools import chain, product

import numpy as np

from selpref.attachment.choices import AttachMethod
from selpref.attachment.evidence import Evidence
from selpref.attachment.kinds import kinds_of
from selpref_loaders.arrays import Arrays, packed, unpacked
from selpref_loaders.lexicon import Lexicon
from selpref_loaders.ragged import Bools, Floats, Ragged, Sparse, factorise
from selpref_loaders.taxonomy import Taxonomy

Features = dict[str, float]

# All weights have the same penalty, so a feature's size says how far it may move a score.
_WORD_SIZE, _CLASS_SIZE, _SIGNAL_SIZE = 0.6, 0.25, 0.2
_LEAST_SHARE = 0.1  # of a word in a class
_LEAST_SEEN = 2  # times, for a feature with a class in it
_CLUES = 3


class Weights:
    def __init__(self, arrays: Arrays) -> None:
        self._weights = dict(zip(unpacked(arrays["features"]), arrays["weights"].tolist(), strict=True))

    def apply(self, evidence: Evidence, lexicon: Lexicon) -> tuple[Floats, list[str]]:
        """Each phrase's score in bits, and the patterns that moved it most."""
        scores, clues, weights = evidence.scores(AttachMethod.CLASSES), [], self._weights
        for i, features in enumerate(features_of(evidence, lexicon)):
            moves = {name: size * weights[name] for name, size in features.items() if name in weights}
            scores[i] += sum(moves.values())
            patterns = (name for name in moves if name[0] != ":" and name != "_ _ _ _")
            most = sorted(patterns, key=lambda name: (-round(abs(moves[name]), 2), name))[:_CLUES]
            clues.append(", ".join(f"{name} {moves[name]:+.1f}" for name in most if abs(moves[name]) >= 0.05))
        return scores, clues


def fit(evidence: Evidence, lexicon: Lexicon, to_verb: Bools, usable: Bools) -> Arrays:
    from scipy.optimize import minimize
    from scipy.special import expit

    from selpref.matrices import matrix_of

    rows = [features for features, use in zip(features_of(evidence, lexicon), usable, strict=True) if use]
    names, columns = factorise(list(chain.from_iterable(rows)))
    sizes = np.fromiter(chain.from_iterable(row.values() for row in rows), np.float64)
    table = Sparse(Ragged.of_lengths(np.array(list(map(len, rows))), columns), sizes)
    has_class = np.array([".n." in name or ".v." in name for name in names])
    kept = np.flatnonzero(~has_class | (np.bincount(columns) >= _LEAST_SEEN))
    matrix, signs = matrix_of(table, len(names))[:, kept], np.where(to_verb[usable], 1, -1)
    start = evidence.scores(AttachMethod.CLASSES)[usable] * np.log(2)

    def loss(weights: Floats) -> tuple[float, Floats]:
        margins = signs * (start + matrix @ weights)
        gradient = weights - (signs * expit(-margins)) @ matrix
        return float(np.logaddexp(0, -margins).sum() + weights @ weights / 2), gradient

    best = minimize(loss, np.zeros(len(kept)), jac=True, method="L-BFGS-B", tol=1e-7).x
    return {"features": packed([names[i] for i in kept.tolist()]), "weights": best / np.log(2)}


def features_of(evidence: Evidence, lexicon: Lexicon) -> Iterator[Features]:
    quads = evidence.quads
    verb_classes = _classes(lexicon.verbs, [quad.verb for quad in quads])
    noun_classes = _classes(lexicon.nouns, [word for quad in quads for word in (quad.noun, quad.object)])
    signals = np.array(list(evidence.signals.values())).T.tolist()
    for quad, values in zip(quads, signals, strict=True):
        patterns = product(*(("_", word) if word else "_" for word in quad))
        features = dict.fromkeys(map(" ".join, patterns), _WORD_SIZE)
        v, n, p, o = quad
        features |= {f"{name} _ {p} _": size for name, size in verb_classes[v]}
        features |= {f"_ {name} {p} _": size for name, size in noun_classes[n]}
        features |= {f"_ _ {p} {name}": size for name, size in noun_classes[o]}
        for name, value in zip(evidence.signals, values, strict=True):
            features[f":{name}"], features[f":{name} {p}"] = _SIGNAL_SIZE * value, _SIGNAL_SIZE * value / 2
        yield features


def _classes(taxonomy: Taxonomy, words: Sequence[str]) -> dict[str, list[tuple[str, float]]]:
    """Each word's classes, each with its feature's size."""
    lemmas = sorted(set(words))
    shares = kinds_of(taxonomy).all_classes(lemmas)
    shares = shares.where(shares.values > _LEAST_SHARE)
    return {
        lemma: [
            (taxonomy.names[c], _CLASS_SIZE * share**0.5)
            for c, share in zip(*(part.tolist() for part in shares[i]), strict=True)
        ]
        for i, lemma in enumerate(lemmas)
    }
