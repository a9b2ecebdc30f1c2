"""Where what attachment learns is kept: with a stored model, or else in memory and the cache folder."""

from collections.abc import Callable
from functools import lru_cache

from selpref.attachment.counts import PHRASES, Trained
from selpref.attachment.graph import GraphKeeper
from selpref.background import Against
from selpref.engines.base import Snapshot
from selpref.engines.graph import GraphSnapshot
from selpref_loaders.arrays import Arrays, cached


class MemoryKeeper:
    def __init__(self, snapshot: Snapshot) -> None:
        self._has_phrases = any(map(snapshot.tallies, PHRASES))
        self._trained: dict[str, Trained] = {}

    def has_phrases(self) -> bool:
        """Whether the model's own corpus gave any."""
        return self._has_phrases

    def counts(self, source: str, train: Callable[[], Trained]) -> Trained:
        """Counts that are trained on first use."""
        if source not in self._trained:
            self._trained[source] = train()
        return self._trained[source]

    def weights(self, name: str, fit: Callable[[], Arrays]) -> Arrays:
        """Weights that are fitted on first use."""
        return cached(name, fit)


@lru_cache(maxsize=4)
def keeper_of(snapshot: Snapshot) -> GraphKeeper | MemoryKeeper:
    if isinstance(snapshot, Against):  # a background has no say in attachment
        return keeper_of(snapshot.own)
    return GraphKeeper(snapshot) if isinstance(snapshot, GraphSnapshot) else MemoryKeeper(snapshot)
