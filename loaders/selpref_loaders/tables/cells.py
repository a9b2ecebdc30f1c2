"""A text file or a spreadsheet as rows of cells, each row with its line number."""

import csv
import io
import re
from dataclasses import dataclass
from itertools import compress

from selpref_loaders.errors import InputError
from selpref_loaders.files import decode

_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # .xlsx and .ods; .xls
_SEPARATORS = ["\t", ";", ",", "|"]
_QUOTED = re.compile(r'"((?:[^"]|"")*)"')
_UNIQ_COUNT = re.compile(r" *(\d+) (\S.*)")


@dataclass(frozen=True)
class Cells:
    name: str
    rows: list[list[str]]  # none is blank
    lines: list[int]
    separator: str = ""  # empty for spaces, and for a spreadsheet


def is_workbook(data: bytes) -> bool:
    return data.startswith(_WORKBOOK_SIGNATURES)


def read_cells(data: bytes, name: str, sheet: str | None = None) -> Cells:
    cells = _workbook(data, name, sheet) if is_workbook(data) else _text(decode(data, name), name)
    filled = list(map(str.strip, map("".join, cells.rows)))
    if not any(filled):
        raise InputError(f"{name} is empty.")
    return Cells(
        name, list(compress(cells.rows, filled)), list(compress(cells.lines, filled)), cells.separator
    )


def _text(text: str, name: str) -> Cells:
    lines = text.split("\n")
    separator = _separator([line[:1000] for line in lines[:100] if line.strip()])
    numbers = list(range(1, len(lines) + 1))
    if '"' not in text:
        rows = [line.split(separator or None) for line in lines]
    elif separator in ("\t", ""):
        # Corpora are full of stray quotation marks, so here one never reaches past its own cell.
        rows = [[_unquoted(cell) for cell in line.split(separator or None)] for line in lines]
    else:
        rows, numbers = _quoted_rows(lines, separator, name)
    if separator and all(_UNIQ_COUNT.fullmatch(row[0]) for row in rows if any(row)):
        rows = [[*row[0].split(None, 1), *row[1:]] for row in rows]  # `uniq -c` puts a space after its count
    return Cells(name, rows, numbers, separator)


def _separator(sample: list[str]) -> str:
    if sample and all(set(line.strip()).intersection(_SEPARATORS) == {"\t"} for line in sample):
        return "\t"  # there is nothing to choose, and the detector's import takes a tenth of a second

    from clevercsv import Detector

    dialect = Detector().detect("\n".join(sample), delimiters=_SEPARATORS)
    return dialect.delimiter or "" if dialect else ""


def _unquoted(cell: str) -> str:
    quoted = cell.startswith('"') and _QUOTED.fullmatch(cell)
    return quoted[1].replace('""', '"') if quoted else cell


def _quoted_rows(lines: list[str], separator: str, name: str) -> tuple[list[list[str]], list[int]]:
    ended = (line.rstrip(" ") + "\n" for line in lines)
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True)
    rows, starts = [], [1]
    try:
        for row in reader:
            rows.append(row or [""])  # a blank line
            starts.append(reader.line_num + 1)
    except csv.Error as error:
        raise InputError(f"{name}, line {starts[-1]}: a quotation mark is unmatched ({error}).") from None
    return rows, starts[:-1]


def _workbook(data: bytes, name: str, sheet: str | None) -> Cells:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = {title: book.get_sheet_by_name(title, load_merged_cells=False) for title in book.sheet_names}
    except CalamineError as error:
        raise InputError(
            f"{name} is not a spreadsheet that can be read ({error}). Unpack it if it is a zip."
        ) from None
    filled = [title for title in sheets if sheets[title].height]
    if sheet not in sheets and (sheet is not None or len(filled) > 1):
        raise InputError(f"{name} has the sheets {', '.join(map(repr, filled))}. Choose one with --sheet.")
    values = sheets[sheet or (filled or book.sheet_names)[0]].to_python(skip_empty_area=False)
    rows = [[_cell_text(value) for value in row] for row in values]
    return Cells(name, rows, list(range(1, len(rows) + 1)))


def _cell_text(value: object) -> str:
    """Excel keeps the word "1000" as 1000.0."""
    if isinstance(value, float):
        return str(int(value)) if value.is_integer() else repr(value)
    return str(value)
