"""Records to standard output or a file: a table for people, and TSV, CSV or JSON for programs."""

import dataclasses
import sys
from collections.abc import Collection, Sequence
from operator import attrgetter
from pathlib import Path

import typer

from selpref.cli.options import Format
from selpref_loaders.files import TABLE_SUFFIXES, uncompressed
from selpref_loaders.progress import log
from selpref_loaders.tables import writer
from selpref_loaders.tables.writer import Columns

_LONGEST_TABLE = 2000  # rows: nobody reads more on a terminal, and laying them out is slow


def columns_of(kind: type, records: Sequence[object], without: Collection[str] = ()) -> Columns:
    """A column for each field of a dataclass."""
    names = (field.name for field in dataclasses.fields(kind) if field.name not in without)
    return {name.rstrip("_"): list(map(attrgetter(name), records)) for name in names}


def for_people(format: Format | None) -> bool:
    return format is Format.TABLE or (format is None and sys.stdout.isatty())


def show(columns: Columns, format: Format | None, title: str = "", in_title: Collection[str] = ()) -> None:
    """Print the columns. A table leaves out those `in_title`."""
    if (
        format is None
        and for_people(format)
        and any(len(cells) > _LONGEST_TABLE for cells in columns.values())
    ):
        log.info("This is too long for a table, so here it is as TSV.")
        format = Format.TSV
    if for_people(format):
        from selpref.cli.terminal import print_table

        print_table({name: cells for name, cells in columns.items() if name not in in_title}, title)
    else:
        writer.write(columns, format or Format.TSV, sys.stdout)


def deliver(columns: Columns, output: Path | None, format: Format | None = None) -> None:
    """Write the columns to a file, or else show them."""
    if output is None or str(output) == "-":
        show(columns, format)
    else:
        writer.save(columns, output, None if format is Format.TABLE else format)


def check_outputs(inputs: Sequence[str], *outputs: Path | None, reads_tables: bool) -> None:
    """Refuse before the work, and not after it, a file that cannot or must not be written."""
    files = [output for output in outputs if output and str(output) != "-"]
    if len({output.resolve() for output in files}) < len(files):
        raise typer.BadParameter(f"{files[0]} is named for two outputs.")
    for output in files:
        writer.format_of(output)
        if output.is_file() and any(_would_read(Path(source), output, reads_tables) for source in inputs):
            raise typer.BadParameter(f"{output} is one of the inputs, and would be overwritten.")


def _would_read(source: Path, file: Path, reads_tables: bool) -> bool:
    """A corpus's folder may hold the table that was last made from it."""
    if source.is_dir():
        is_table = uncompressed(file.name).suffix.lower() in TABLE_SUFFIXES
        return source.resolve() in file.resolve().parents and (reads_tables or not is_table)
    return source.exists() and source.samefile(file)
