"""Files, folders and streams, cut into pieces that can be counted apart."""

import codecs
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from itertools import chain
from pathlib import Path
from typing import BinaryIO, NamedTuple

from selpref_loaders import files
from selpref_loaders.corpus import brackets, conllu
from selpref_loaders.corpus.formats import detect
from selpref_loaders.corpus.paragraphs import passages
from selpref_loaders.errors import InputError
from selpref_loaders.parsing import CorpusFormat

HEAD = 1 << 16
LONGEST_LINE = 1 << 26  # bytes, and the most that one tree or sentence may take
# Characters in a task: about a second's work.
TASK_SIZE = {CorpusFormat.TEXT: 1 << 16, CorpusFormat.TREES: 1 << 20, CorpusFormat.CONLLU: 1 << 21}

_ABOUT_THE_CORPUS = re.compile(r"(readme|licen[cs]e|copying|contributing|changelog)(\.\w+)?", re.IGNORECASE)


class Stream(NamedTuple):
    """An open, decompressed source. `head` is whatever the caller has already read from it."""

    name: str
    file: BinaryIO
    head: bytes = b""


class Piece(NamedTuple):
    """Whole sentences of one file. Plain text has a passage on each line."""

    format: CorpusFormat
    name: str
    line: int
    text: str
    size: int  # its share of the bytes on disk


def files_in(folder: Path) -> tuple[list[Path], list[Path]]:
    """A folder's files, less hidden ones: those to read, and those that only tell about them."""
    paths = [path for path in sorted(folder.rglob("*")) if path.is_file()]
    shown = [
        path for path in paths if not any(part.startswith(".") for part in path.relative_to(folder).parts)
    ]
    about = [path for path in shown if _ABOUT_THE_CORPUS.fullmatch(path.name)]
    return [path for path in shown if path not in about], about


class Corpus:
    """The sources of one extraction, and an account of how each was read."""

    def __init__(self, sources: Iterable[files.Source | Stream], corpus_format: CorpusFormat | None) -> None:
        self.format = corpus_format
        self.read: dict[CorpusFormat, list[str]] = {}
        self.skipped: list[str] = []
        self.unread: list[str] = []  # why, for each file of a folder that could not be read
        self.sources: list[tuple[files.Source | Stream, bool]] = []  # and whether a folder supplied it
        for source in sources:
            if isinstance(source, Stream) or os.fspath(source) == "-" or not Path(source).is_dir():
                self.sources.append((source, False))
            else:
                found, about = files_in(Path(source))
                self.sources += [(path, True) for path in found]
                self.skipped += map(str, about)
        sizes = [_size(source) for source, _ in self.sources]
        self.size = None if None in sizes else sum(filter(None, sizes))

    def tasks(self) -> Iterator[list[Piece]]:
        """The pieces in lots of about equal work. The lots do not depend on who will count them."""
        task: list[Piece] = []
        work = 0.0
        for source, in_folder in self.sources:
            for piece in self._pieces(source, in_folder):
                task.append(piece)
                work += len(piece.text) / TASK_SIZE[piece.format]
                if work >= 0.9:
                    yield task
                    task, work = [], 0
        if task:
            yield task

    def _pieces(self, source: files.Source | Stream, in_folder: bool) -> Iterator[Piece]:
        with nullcontext(source.file) if isinstance(source, Stream) else files.opened(source) as file:
            stream = source if isinstance(source, Stream) else Stream(files.name_of(source), file)
            reader = _Reader(stream, on_disk=_size(source) is not None)
            try:
                head = reader.read(HEAD)
                while head.isspace() and (more := reader.read(HEAD)):
                    head += more
                kind = (self.format or detect(head.lstrip()[:HEAD], stream.name)) if head.strip() else None
                if kind is None and head.strip():
                    raise InputError(
                        f"{stream.name} looks like a table of counts, not a corpus. "
                        "If it is a corpus, name its format: text, conllu or trees."
                    )
            except InputError as error:
                if not in_folder:
                    raise
                self.unread.append(str(error))
                return
            if kind is None:
                self.skipped.append(stream.name)
                return
            self.read.setdefault(kind, []).append(stream.name)
            blocks = chain([head], iter(lambda: reader.read(TASK_SIZE[kind]), ""))
            for line, text in (
                _passages(blocks) if kind is CorpusFormat.TEXT else _sentences(blocks, kind, stream.name)
            ):
                yield Piece(kind, stream.name, line, text, reader.advance())


class _Reader:
    """A stream's text in blocks of whole lines."""

    def __init__(self, stream: Stream, on_disk: bool) -> None:
        self.name, self.file, self.unread = stream
        self.on_disk, self.position = on_disk, 0

    def read(self, size: int) -> str:
        data, self.unread = self.unread + self.file.read(size), b""
        if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            data += self.file.read()  # a byte of UTF-16 does not show where a line ends
        elif len(rest := self.file.readline(LONGEST_LINE)) < LONGEST_LINE:
            data += rest
        else:
            raise InputError(f"{self.name} has a line of more than {LONGEST_LINE >> 20} MB. Break it up.")
        return files.decode(data, self.name).replace("\ufeff", "") if data else ""

    def advance(self) -> int:
        """The bytes taken from the disk since the last call, which are fewer if they were compressed."""
        before = self.position
        if self.on_disk:
            self.position = os.lseek(self.file.fileno(), 0, os.SEEK_CUR)
        return self.position - before


def _size(source: files.Source | Stream) -> int | None:
    if isinstance(source, Stream) or os.fspath(source) == "-":
        return None
    if not (path := Path(source)).exists():
        raise InputError(f"Cannot read {path}: No such file or directory.")
    return path.stat().st_size if path.is_file() else None


def _passages(blocks: Iterable[str]) -> Iterator[tuple[int, str]]:
    held: list[str] = []
    size = 0
    for passage in passages(line for block in blocks for line in block.splitlines()):
        held.append(passage)
        size += len(passage)
        if size >= TASK_SIZE[CorpusFormat.TEXT]:
            yield 0, "\n".join(held)
            held, size = [], 0
    yield 0, "\n".join(held)


def _sentences(blocks: Iterable[str], kind: CorpusFormat, name: str) -> Iterator[tuple[int, str]]:
    last_break = brackets.last_break if kind is CorpusFormat.TREES else conllu.last_break
    line, held = 1, ""
    for block in blocks:
        if len(held) >= TASK_SIZE[kind] and (end := last_break(held)):
            yield line, held[:end]
            line, held = line + held.count("\n", 0, end), held[end:]
        if len(held) > LONGEST_LINE:
            raise InputError(
                f"{name}, line {line}: no sentence ends within {LONGEST_LINE >> 20} MB. Is it {kind}?"
            )
        held += block
    yield line, held
