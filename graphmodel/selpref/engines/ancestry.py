"""The memory engine's traversal: networkx finds each class's distinct ancestors."""

from functools import lru_cache

import numpy as np

from selpref_loaders import folders
from selpref_loaders.ragged import Ints, Ragged
from selpref_loaders.taxonomy import Taxonomy

_WORTH_KEEPING = 10_000  # classes: a smaller taxonomy is traversed in an instant


def up(taxonomy: Taxonomy, levels: int | None) -> Ragged:
    """up(s,k) for every class s: itself, and those whose shortest way up from it has at most k edges."""
    ancestors, distances = _traversal(taxonomy)
    return ancestors if levels is None else ancestors.where(distances <= levels)


def traverse(taxonomy: Taxonomy) -> tuple[Ragged, Ints]:
    """Each class's ancestors, and the distance to each."""
    import networkx as nx

    is_a: nx.DiGraph[int] = nx.DiGraph()
    is_a.add_nodes_from(range(len(taxonomy.names)))
    is_a.add_edges_from(zip(taxonomy.parents.rows.tolist(), taxonomy.parents.values.tolist(), strict=True))
    distances = [nx.single_source_shortest_path_length(is_a, s) for s in is_a]
    return Ragged.of(distances), Ragged.of(found.values() for found in distances).values


@lru_cache(maxsize=4)
def _traversal(taxonomy: Taxonomy) -> tuple[Ragged, Ints]:
    """WordNet is traversed once, and the result kept in the cache folder."""
    if len(taxonomy.names) < _WORTH_KEEPING:
        return traverse(taxonomy)
    path = folders.cache() / f"ancestors-{taxonomy.fingerprint}.npz"
    if not path.exists():
        ancestors, distances = traverse(taxonomy)
        path.parent.mkdir(parents=True, exist_ok=True)
        with folders.replacing(path) as draft:
            np.savez(
                draft,
                starts=ancestors.starts,
                ancestors=ancestors.values,
                distances=distances.astype(np.int16),
            )
    with np.load(path) as file:
        return Ragged(file["starts"], file["ancestors"]), file["distances"]
