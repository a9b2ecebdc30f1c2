"""The cross-check: the stored counts and the two Cypher ratios, against a fresh training in memory."""

from functools import partial

import numpy as np

from selpref.attachment import sources
from selpref.attachment.choices import AttachMethod, Phrases
from selpref.attachment.counts import Heads, Trained
from selpref.attachment.evidence import Evidence
from selpref.attachment.graph import GraphKeeper
from selpref.attachment.kinds import kinds_of
from selpref.attachment.words import read_phrases
from selpref.check import Findings
from selpref.engines.graph import GraphSnapshot
from selpref.results import Agreement
from selpref_loaders.quads import Quad
from selpref_loaders.ragged import Floats, Ragged, Sparse

_QUESTIONS = 60  # each is two queries


def compare_phrases(snapshot: GraphSnapshot) -> list[Agreement]:
    """Check what has been trained, and the model's own phrases in any case."""
    keeper = GraphKeeper(snapshot)
    names = {*keeper.sources(), *[Phrases.OWN] * keeper.has_phrases()}
    return [row for source in Phrases if source in names for row in _compare(snapshot, source)]


def _compare(snapshot: GraphSnapshot, source: Phrases) -> list[Agreement]:
    lexicon, fresh = snapshot.lexicon, sources.trained(snapshot, source)
    stored, prepositions = (
        GraphKeeper(snapshot).counts(source.value, lambda: fresh),
        fresh.summary.prepositions,
    )
    findings, kinds = Findings(f"{source} phrases"), kinds_of(lexicon.nouns).names
    for part in "verb", "noun":
        expected, h = fresh.heads(part), part[0]
        found, lemmas = stored.heads(part, expected.lemmas, prepositions), expected.lemmas
        totals = np.array([found.total(lemma) for lemma in lemmas])
        findings.compare(f"C({h})", totals, expected.totals, lemmas.__getitem__)
        if found.lemmas == lemmas:  # or else the line above has told of a difference
            ours, theirs = (Sparse(heads.cells, heads.counts) for heads in (found, expected))
            findings.compare_cells(f"C({h},p)", ours, theirs, lemmas, prepositions)
            ours, theirs = _by_kind(len(kinds), found), _by_kind(len(kinds), expected)
            columns = [f"{preposition} {kind}" for preposition in prepositions for kind in kinds]
            findings.compare_cells(f"W({h},p,k)", ours, theirs, lemmas, columns)

    quads = _questions(fresh)
    evidence = Evidence(fresh.summary, lexicon, read_phrases(fresh, lexicon, quads, exact=True))

    def scores(method: AttachMethod) -> Floats:
        ask = partial(
            snapshot.cypher.read, f"explore/{method}", model=snapshot.stored.name, phrases=source.value
        )
        rows = (ask(verb=verb, noun=noun, preposition=preposition) for verb, noun, preposition, _ in quads)
        return np.array([row["score"] for [row] in rows], np.float64)

    for method in AttachMethod.RATIO, AttachMethod.HINDLE_ROOTH:
        findings.compare(
            f"λ, {method}", scores(method), evidence.scores(method), lambda i: " ".join(quads[i][:3])
        )
    return list(findings.by_quantity.values())


def _by_kind(kinds: int, heads: Heads) -> Sparse:
    """A row for each head, and a column for each preposition and kind of object."""
    objects = heads.objects.columns
    columns = heads.cells.values[objects.rows] * kinds + objects.values
    return Sparse(Ragged(objects.starts[heads.cells.starts], columns), heads.objects.values)


def _questions(counts: Trained) -> list[Quad]:
    """Words and prepositions drawn by their counts, and in the first question, words that were never seen."""
    random, summary = np.random.default_rng(0), counts.summary

    def drawn(words: list[str], weights: Floats) -> list[str]:
        if not weights.sum():
            return ["?"] * _QUESTIONS
        return [words[i] for i in random.choice(len(words), _QUESTIONS, p=weights / weights.sum())]

    verbs, nouns = (["?", *drawn(heads.lemmas, heads.totals)[1:]] for heads in (counts.verbs, counts.nouns))
    prepositions = drawn(summary.prepositions, np.sqrt(summary.verbs.counts + summary.nouns.counts))
    return list(dict.fromkeys(map(Quad, verbs, nouns, prepositions)))
