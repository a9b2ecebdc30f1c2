"""Columns as TSV, CSV or JSON, at full precision."""

import csv
import io
import json
import re
from pathlib import Path
from typing import Any, TextIO

import orjson

from selpref_loaders.errors import InputError
from selpref_loaders.files import WORKBOOK_SUFFIXES
from selpref_loaders.folders import check_writable, replacing

Columns = dict[str, list[Any]]

_FORMULA = re.compile(r"\s*(?![-+]?[\d.,]+(e[-+]?\d+)?\s*$)[-+=@].", re.IGNORECASE | re.DOTALL)


def format_of(path: Path) -> str:
    """What a file's name asks for, once it is known that the file can be made."""
    suffixes = [suffix.lower() for suffix in path.suffixes]
    if WORKBOOK_SUFFIXES & set(suffixes):
        raise InputError(f"Cannot write {path}: name it .csv or .tsv, which Excel opens too.")
    check_writable(path)
    return next((kind for kind in ("csv", "json") if f".{kind}" in suffixes), "tsv")


def save(columns: Columns, path: Path, format: str | None = None) -> None:
    """Write a file, whole or not at all. Its name gives the compression and, if None, the format."""
    from xopen import xopen

    named = format_of(path)
    try:
        with replacing(path) as draft, xopen(draft, "wt", threads=0, newline="") as file:
            write(columns, format or named, file)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from error


def write(columns: Columns, format: str, file: TextIO) -> None:
    if format == "json":
        rows = zip(*(map(_whole, cells) for cells in columns.values()), strict=True)
        lines = (json.dumps(dict(zip(columns, row, strict=True)), ensure_ascii=False) for row in rows)
        file.write("[\n" + ",\n".join(lines) + "\n]\n")
        return
    table = [[name, *_as_text(cells)] for name, cells in columns.items()]
    if format == "csv":
        table = [list(map(_inert, cells)) for cells in table]
    text = io.StringIO()  # standard output may be unbuffered
    writer = csv.writer(text, delimiter="," if format == "csv" else "\t", lineterminator="\n")
    writer.writerows(zip(*table, strict=True))
    file.write(text.getvalue())


def _whole(cell: object) -> object:
    """Counts may be fractions, so they are floats; but 3 reads better than 3.0."""
    return int(cell) if type(cell) is float and cell.is_integer() and abs(cell) < 1e15 else cell


def _as_text(cells: list[Any]) -> list[Any]:
    """A column of numbers is spelled in one call, several times as fast as one by one.

    >>> _as_text([3.0, 0.1 + 0.2, None, True])
    ['3', '0.30000000000000004', '', 'true']
    """
    if not set(map(type, cells)) <= {float, int, bool, type(None)}:
        return cells
    listed = orjson.dumps(cells).decode()[1:-1] + ","
    return listed.replace(".0,", ",").replace("null", "").split(",")[: len(cells)]


def _inert(cell: object) -> object:
    """Keep a spreadsheet from running a cell as a formula.

    >>> _inert("=1+1"), _inert("-2.5"), _inert("-")
    ("'=1+1", '-2.5', '-')
    """
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell
