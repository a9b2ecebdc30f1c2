"""From a corpus's sure and ambiguous phrases to the counts of each verb and noun. No label is used."""

import hashlib
from collections.abc import Mapping, Sequence

import numpy as np
from scipy.sparse import csr_array

from selpref.attachment.counts import Heads, Overall, Summary, Trained
from selpref.attachment.kinds import kinds_of
from selpref.attachment.ratios import hindle_rooth, overall_rates, smoothed
from selpref.errors import InputError
from selpref.matrices import Matrix, matrix_of, table_of
from selpref_loaders.arrays import packed
from selpref_loaders.facts import Fact, Tally
from selpref_loaders.lexicon import Lexicon
from selpref_loaders.progress import log
from selpref_loaders.ragged import Bools, Floats, Ints, distinct_cells, sum_by
from selpref_loaders.taxonomy import Taxonomy

THRESHOLD = 2  # bits, beyond which Hindle and Rooth take an ambiguous phrase as settled
_MOST_ROUNDS = 20
_SHARING_ROUNDS = 2
_LEAST_WEIGHT = 0.02  # of a kind of object with one head: less is not kept
_FEW_USES = 10
_OF_VERBS, _OF_NOUNS = {Tally.PP_VERB, Tally.PP_AMBIGUOUS}, {Tally.PP_NOUN, Tally.PP_AMBIGUOUS}


def train(tallies: Mapping[Fact, float], lexicon: Lexicon) -> Trained:
    rows = []
    for fact, count in tallies.items():
        verb = fact.verb if fact.relation in _OF_VERBS else ""
        noun = fact.noun if fact.relation in _OF_NOUNS else ""
        if fact.preposition and (verb or noun):
            rows.append((verb, noun, fact.preposition, fact.object, count))
    if not rows:
        raise InputError("No row of the phrases has a preposition beside its verb or noun.")
    verb_words, noun_words, preposition_words, object_words, values = zip(*rows, strict=True)
    names, prepositions = _numbered(preposition_words)
    counts = np.array(values, np.float64)
    verb_totals = {fact.verb: n for fact, n in tallies.items() if fact.relation == Tally.VERB_TOTAL}
    noun_totals = {fact.noun: n for fact, n in tallies.items() if fact.relation == Tally.NOUN_TOTAL}
    if not (verb_totals and noun_totals):
        log.warning("With no rows of verb_total or noun_total, a word is counted only in its phrases.")
    verbs = _Side(verb_words, verb_totals, prepositions, counts)
    nouns = _Side(noun_words, noun_totals, prepositions, counts)

    is_of = np.array([name == "of" for name in names])[prepositions]
    open_ = (verbs.heads >= 0) & (nouns.heads >= 0) & ~is_of  # after a noun, "of" is the noun's
    start = np.where(open_, 0.5, nouns.heads < 0)
    settled = _settled(verbs, nouns, counts, start, open_)

    # A formula that a newswire repeats proves little. A row with no object may sum different phrases.
    lemmas, objects = _numbered(["", *object_words])
    objects = np.where(is_of, 0, objects[1:])
    damped = np.where(objects > 0, np.minimum(counts, np.sqrt(counts)), counts)
    shared = _shared(verbs, nouns, damped, start, open_)

    kinds = kinds_of(lexicon.nouns)
    shares = kinds.of(lemmas)
    by_kind = matrix_of(shares.where(shares.columns.rows > 0), len(kinds))
    (verb_heads, all_verbs), (noun_heads, all_nouns) = (
        side.result(taxonomy, counts * whole, damped * part, objects, by_kind)
        for side, taxonomy, whole, part in [
            (verbs, lexicon.verbs, settled, shared),
            (nouns, lexicon.nouns, 1 - settled, 1 - shared),
        ]
    )
    digest = hashlib.sha256(
        packed([lexicon.nouns.fingerprint, *names, *verbs.lemmas, *nouns.lemmas]).tobytes()
    )
    for heads in verb_heads, noun_heads:
        digest.update(np.concatenate([heads.totals, heads.counts, heads.objects.values]).round(6).tobytes())
    summary = Summary(digest.hexdigest()[:16], float(counts.sum()), names, all_verbs, all_nouns)
    return Trained(summary, verb_heads, noun_heads)


def _settled(verbs: "_Side", nouns: "_Side", counts: Floats, start: Floats, open_: Bools) -> Floats:
    """Hindle and Rooth's three steps. The result is the verb's part of each phrase."""
    parts = start.copy()  # what stays open is divided evenly
    for _ in range(_MOST_ROUNDS):
        sure = counts * ~open_
        scores = hindle_rooth(verbs.rates(sure * parts), nouns.rates(sure * (1 - parts)))
        if not (clear := open_ & (np.abs(scores) > THRESHOLD)).any():
            break
        parts[clear] = scores[clear] > 0
        open_ = open_ & ~clear
    return parts


def _shared(verbs: "_Side", nouns: "_Side", weights: Floats, parts: Floats, open_: Bools) -> Floats:
    """Share each ambiguous phrase by the probability that the other phrases give it."""
    for _ in range(_SHARING_ROUNDS):
        p_verb, p_noun = verbs.rates(weights * parts, True), nouns.rates(weights * (1 - parts), True)
        parts = np.where(open_, 1 / (1 + 2 ** -hindle_rooth(p_verb, p_noun)), parts)
    return parts


def _numbered(words: Sequence[str]) -> tuple[list[str], Ints]:
    places = {word: i for i, word in enumerate(sorted(set(words)))}
    return list(places), np.fromiter(map(places.__getitem__, words), np.int64, len(words))


class _Side:
    """The verb of each phrase, or its noun. The head -1 marks a phrase that has none."""

    def __init__(
        self, words: Sequence[str], totals: Mapping[str, float], preps: Ints, counts: Floats
    ) -> None:
        lemmas, numbers = _numbered([*words, *totals, ""])
        self.lemmas, self.heads = lemmas[1:], numbers[: len(words)] - 1
        self._rows = np.flatnonzero(self.heads >= 0)
        self._width = int(preps.max()) + 1
        self._cells, self._cell_of = distinct_cells(
            self.heads[self._rows], preps[self._rows], len(self.lemmas)
        )

        # Where the total is missing, or too small to be true, the head's phrases are all that is known of it.
        seen, most = self._by_cell(counts), np.zeros(len(self.lemmas))
        np.maximum.at(most, self._cells.rows, seen)
        given = np.array([totals.get(lemma, 0) for lemma in self.lemmas], np.float64)
        self._totals = np.where(given >= most, given, sum_by(self._cells.rows, seen, len(most)))

    def rates(self, counts: Floats, leave_out: bool = False) -> Floats:
        """P(p|h) for each phrase, from these counts of all the phrases, or of all the others."""
        by_cell = self._by_cell(counts)
        overall = overall_rates(self._by_preposition(by_cell), self._totals.sum())
        cells, rates = self._cell_of, np.full(len(counts), 0.5)
        seen = (by_cell[cells] - leave_out * counts[self._rows]).clip(0)
        rates[self._rows] = smoothed(
            seen, self._totals[self._cells.rows[cells]], overall[self._cells.values[cells]]
        )
        return rates

    def result(
        self,
        taxonomy: Taxonomy,
        counts: Floats,
        weights: Floats,
        objects: Ints,
        by_kind: Matrix,
    ) -> tuple[Heads, Overall]:
        cells, rows, totals = self._cells, self._rows, self._totals
        cell_counts, cell_weights = self._by_cell(counts), self._by_cell(weights)
        shape = len(cells.values), by_kind.shape[0]
        by_object = table_of(csr_array((weights[rows], (self._cell_of, objects[rows])), shape) @ by_kind)
        kinds_by_preposition = np.zeros((self._width, by_kind.shape[1]))
        where = cells.values[by_object.columns.rows], by_object.columns.values
        np.add.at(kinds_by_preposition, where, by_object.values)

        # A kind's rate is a mean over its members, in which a frequent word counts for only a little more.
        kinds = kinds_of(taxonomy)
        members, say = matrix_of(kinds.of(self.lemmas), len(kinds)), (totals + _FEW_USES) ** -0.5
        taken = csr_array(
            (cell_weights * say[cells.rows], cells.values, cells.starts), (len(say), self._width)
        )
        overall = overall_rates(self._by_preposition(cell_weights), totals.sum())
        rates = smoothed((taken.T @ members).toarray(), (totals * say) @ members, overall[:, None])

        kept = by_object.where(by_object.values >= _LEAST_WEIGHT)
        return (
            Heads(self.lemmas, totals, cells, cell_counts, cell_weights, kept),
            Overall(float(totals.sum()), self._by_preposition(cell_counts), rates, kinds_by_preposition),
        )

    def _by_cell(self, counts: Floats) -> Floats:
        return sum_by(self._cell_of, counts[self._rows], len(self._cells.values))

    def _by_preposition(self, by_cell: Floats) -> Floats:
        return sum_by(self._cells.values, by_cell, self._width)
