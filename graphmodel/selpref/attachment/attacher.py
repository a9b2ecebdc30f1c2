"""The questions about attachment, the same from either engine."""

import hashlib
import logging
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from selpref.attachment import labelled, sources
from selpref.attachment.choices import AttachMethod, Phrases
from selpref.attachment.counts import RECIPE, PhraseCounts
from selpref.attachment.evidence import Evidence
from selpref.attachment.keepers import keeper_of
from selpref.attachment.words import read_phrases
from selpref.engines.base import Snapshot
from selpref.errors import InputError, NotFoundError
from selpref.model import Model
from selpref_loaders.arrays import Arrays
from selpref_loaders.counts import Counts
from selpref_loaders.files import Source
from selpref_loaders.progress import log
from selpref_loaders.quads import NOUN, VERB, Labelled, Quad, labelled_rows, quad_of
from selpref_loaders.wordnet import wordnet

_TIE = 1e-9  # a score up to this is 0 with rounding error, and a tie goes to the noun
_ENOUGH_PHRASES = 1_000_000  # a corpus with fewer than this is well short of the bundled one


@dataclass(slots=True)
class Attachment:
    """Where a phrase belongs. One that cannot be answered has None throughout, and the reason in `note`."""

    verb: str  # the lemmas that were looked up
    noun: str
    preposition: str
    object: str
    attachment: str | None = None  # "verb" or "noun"
    score: float | None = None  # in bits; above 0 for the verb
    verb_count: float | None = None  # C(v)
    verb_phrase_count: float | None = None  # C(v,p)
    noun_count: float | None = None
    noun_phrase_count: float | None = None
    class_: str | None = None  # the broad class that holds most of the object
    verb_class_count: float | None = None  # W(v,p,k): a damped count of the verb's phrases with it
    noun_class_count: float | None = None
    clues: str | None = None  # the patterns learned from labels that moved the score most
    phrases: str = ""  # whose counts answered: own, bundled or both
    note: str = ""


class Attacher:
    """Decides attachments from a model, from counts in memory, or with neither from the bundled counts.

    `phrases` is "own", "bundled" or "both"; None means the model's own if it has any, else the bundled.
    `training` is a file of labelled quadruples, or rows of (verb, noun, preposition, object, "V" or "N").
    """

    def __init__(
        self,
        model: Model | Counts | None = None,
        *,
        phrases: Phrases | str | None = None,
        training: Source | Iterable[Sequence[str]] | None = None,
    ) -> None:
        self._model = model if isinstance(model, Model) else _in_memory(model)
        self._phrases = None if phrases is None else Phrases(phrases)
        self.training: list[Labelled] = [] if training is None else labelled_rows(training)
        self._weights: dict[str, labelled.Weights] = {}
        self._announced = ""

    def attach(
        self,
        verb: str,
        noun: str,
        preposition: str,
        object: str = "",
        *,
        method: AttachMethod | str = AttachMethod.CLASSES,
        exact: bool = False,
    ) -> Attachment:
        """Where one phrase belongs. Raises NotFoundError if the preposition is unknown."""
        [answer] = self.attach_quads([(verb, noun, preposition, object)], method=method, exact=exact)
        if answer.attachment is None:
            raise NotFoundError(answer.note)
        return answer

    def attach_quads(
        self,
        quads: Iterable[Sequence[str]],
        *,
        method: AttachMethod | str = AttachMethod.CLASSES,
        exact: bool = False,
        use_training: bool = True,
    ) -> list[Attachment]:
        """An answer for each (verb, noun, preposition, object), in order. The object may be left out.

        Only the method "classes" uses the training.
        """
        asked, chosen = list(map(quad_of, quads)), AttachMethod(method)
        return self._model.read_whole(lambda found: self._answers(found, asked, chosen, exact, use_training))

    def _answers(
        self, snapshot: Snapshot, asked: list[Quad], method: AttachMethod, exact: bool, use_training: bool
    ) -> list[Attachment]:
        source, counts = self._counts(snapshot)
        lexicon = snapshot.lexicon
        reading = read_phrases(counts, lexicon, asked, exact)
        evidence = Evidence(counts.summary, lexicon, reading)
        scores, clues = evidence.scores(method), list[str]()
        if self.training and use_training and method is AttachMethod.CLASSES:
            scores, clues = self._learned(snapshot, counts, exact).apply(evidence, lexicon)
        verb, noun = evidence.verb, evidence.noun
        figures = np.array([scores, verb.totals, verb.counts, noun.totals, noun.counts]).T.tolist()
        classes = evidence.object_classes() if method is AttachMethod.CLASSES else []

        answers = []
        for i, quad in enumerate(reading.quads):
            answer = Attachment(*quad)
            if reading.answerable[i]:
                answer = Attachment(*quad, VERB if scores[i] > _TIE else NOUN, *figures[i])
                if classes and quad.object and quad.preposition != "of":  # whose objects are not counted
                    answer.class_, answer.verb_class_count, answer.noun_class_count = classes[i]
                answer.clues = clues[i] if clues else None
            answer.phrases, answer.note = source.value, reading.notes[i]
            answers.append(answer)
        return answers

    def _counts(self, snapshot: Snapshot) -> tuple[Phrases, PhraseCounts]:
        keeper, name = keeper_of(snapshot), self._model.name
        has_own = keeper.has_phrases()
        source = self._phrases or (Phrases.OWN if has_own else Phrases.BUNDLED)
        if source is not Phrases.BUNDLED and not has_own:
            raise NotFoundError(
                f"{name or 'An attacher with no model'} has no counts of prepositional phrases. "
                "Load a corpus, or use --phrases bundled."
            )
        if source is Phrases.BUNDLED:
            lack = f"{name} has no counts of prepositional phrases, so the" if name and not has_own else "The"
            self._announce(f"{lack} answers come from the bundled counts.")
        counts = keeper.counts(source.value, lambda: sources.trained(snapshot, source))
        whose = f"The answers come from the {counts.summary.size:,.0f} phrases of {name}"
        if source is Phrases.OWN and counts.summary.size < _ENOUGH_PHRASES:
            advice = "--phrases both adds the bundled counts, and is likely to be right more often"
            self._announce(f"{whose}. That is few: {advice}.", logging.WARNING)
        elif source is not Phrases.BUNDLED:
            self._announce(f"{whose}{' and the bundled counts' * (source is Phrases.BOTH)}.")
        return source, counts

    def _announce(self, message: str, level: int = logging.INFO) -> None:
        if message != self._announced:
            log.log(level, "%s", message)
        self._announced = message

    def _learned(self, snapshot: Snapshot, counts: PhraseCounts, exact: bool) -> labelled.Weights:
        lexicon = snapshot.lexicon

        def fit() -> Arrays:
            log.info("Learning from %s labelled phrases.", f"{len(self.training):,}")
            reading = read_phrases(counts, lexicon, [Quad(*row[:4]) for row in self.training], exact)
            if unusable := np.flatnonzero(~reading.answerable).tolist():
                why = reading.notes[unusable[0]]
                if len(unusable) == len(self.training):
                    raise InputError(f"No labelled phrase can be used. In the first, {why}.")
                log.info("Left out %s of them. In the first, %s.", f"{len(unusable):,}", why)
            to_verb = np.array([row[4] == VERB for row in self.training])
            evidence = Evidence(counts.summary, lexicon, reading)
            return labelled.fit(evidence, lexicon, to_verb, reading.answerable)

        made_from = repr((RECIPE, counts.summary.fingerprint, exact, self.training))
        name = f"attachment-{hashlib.sha256(made_from.encode()).hexdigest()[:16]}"
        if name not in self._weights:
            self._weights[name] = labelled.Weights(keeper_of(snapshot).weights(name, fit))
        return self._weights[name]


def _in_memory(counts: Counts | None) -> Model:
    """Unlike `selpref.fit`, this takes counts that have phrases and no pairs."""
    from selpref.engines.memory import MemorySnapshot

    counts = counts or Counts(wordnet(), "")
    snapshot = MemorySnapshot(counts, None)
    return Model(lambda question: question(snapshot), counts.name, "")
