"""WordNet 3.0, from a compact copy that is made on first use."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from selpref_loaders import folders
from selpref_loaders.lexicon import Lexicon
from selpref_loaders.taxonomy import Taxonomy

NAME = "wordnet-3.0"  # in place of a hash, so that stored models open with any later copy
_COPY = "wordnet-3.0-copy-3"  # renamed whenever the copy's content changes


def wordnet() -> Lexicon:
    """All of WordNet's nouns and verbs."""
    return _read(folders.cache() / _COPY)


@cache
def _read(folder: Path) -> Lexicon:
    if not folder.exists():
        from selpref_loaders.wordnet_source import make_copy

        make_copy(folder)
    return Lexicon(
        replace(Taxonomy.read(folder / "nouns.npz"), fingerprint=NAME),
        Taxonomy.read(folder / "verbs.npz"),
        folder,
    )
