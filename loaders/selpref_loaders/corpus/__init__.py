"""From a treebank, CoNLL-U or plain text to counts. docs/input.md gives the rules."""

from selpref_loaders.corpus.extraction import Extraction, extract
from selpref_loaders.corpus.formats import detect
from selpref_loaders.corpus.sources import Stream, files_in
from selpref_loaders.parsing import CorpusFormat

__all__ = ["CorpusFormat", "Extraction", "Stream", "detect", "extract", "files_in"]
