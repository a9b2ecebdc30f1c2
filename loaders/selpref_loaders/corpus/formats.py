"""Telling the kinds of corpus from each other, and from a table of counts."""

import re
from collections import Counter

from selpref_loaders.files import TABLE_SUFFIXES, uncompressed
from selpref_loaders.parsing import CorpusFormat

_BY_SUFFIX = {".conllu": CorpusFormat.CONLLU, ".conll": CorpusFormat.CONLLU, ".mrg": CorpusFormat.TREES}

_WORD_LINE = re.compile(
    r"\s*\d+([-.]\d+)?(\t[^\t]*){5}\t(\d+|_)\t[A-Za-z_]|\s*\d+( +\S+){5} +\d+ +[A-Za-z]\S* +\S+ +\S+ *$"
)
_BRACKET = re.compile(r"\(\s*[A-Z][A-Z$]*(?:[-=|][A-Z\d]+)*[\s(]")
_NESTED = re.compile(r"\(\S*\s*\(")
_NUMBER = re.compile(r"[-+]?[\d.,]*\d(e[-+]?\d+)?%?|nan|inf", re.IGNORECASE)
_FINISHED = re.compile(r"[^\W\d][.!?]+[\"')\u2019\u201d]*$|\s[.!?]$|^[A-Z]\S* \S+ .*\d[.!?]$")
_HEADING = re.compile(r"verbs?|verb[ _]?lemma|predicate|head", re.IGNORECASE)
# Running text is full of these, and no cell of a table has two.
_GRAMMAR = frozenset("the a an and is was are were that he she it they we i you has had not".split())  # noqa: SIM905


def detect(head: str, name: str) -> CorpusFormat | None:
    """The format of a file, from its name and the start of its text. None is a table, or nothing at all.

    >>> detect("She ate an apple.", "a.txt"), detect("eat apple 3", "b.txt")
    (<CorpusFormat.TEXT: 'text'>, None)
    """
    lines = [line[:2000] for line in head.lstrip("\ufeff").splitlines() if re.search(r"[^\s,;]", line[:2000])]
    body = [line for line in lines if not line.startswith(("#", "*x*"))][:500]
    suffix = uncompressed(name).suffix.lower()
    if sum(bool(_WORD_LINE.match(line)) for line in body) > len(body) / 2:
        return CorpusFormat.CONLLU
    if _is_bracketed(body):
        return CorpusFormat.TREES
    if suffix in _BY_SUFFIX:
        return _BY_SUFFIX[suffix]
    if suffix in TABLE_SUFFIXES or _is_table(body or lines):
        return None
    return CorpusFormat.TEXT


def _is_bracketed(lines: list[str]) -> bool:
    text = "\n".join(lines)
    opens_line = any(line.lstrip().startswith("(") for line in lines[:10]) and bool(_NESTED.search(text))
    return opens_line and len(_BRACKET.findall(text)) >= max(2, len(text.split()) / 5)


def _is_table(lines: list[str]) -> bool:
    if not lines or any(_has_header(lines[i : i + 2]) for i in range(min(len(lines), 10))):
        return True
    shapes = [_shape(line) for line in lines]
    first = next((i for i, shape in enumerate(shapes[:6]) if shape), 0)
    if len(lines) - first >= 2 and sum(bool(_FINISHED.search(line)) for line in lines[:first]) <= 1:
        shapes = shapes[first:]  # the rest is a title
    commonest = Counter(filter(None, shapes)).most_common(1)
    return bool(commonest) and commonest[0][1] > 0.6 * len(shapes)


def _has_header(lines: list[str]) -> bool:
    """Whether a line names a column of verbs, and the next has cells too."""
    for separator in "\t,;|":
        names = [cell.strip(' "') for cell in lines[0].split(separator)]
        short = len(names) > 1 and all(len(name.split()) <= 4 for name in names)
        if short and any(map(_HEADING.fullmatch, names)) and separator in lines[-1]:
            return not (_FINISHED.search(lines[0]) or (", " in lines[0] and _FINISHED.search(lines[-1])))
    return False


def _shape(line: str) -> str:
    """The separator that makes this line a row of a table, if any does."""
    line = line.strip()
    for separator in "\t;|,":
        cells = [cell.strip(' "') for cell in line.split(separator)]
        short = [cell for cell in cells if cell and len(cell.split()) <= 3 and not _FINISHED.search(cell)]
        counted = any(map(_NUMBER.fullmatch, short)) and len(short) >= 3
        if separator == "\t" or f"{separator} " not in line:
            if counted or (len(short) >= 2 and all(cell in short for cell in cells[:2])):
                return separator
        elif len(short) == len(cells) > 1 and not _is_running(line):
            return separator
    tokens = line.split()
    words = [token for token in tokens if not _NUMBER.fullmatch(token)]
    counted = bool(_NUMBER.fullmatch(tokens[0]) or _NUMBER.fullmatch(tokens[-1]))
    bare = line.islower() and len(words) <= 4 and _GRAMMAR.isdisjoint(words)  # "give up seat"
    short_enough = len(words) <= 2 or bare or (counted and len(words) <= 5 and not _is_running(line))
    return " " if len(tokens) > 1 and short_enough and not _FINISHED.search(line) else ""


def _is_running(line: str) -> bool:
    return sum(word in _GRAMMAR for word in line.lower().split()) > 1
