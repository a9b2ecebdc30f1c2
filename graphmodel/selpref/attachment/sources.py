"""Training on a model's own phrases, on the bundled ones, or on both."""

import hashlib
from functools import lru_cache
from pathlib import Path

from selpref.attachment.choices import Phrases
from selpref.attachment.counts import PHRASES, RECIPE, Trained
from selpref.engines.base import Snapshot
from selpref_loaders import bundled
from selpref_loaders.arrays import arrays_of, cached, record_of
from selpref_loaders.counts import add_to
from selpref_loaders.facts import Fact, Tally
from selpref_loaders.lexicon import Lexicon
from selpref_loaders.progress import log

_BUNDLED = "bundled:phrases", "bundled:totals"


def trained(snapshot: Snapshot, source: Phrases) -> Trained:
    lexicon = snapshot.lexicon
    if source is Phrases.BUNDLED:
        return _bundled(lexicon)
    tallies = _bundled_tallies(lexicon) if source is Phrases.BOTH else {}
    for kind in *PHRASES, Tally.VERB_TOTAL, Tally.NOUN_TOTAL:
        add_to(tallies, snapshot.tallies(kind).items())
    return _train(tallies, lexicon)


@lru_cache(maxsize=1)
def _bundled(lexicon: Lexicon) -> Trained:
    """Every model gets the same from them, so they are trained once on a machine."""
    digest = hashlib.sha256(f"{RECIPE} {lexicon.nouns.fingerprint} {lexicon.verbs.fingerprint}".encode())
    for table in _BUNDLED:
        digest.update(Path(bundled.expand(table)[0]).read_bytes())
    name = f"phrases-{digest.hexdigest()[:16]}"
    return record_of(Trained, cached(name, lambda: arrays_of(_train(_bundled_tallies(lexicon), lexicon))))


def _bundled_tallies(lexicon: Lexicon) -> dict[Fact, float]:
    from selpref_loaders.sources import read_counts

    log.info("Reading %s and %s, to train on them.", *_BUNDLED)
    return read_counts(_BUNDLED, lexicon=lexicon).tallies


def _train(tallies: dict[Fact, float], lexicon: Lexicon) -> Trained:
    from selpref.attachment.training import train  # only a first use needs scipy

    return train(tallies, lexicon)
