"""Users' files as bytes and as text, compressed or not. The name `-` is standard input."""

import io
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path, PurePath
from typing import BinaryIO

from selpref_loaders.errors import InputError

Source = str | os.PathLike[str]
Sources = Source | Iterable[Source]

BUNDLED = "bundled:"  # before the name of a table that comes with selpref
BUNDLED_FOLDER = Path(__file__).parent / "data"
_COMPRESSED_SUFFIXES = {".gz", ".xz", ".bz2", ".zst"}
WORKBOOK_SUFFIXES = {".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"}
TABLE_SUFFIXES = {".tsv", ".csv", ".tab"} | WORKBOOK_SUFFIXES
_DECOMPRESSORS = re.compile("igzip|zlib|zstd|lzma")  # xopen picks among them, and each has its own error
LARGEST_TABLE = 500_000_000  # bytes, decompressed: about 25 million rows


def name_of(source: Source) -> str:
    if Path(source).parent == BUNDLED_FOLDER:
        return BUNDLED + Path(source).name.partition(".")[0]
    return "standard input" if os.fspath(source) == "-" else os.fspath(source)


def uncompressed(name: str) -> PurePath:
    """A file's name, less the suffix that tells how it is compressed."""
    path = PurePath(name)
    return path.with_suffix("") if path.suffix.lower() in _COMPRESSED_SUFFIXES else path


@contextmanager
def opened(source: Source) -> Iterator[BinaryIO]:
    """Open a file for reading, decompressed. A failure to open or read it becomes an InputError."""
    from xopen import xopen

    try:
        with xopen(os.fspath(source), "rb", threads=0) as file:
            yield file
    except Exception as error:
        if not isinstance(error, OSError | EOFError) and not _DECOMPRESSORS.search(type(error).__module__):
            raise
        cause = getattr(error, "strerror", None) or f"it is damaged or cut off ({error})"
        raise InputError(f"Cannot read {name_of(source)}: {cause}.") from error


def read_whole(file: BinaryIO, name: str, head: bytes = b"") -> bytes:
    """A table's bytes. `head` is what the caller has already read."""
    blocks = islice(iter(lambda: file.read(1_000_000), b""), LARGEST_TABLE // 1_000_000 + 1)
    if len(data := b"".join([head, *blocks])) > LARGEST_TABLE:
        raise InputError(f"{name} is over the limit of {LARGEST_TABLE:,} bytes. Split it into several files.")
    return data


def decode(data: bytes, name: str) -> str:
    """Turn bytes into text, from any of the encodings that editors and Excel save English in.

    Its lines end in "\\n", whatever they ended in.
    """
    import charset_normalizer

    match = charset_normalizer.from_bytes(
        data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=100, preemptive_behaviour=False
    ).best()
    if match is None or "\0" in (text := str(match)):
        raise InputError(f"{name} is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")
    return io.IncrementalNewlineDecoder(None, translate=True).decode(text, final=True)
