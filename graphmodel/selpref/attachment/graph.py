"""The trained counts in Neo4j: written whole on first use, and read a few words at a time."""

from collections.abc import Callable, Collection
from itertools import chain, pairwise
from typing import Any
from uuid import uuid4

import numpy as np
from neo4j import Record

from selpref.attachment.counts import PHRASES, RECIPE, Heads, Overall, PhraseCounts, Summary, Trained
from selpref.attachment.kinds import kinds_of
from selpref.attachment.ratios import overall_rates
from selpref.engines.graph import GraphSnapshot
from selpref.errors import NotFoundError, ServerError
from selpref.store.catalog import Catalog
from selpref.store.cypher import Cypher, batches
from selpref_loaders.arrays import Arrays
from selpref_loaders.progress import log, progress
from selpref_loaders.ragged import Ragged, Sparse

_EDGES_AT_ONCE = 10_000
_WORDS_AT_ONCE = 500


class StoredCounts:
    def __init__(self, cypher: Cypher, phrases: dict[str, Any], prepositions: list[dict[str, Any]]) -> None:
        def overall(part: str) -> Overall:
            keys = f"{part}_count", f"{part}_kind_rates", f"{part}_objects"
            return Overall(
                phrases[f"{part}_count"], *(np.array([p[key] for p in prepositions]) for key in keys)
            )

        names = [preposition["name"] for preposition in prepositions]
        self.summary = Summary(
            phrases["fingerprint"], phrases["count"], names, overall("verb"), overall("noun")
        )
        self._cypher, self._id = cypher, phrases["id"]

    def heads(self, part: str, lemmas: Collection[str], prepositions: Collection[str]) -> Heads:
        groups, scope = batches(sorted(lemmas), _WORDS_AT_ONCE), {"phrases": self._id, "part": part}
        rows = self._cypher.read_batches("attachment/heads", groups, **scope, prepositions=list(prepositions))
        cells = [cell for row in rows for cell in row["cells"]]
        return Heads(
            [row["lemma"] for row in rows],
            np.array([row["count"] for row in rows], np.float64),
            Ragged.of([cell[0] for cell in row["cells"]] for row in rows),
            np.array([cell[1] for cell in cells], np.float64),
            np.array([cell[2] for cell in cells], np.float64),
            Sparse(
                Ragged.of(cell[3] for cell in cells),
                np.fromiter(chain.from_iterable(cell[4] for cell in cells), np.float64),
            ),
        )


class GraphKeeper:
    def __init__(self, snapshot: GraphSnapshot) -> None:
        self._cypher, self._lexicon, self._model = snapshot.cypher, snapshot.lexicon, snapshot.stored
        self._engine = snapshot.engine(next(iter(snapshot.stored.relations)))  # the largest keeps the weights
        self._opened: dict[str, PhraseCounts] = {}

    def has_phrases(self) -> bool:
        return bool(self._survey()["has_phrases"])

    def sources(self) -> list[str]:
        """Whose counts have been trained and kept."""
        return list(self._survey()["sources"])

    def counts(self, source: str, train: Callable[[], Trained]) -> PhraseCounts:
        if source not in self._opened:
            self._opened[source] = self._stored(source) or self._keep(source, train())
        return self._opened[source]

    def weights(self, name: str, fit: Callable[[], Arrays]) -> Arrays:
        return self._engine.kept(name, fit)

    def _survey(self) -> Record:
        """A model that is gone must not pass for one with no phrases."""
        kinds = list(map(str, PHRASES))
        for row in self._cypher.read("attachment/sources", model=self._model.id, kinds=kinds, recipe=RECIPE):
            return row
        raise NotFoundError(f"The model {self._model.name!r} was dropped or replaced.")

    def _stored(self, source: str) -> StoredCounts | None:
        rows = self._cypher.read("attachment/summary", model=self._model.id, source=source, recipe=RECIPE)
        return StoredCounts(self._cypher, **rows[0]) if rows else None

    def _keep(self, source: str, trained: Trained) -> PhraseCounts:
        """The writers' lock keeps out a sweep, and another first use."""
        try:
            with Catalog(self._cypher).writing():
                if source not in self.sources():
                    log.info(
                        "Keeping the trained counts with the model %r. This happens once.", self._model.name
                    )
                    self._write(source, trained)
        except ServerError as error:  # a user who may only read still gets an answer
            log.info("Could not keep the trained counts for later questions. %s", error)
        return self._stored(source) or trained

    def _write(self, source: str, trained: Trained) -> None:
        cypher, summary, model = self._cypher, trained.summary, self._model.id
        cypher.write_in_transactions("store/sweep_phrases", model=model, spare=RECIPE)  # a dead writer's
        cypher.write("attachment/index_heads")
        properties = {"id": uuid4().hex, "fingerprint": summary.fingerprint, "count": summary.size}
        prepositions: list[dict[str, Any]] = [
            {"name": name, "number": i} for i, name in enumerate(summary.prepositions)
        ]
        sides = ("verb", summary.verbs, self._lexicon.verbs), ("noun", summary.nouns, self._lexicon.nouns)
        for part, overall, taxonomy in sides:
            properties |= {f"{part}_count": overall.total, f"{part}_kinds": kinds_of(taxonomy).names}
            columns = {
                "count": overall.counts,
                "rate": overall_rates(overall.counts, overall.total),
                "kind_rates": overall.rates,
                "objects": overall.objects,
            }
            for i, preposition in enumerate(prepositions):
                preposition |= {f"{part}_{name}": values[i].tolist() for name, values in columns.items()}
        [ids] = cypher.write(
            "attachment/create_phrases", model=model, properties=properties, prepositions=prepositions
        )
        with progress(
            "Writing the phrases", len(trained.verbs.lemmas) + len(trained.nouns.lemmas)
        ) as advance:
            for part in "verb", "noun":
                heads = trained.heads(part)
                groups = batches(_rows(heads), _EDGES_AT_ONCE, heads.cells.lengths + 1)
                cypher.write_batches("attachment/create_heads", groups, **ids, part=part)
                advance(len(heads.lemmas))
        cypher.write("attachment/publish", phrases=ids["phrases"], source=source, recipe=RECIPE)


def _rows(heads: Heads) -> list[tuple[object, ...]]:
    kinds, weights = heads.objects.columns, heads.objects.values.tolist()
    columns = [array.tolist() for array in (heads.cells.values, heads.counts, heads.weights)]
    kind_weights = [weights[start:end] for start, end in pairwise(kinds.starts.tolist())]
    cells = list(zip(*columns, kinds.tolist(), kind_weights, strict=True))
    by_head = (cells[start:end] for start, end in pairwise(heads.cells.starts.tolist()))
    return list(zip(heads.lemmas, heads.totals.tolist(), by_head, strict=True))
