"""A model seen against another, which supplies what is to be expected of any verb."""

from collections.abc import Sequence
from functools import lru_cache

from selpref.engines.base import Engine, Snapshot
from selpref.errors import InputError
from selpref_loaders.facts import Fact, Tally


class Against:
    def __init__(self, own: Snapshot, background: Snapshot) -> None:
        self.own, self._background, self.lexicon = own, background, own.lexicon

    def relations(self) -> list[str]:
        return sorted({*self.own.relations()} & {*self._background.relations()})

    def engine(self, relation: str) -> Engine:
        return _against(self.own.engine(relation), self._background.engine(relation))

    def tallies(self, kind: Tally, verbs: Sequence[str] | None = None) -> dict[Fact, float]:
        return self.own.tallies(kind, verbs)

    def examples(self, relation: str, verbs: Sequence[str]) -> dict[Fact, list[str]]:
        return self.own.examples(relation, verbs)


@lru_cache(maxsize=4)  # so that what one question computes serves the next
def _against(own: Engine, background: Engine) -> Engine:
    if own.levels != background.levels:
        levels = " and ".join(
            "all" if engine.levels is None else str(engine.levels) for engine in (own, background)
        )
        raise InputError(f"A model and its background need the same levels, and these have {levels}.")
    if own.lexicon.nouns.fingerprint != background.lexicon.nouns.fingerprint:
        raise InputError("A model and its background need the same taxonomy.")
    return own.against(background)
