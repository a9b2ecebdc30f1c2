"""A model fitted in memory, with no server and no Java."""

from selpref.engines.memory import MemorySnapshot
from selpref.model import Model
from selpref.validation import checked_levels, chosen_relation
from selpref_loaders.counts import Counts
from selpref_loaders.facts import OBJECT
from selpref_loaders.files import Sources
from selpref_loaders.sources import read_counts


def fit(counts: Counts | Sources, *, levels: int | str | None = None, relation: str | None = OBJECT) -> Model:
    """Fit one relation of some counts: a file, several files, or what `read_counts` or `count_pairs` made.

    `levels` limits how far up the hierarchy a count is propagated. 0 is the flat model.
    A `relation` of None is the largest.
    """
    if not isinstance(counts, Counts):
        counts = read_counts(counts, relation=relation)
    sizes = {name: pairs.counts.values.sum() for name, pairs in counts.pairs.items()}
    relation = chosen_relation(
        relation or max(sizes, key=sizes.__getitem__, default=OBJECT), sizes, counts.name
    )
    snapshot = MemorySnapshot(counts, checked_levels(levels))
    return Model(lambda question: question(snapshot), counts.name, relation)
