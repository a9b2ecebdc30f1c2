"""The model in Neo4j. The arithmetic is all in `selpref_cypher/model`; this file carries the results."""

import io
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from selpref.engines.base import LEAST_STRENGTH, Associations, Engine, Verbs, all_pairs, mixed
from selpref.errors import ServerError
from selpref.store.catalog import StoredModel
from selpref.store.cypher import Cypher, Row, batches
from selpref.store.tallies import read_tallies
from selpref.validation import chosen_relation
from selpref_loaders import arrays
from selpref_loaders.arrays import Arrays
from selpref_loaders.counts import Counts
from selpref_loaders.facts import Fact, Tally
from selpref_loaders.lexicon import Lexicon
from selpref_loaders.progress import log
from selpref_loaders.ragged import Floats, Ints, Ragged, Sparse

_WORDS_AT_ONCE = 300
_CLASSES_AT_ONCE = 4000


class RelationKey(NamedTuple):
    model: str  # an id
    relation: str  # an id
    name: str


class GraphEngine:
    def __init__(
        self,
        cypher: Cypher,
        key: RelationKey,
        lexicon: Lexicon,
        levels: int | None,
        background: Engine | None = None,
    ) -> None:
        self.lexicon, self.relation, self.levels, self.background = lexicon, key.name, levels, background
        self._cypher, self._key = cypher, key
        self._scope = {"relation": key.relation, "taxonomy": lexicon.nouns.fingerprint, "levels": levels}
        self._kept: dict[str, Arrays] = {}
        self._ancestors: dict[int | None, dict[int, list[int]]] = {}  # by levels, those already read
        self._last: dict[str, tuple[int, Floats, list[Row]]] = {}

    def against(self, background: Engine) -> Engine:
        return GraphEngine(self._cypher, self._key, self.lexicon, self.levels, background)

    @cached_property
    def priors(self) -> Floats:
        [row] = self._cypher.read("model/priors", **self._scope)
        own = np.zeros(len(self.lexicon.nouns.names))
        own[row["classes"]] = row["values"]
        return mixed(own, self.background.priors) if self.background else own

    def verbs(self) -> Verbs:
        return self._stored[0]

    def strengths(self, verbs: Ints) -> Floats:
        if self.background:
            return np.array([fit["strength"] for fit in self.fit(self._lemmas(verbs), top=0)])
        return self._stored[1][verbs]

    def observed(self, verbs: Ints) -> Sparse:
        return sparse_of(self._for_words("model/observed", self._lemmas(verbs)), "nouns", "counts")

    def observed_by_noun(self, nouns: Ints) -> Sparse:
        if len(nouns) > len(self.verbs().lemmas):  # read from the verbs: a noun has the edges of every model
            counts, height = all_pairs(self).counts, len(self.lexicon.nouns.senses)
            by_noun = Sparse.of_cells(height, counts.columns.values, counts.columns.rows, counts.values)
            return by_noun.take(nouns)
        lemmas = [self.lexicon.nouns.words.lemmas[noun] for noun in nouns.tolist()]
        return sparse_of(self._for_words("model/observed_by_noun", lemmas), "verbs", "counts")

    def ancestors(self, classes: Ints, levels: int | None) -> Ragged:
        distinct, places = np.unique(classes, return_inverse=True)
        known, scope = self._ancestors.setdefault(levels, {}), self._scope | {"levels": levels}
        groups = batches([c for c in distinct.tolist() if c not in known], _CLASSES_AT_ONCE)
        for row in self._cypher.read_batches("taxonomy/ancestors", groups, **scope):
            known.update(zip(row["classes"], row["ancestors"], strict=True))
        return Ragged.of(known[c] for c in distinct.tolist()).take(places)

    def associations(self, verbs: Ints) -> Associations:
        def read() -> list[Row]:
            return self.fit(self._lemmas(verbs), top=len(self.lexicon.nouns.names))

        rows = self._again("associations", verbs, self.priors, read)
        masses = sparse_of(rows, "classes", "masses")
        return Associations(masses, Sparse(masses.columns, _joined(rows, "associations", np.float64)))

    def masses(self, verbs: Ints, shares: Floats) -> Sparse:
        def read() -> list[Row]:
            return self._for_words("model/masses", self._lemmas(verbs), shares=shares)

        return sparse_of(self._again("masses", verbs, shares, read), "classes", "masses")

    def tags(self) -> dict[Fact, float]:
        return read_tallies(self._cypher, self._key.model, self.relation)

    def kept(self, name: str, compute: Callable[[], Arrays]) -> Arrays:
        if name not in self._kept:  # what depends on a background is not the model's own to keep
            self._kept[name] = compute() if self.background else self._derived(name, compute)
        return self._kept[name]

    def fit(self, verbs: Sequence[str], top: int) -> list[Row]:
        """Each verb's C(v) and S(v), and its best classes with their mass and A(v,c)."""
        constants = {"priors": self.priors, "top": top, "least_strength": LEAST_STRENGTH}
        return self._for_words("model/associations", verbs, **constants)

    def prefers(self, verbs: Ints) -> Sparse:
        """The stored PREFERS edges, best first."""
        return sparse_of(self._for_words("model/prefers", self._lemmas(verbs)), "classes", "associations")

    @cached_property
    def _stored(self) -> tuple[Verbs, Floats]:
        [row] = self._cypher.read("model/verbs", **self._scope)
        counts, strengths = np.array(row["values"], np.float64).T
        return Verbs(row["lemmas"], counts), strengths

    def _derived(self, name: str, compute: Callable[[], Arrays]) -> Arrays:
        for row in self._cypher.read("model/derived", **self._scope, name=name):
            return arrays.read(io.BytesIO(row["data"]))
        computed, data = compute(), io.BytesIO()
        arrays.save(computed, data)
        try:
            self._cypher.write("model/keep_derived", **self._scope, name=name, data=data.getvalue())
        except ServerError as error:  # a user who may only read still gets an answer
            log.info("Could not keep the %s for later questions. %s", name, error)
        return computed

    def _again(self, name: str, verbs: Ints, given: Floats, read: Callable[[], list[Row]]) -> list[Row]:
        """A question about one verb often needs its sums several times, so the last ones are remembered."""
        if len(verbs) != 1:
            return read()
        verb, last_given, rows = self._last.get(name, (-1, given, []))
        if verb != verbs[0] or last_given is not given:
            self._last[name] = int(verbs[0]), given, (rows := read())
        return rows

    def _lemmas(self, verbs: Ints) -> list[str]:
        return [self.verbs().lemmas[verb] for verb in verbs.tolist()]

    def _for_words(self, query: str, words: Sequence[str], **parameters: object) -> list[Row]:
        """Run a query whose rows begin with the word that they are about, and return them in order."""
        groups = batches(list(dict.fromkeys(words)), _WORDS_AT_ONCE)
        rows = self._cypher.read_arrays(query, groups, **self._scope, **parameters)
        found = {next(iter(row.values())): row for row in rows}
        return [found[word] for word in words]


class GraphSnapshot:
    def __init__(self, cypher: Cypher, stored: StoredModel, lexicon: Lexicon) -> None:
        self.stored, self.cypher, self.lexicon = stored, cypher, lexicon
        self._engines = {
            name: GraphEngine(cypher, RelationKey(stored.id, relation.id, name), lexicon, stored.levels)
            for name, relation in stored.relations.items()
        }

    def relations(self) -> list[str]:
        return sorted(self._engines)

    def engine(self, relation: str) -> GraphEngine:
        return self._engines[chosen_relation(relation, self._engines, f"The model {self.stored.name!r}")]

    def tallies(self, kind: Tally, verbs: Sequence[str] | None = None) -> dict[Fact, float]:
        return read_tallies(self.cypher, self.stored.id, kind, verbs)

    def examples(self, relation: str, verbs: Sequence[str]) -> dict[Fact, list[str]]:
        rows = self.cypher.read(
            "model/examples", relation=self.stored.relations[relation].id, batch=list(verbs)
        )
        return {Fact(relation, verb, noun): sentences for verb, noun, sentences in rows}

    def counts(self, only: str | None = None) -> Counts:
        """All that was loaded, or one relation of it."""
        counts = Counts(self.lexicon, self.stored.name)
        for engine in map(self.engine, [only] if only else sorted(self._engines)):
            counts.pairs[engine.relation] = all_pairs(engine)
            counts.examples |= self.examples(engine.relation, engine.verbs().lemmas)
            counts.tags |= engine.tags()
        for kind in [] if only else Tally:
            counts.tallies |= self.tallies(kind)
        return counts


def sparse_of(rows: list[Row], columns: str, values: str) -> Sparse:
    lengths = np.array([len(row[columns]) for row in rows], np.int64)
    cells = Ragged.of_lengths(lengths, _joined(rows, columns, np.int64))
    return Sparse(cells, _joined(rows, values, np.float64))


def _joined(rows: list[Row], column: str, kind: type) -> np.ndarray:
    """The cast is for the empty lists, which numpy takes to be of floats."""
    return np.concatenate([[], *(row[column] for row in rows)], dtype=kind, casting="unsafe")
