"""The cross-check: everything that Cypher computed or stored, against networkx on the same counts."""

from collections.abc import Callable, Sequence

import numpy as np

from selpref.engines.base import LEAST_STRENGTH, all_pairs
from selpref.engines.graph import GraphEngine
from selpref.engines.memory import MemoryEngine
from selpref.results import Agreement
from selpref.smoothed.model import Smoothed
from selpref.store.build import PREFERRED_CLASSES
from selpref_loaders.counts import Counts
from selpref_loaders.progress import progress
from selpref_loaders.ragged import Floats, Ragged, Sparse, sum_by

TOLERANCE = 1e-9  # absolute up to 1, and relative above it
_VERBS_AT_ONCE = 1500


def compare_engines(graph: GraphEngine) -> list[Agreement]:
    lemmas, taxonomy, relation = graph.verbs().lemmas, graph.lexicon.nouns, graph.relation
    verbs = np.arange(len(lemmas))
    pairs = all_pairs(graph)
    memory = MemoryEngine(
        Counts(graph.lexicon, "", {relation: pairs}, tags=graph.tags()), relation, graph.levels
    )
    findings = Findings(relation)

    senses = np.unique(taxonomy.senses.take(np.unique(pairs.noun_numbers)).values)
    ours, theirs = (_tally(engine.ancestors(senses, graph.levels)) for engine in (graph, memory))
    findings.compare_cells("ancestors", ours, theirs, [taxonomy.names[s] for s in senses], taxonomy.names)
    findings.compare("C(v)", graph.verbs().counts, memory.verbs().counts, lemmas.__getitem__)
    findings.compare("S(v)", graph.strengths(verbs), memory.strengths(verbs), lemmas.__getitem__)
    findings.compare("P(c)", graph.priors, memory.priors, taxonomy.names.__getitem__)

    kept, fresh = Smoothed(graph), Smoothed(memory)
    findings.compare("smoothed P(c)", kept.rates.classes, fresh.rates.classes, taxonomy.names.__getitem__)
    findings.compare("selectivity", kept.selectivities, fresh.selectivities, lemmas.__getitem__)

    with progress(f"Checking {relation}", len(verbs)) as advance:
        for batch in np.array_split(verbs, len(verbs) // _VERBS_AT_ONCE + 1):
            names = [lemmas[verb] for verb in batch], taxonomy.names
            found, expected = graph.associations(batch), memory.associations(batch)
            findings.compare_cells("mass(v,c)", found.masses, expected.masses, *names)
            findings.compare_cells("A(v,c)", found.values, expected.values, *names)
            ours, theirs = graph.masses(batch, kept.rates.shares), memory.masses(batch, fresh.rates.shares)
            findings.compare_cells("smoothed mass(v,c)", ours, theirs, *names)

            # Which of several tied classes got an edge is free, so compare each edge, then their sum.
            edges = graph.prefers(batch)
            at_edges = Sparse(edges.columns, expected.values.at(edges.columns.rows, edges.columns.values))
            findings.compare_cells("PREFERS", edges, at_edges, *names)
            defined = memory.strengths(batch) > LEAST_STRENGTH
            best = _best_sums(expected.values) * defined
            findings.compare("PREFERS, summed", edges.row_sums(), best, names[0].__getitem__)
            advance(len(batch))
    return list(findings.by_quantity.values())


class Findings:
    def __init__(self, relation: str) -> None:
        self._relation = relation
        self.by_quantity: dict[str, Agreement] = {}

    def compare(self, quantity: str, found: Floats, expected: Floats, place: Callable[[int], str]) -> None:
        finding = self.by_quantity.setdefault(quantity, Agreement(self._relation, quantity, 0, 0.0, True, ""))
        finding.values += len(found)
        differences = np.abs(found - expected) / np.maximum(1, np.abs(expected))
        differences[np.isnan(differences)] = np.inf
        if differences.max(initial=0) > finding.largest_difference:
            i = int(differences.argmax())
            finding.largest_difference = float(differences[i])
            if differences[i] > TOLERANCE:
                finding.agree = False
                finding.where = f"{place(i)}: Neo4j has {found[i]:.12g}, networkx {expected[i]:.12g}"

    def compare_cells(
        self, quantity: str, found: Sparse, expected: Sparse, rows: Sequence[str], columns: Sequence[str]
    ) -> None:
        """Compare every cell that either table has. A cell that is there twice counts twice."""
        keys = [table.columns.rows * len(columns) + table.columns.values for table in (found, expected)]
        cells, cell_of = np.unique(np.concatenate(keys), return_inverse=True)
        self.compare(
            quantity,
            sum_by(cell_of[: len(keys[0])], found.values, len(cells)),
            sum_by(cell_of[len(keys[0]) :], expected.values, len(cells)),
            lambda i: f"{rows[cells[i] // len(columns)]}, {columns[cells[i] % len(columns)]}",
        )


def _tally(ancestors: Ragged) -> Sparse:
    return Sparse(ancestors, np.ones(len(ancestors.values)))


def _best_sums(associations: Sparse) -> Floats:
    rows = (associations[verb][1] for verb in range(len(associations.columns)))
    return np.array([np.sort(values[values > LEAST_STRENGTH])[-PREFERRED_CLASSES:].sum() for values in rows])
