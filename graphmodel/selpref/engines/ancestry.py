"""The memory engine's traversal: networkx finds each class's distinct ancestors."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from selpref_loaders.arrays import arrays_of, cached, record_of
from selpref_loaders.ragged import Ragged
from selpref_loaders.taxonomy import Taxonomy


@dataclass(frozen=True, eq=False)
class Traversal:
    ancestors: Ragged  # by class
    distances: NDArray[np.int32]  # to each


def up(taxonomy: Taxonomy, levels: int | None) -> Ragged:
    """up(s,k) for every class s: itself, and those whose shortest way up from it has at most k edges."""
    found = _traversal(taxonomy)
    return found.ancestors if levels is None else found.ancestors.where(found.distances <= levels)


def traverse(taxonomy: Taxonomy) -> Traversal:
    import networkx as nx

    is_a: nx.DiGraph[int] = nx.DiGraph()
    is_a.add_nodes_from(range(len(taxonomy.names)))
    is_a.add_edges_from(zip(taxonomy.parents.rows.tolist(), taxonomy.parents.values.tolist(), strict=True))
    distances = [nx.single_source_shortest_path_length(is_a, s) for s in is_a]
    return Traversal(
        Ragged.of(distances), np.array([d for found in distances for d in found.values()], np.int32)
    )


@lru_cache(maxsize=4)
def _traversal(taxonomy: Taxonomy) -> Traversal:
    """WordNet is traversed once on a machine."""
    arrays = cached(f"traversal-{taxonomy.fingerprint}", lambda: arrays_of(traverse(taxonomy)))
    return record_of(Traversal, arrays)
