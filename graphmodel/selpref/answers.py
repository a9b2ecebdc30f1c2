"""Questions about pairs and verbs, answered as records by the paper's model and the smoothed one."""

from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import numpy as np

from selpref import resnik
from selpref.choices import Rule
from selpref.engines.base import LEAST_STRENGTH, Engine
from selpref.lookup import Questions, join_notes
from selpref.ranking import SenseScores, how_many_chosen, places
from selpref.results import Score, Sense, TripleScore, VerbStrength
from selpref.smoothed.model import Smoothed
from selpref.smoothed.pairs import fits
from selpref.smoothed.triples import interactions
from selpref_loaders.facts import Fact, Tally
from selpref_loaders.progress import log

THIN = 20  # a verb seen fewer times gets a note


def thin_verb(count: float) -> str:
    return f"thin evidence: the verb's count is only {count:.3g}"


def scores(engine: Engine, questions: Questions, smoothed: Smoothed | None) -> list[Score]:
    q, names = questions, engine.lexicon.nouns.names
    associations, classes, senses, plausibilities, lifts = np.full((5, len(q.verbs)), None)
    notes = list(q.notes)
    with ThreadPoolExecutor(1) as pool:  # the two models' reads and sums overlap
        fitting = pool.submit(fits, smoothed, q) if smoothed and q.answerable.any() else None
        for rows in q.batches():
            winners = resnik.noun_associations(engine, q.verbs[rows], q.nouns[rows])
            defined = resnik.has_associations(engine, q.verbs[rows])
            associations[rows] = _or_none(winners.values, defined)
            classes[rows] = [names[c] for c in winners.classes.tolist()]
            senses[rows] = [names[s] for s in winners.senses.tolist()]
            for row in rows[~defined].tolist():
                notes[row] = join_notes(notes[row], resnik.TOO_FEW_VERBS)

    verb_counts = np.where(q.verbs >= 0, engine.verbs().counts[q.verbs], 0)
    if fitting:
        found = fitting.result()
        plausibilities = _or_none(found.plausibilities, q.answerable)
        lifts = _or_none(found.lifts, q.answerable)
        for row in np.flatnonzero(q.answerable & (q.verbs >= 0) & (verb_counts < THIN)).tolist():
            notes[row] = join_notes(notes[row], thin_verb(verb_counts[row]))
        for row in np.flatnonzero(q.answerable & (q.noun_counts == 0)).tolist():
            notes[row] = join_notes(
                notes[row], "thin evidence: the noun was never seen, so its classes stand in"
            )

    counts = _or_none(q.counts, q.answerable)
    verb_counts = _or_none(verb_counts, (q.verbs >= 0) | q.borrowed)
    noun_counts = _or_none(q.noun_counts, q.nouns >= 0)
    columns = counts, verb_counts, noun_counts, associations, classes, senses, plausibilities, lifts
    return list(map(Score, q.verb_lemmas, q.noun_lemmas, *(column.tolist() for column in columns), notes))


def triple_scores(
    subjects: Sequence[Score], objects: Sequence[Score], triples: dict[Fact, float], trust: float
) -> list[TripleScore]:
    """The two pairs' lifts multiplied, and then by what the counted triples say of the two nouns together."""
    asked = [
        Fact(Tally.TRIPLE, o.verb, o.noun, subject=s.noun) for s, o in zip(subjects, objects, strict=True)
    ]
    answers = []
    for s, o, triple, together in zip(
        subjects, objects, asked, interactions(triples, asked, trust), strict=True
    ):
        answer = TripleScore(**{name: getattr(o, name) for name in Score.__slots__}, subject=s.noun)
        answer.subject_count, answer.subject_lift, answer.object_lift = s.count, s.lift, o.lift
        answer.note = "; ".join(
            dict.fromkeys([*_parts(o.note), *_parts(s.note, without=resnik.TOO_FEW_VERBS)])
        )
        if s.lift is None or o.lift is None or s.plausibility is None or o.plausibility is None:
            answer.lift = answer.plausibility = None
        else:
            answer.triple_count = triples.get(triple, 0.0)
            answer.lift = s.lift * o.lift * float(together)
            answer.plausibility = s.plausibility + o.plausibility + float(np.log2(together))
        answers.append(answer)
    return answers


def senses(
    engine: Engine, questions: Questions, found: Iterable[SenseScores], rule: Rule
) -> list[list[Sense]]:
    """Each pair's senses, best first. A pair that cannot be answered has one record, with the reason."""
    names, glosses, q = engine.lexicon.nouns.names, engine.lexicon.nouns.glosses, questions
    answers = [
        [Sense(verb, noun, None, None, None, None, None, None, note)]
        for verb, noun, note in zip(q.verb_lemmas, q.noun_lemmas, q.notes, strict=True)
    ]
    for batch in found:
        order = np.lexsort((batch.keys, places(batch.values), batch.senses.rows))
        ranked, classes, values = (
            a[order].tolist() for a in (batch.senses.values, batch.classes, batch.values)
        )
        for row, (start, end) in zip(
            batch.rows.tolist(), pairwise(batch.senses.starts.tolist()), strict=True
        ):
            chosen, defined = start + how_many_chosen(values[start:end], rule), row not in batch.unscored
            note = q.notes[row] if defined else join_notes(q.notes[row], resnik.TOO_FEW_VERBS)
            verb, noun, count = q.verb_lemmas[row], q.noun_lemmas[row], float(q.counts[row])
            answers[row] = [
                Sense(
                    verb,
                    noun,
                    names[s],
                    values[i] if defined else None,
                    i < chosen,
                    names[classes[i]],
                    count,
                    glosses[s],
                    note,
                )
                for i, s in enumerate(ranked[start:end], start)
            ]
    return answers


def ranked_verbs(
    engine: Engine, smoothed: Smoothed | None, min_count: float, *, bottom: bool
) -> list[VerbStrength]:
    verbs = engine.verbs()
    kept = np.flatnonzero(verbs.counts >= min_count)
    strengths = engine.strengths(np.arange(len(verbs.lemmas)))
    strengths = np.where(np.abs(strengths) <= LEAST_STRENGTH, 0.0, strengths)
    if weak := int((strengths[kept] <= 0).sum()):
        log.warning("S(v) is not above 0 for %d of %d verbs: the counts need other verbs.", weak, len(kept))
    values = resnik.denoised(smoothed.selectivities) if smoothed else strengths
    order = kept[np.argsort(places(-values[kept] if bottom else values[kept]), kind="stable")]
    return [
        VerbStrength(
            verbs.lemmas[v],
            float(verbs.counts[v]),
            float(strengths[v]),
            float(values[v]) if smoothed else None,
        )
        for v in order
    ]


def _parts(note: str, without: str = "") -> list[str]:
    return [part for part in note.split("; ") if part not in ("", without)]


def _or_none(values: np.ndarray, defined: np.ndarray) -> np.ndarray:
    cells = values.astype(object)
    cells[~defined] = None
    return cells
