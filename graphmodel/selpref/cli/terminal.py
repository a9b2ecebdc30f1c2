"""Tables for people."""

import textwrap
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import zip_longest

from rich import box
from rich.cells import cell_len
from rich.console import Console
from rich.table import Table
from rich.text import Text

Texts = dict[str, list[str]]

_PROSE = ("gloss", "nouns", "where", "example")  # the columns that give way to the others
_FINE = ("association", "probability", "prior", "score")  # shown to four places
_KEYS = ("subject", "verb", "noun")
_NARROWEST_PROSE = 16
_GAP = 2
_CONTROLS = dict.fromkeys([*range(32), *range(127, 160)], " ")  # a cell must not steer the terminal


def print_table(columns: Mapping[str, Sequence[object]], title: str) -> None:
    """Print a table, in several parts if it is too wide for one. Empty columns are left out."""
    console = Console(highlight=False)
    texts = {name: [_text(cell, name) for cell in cells] for name, cells in columns.items()}
    notes = _notes(texts.pop("note", []), texts.get("noun", []))
    texts = {name: cells for name, cells in texts.items() if any(cells)}
    numeric = {name for name in texts if any(type(cell) in (int, float) for cell in columns[name])}
    if title:
        console.print(Text(title.translate(_CONTROLS), "bold"))
    for i, part in enumerate(_parts(texts, console.width)):
        console.line(min(i, 1))
        console.print(_rows(part, numeric))
    for note in notes:
        console.print(Text(note, "italic"))


def print_outline(lines: Iterable[tuple[int, str]]) -> None:
    """Print paragraphs, each indented by its depth. Those of depth 0 are headings."""
    console = Console(highlight=False)
    for i, (depth, line) in enumerate(lines):
        console.line(i > 0 and depth == 0)
        first, rest = "  " * depth, "  " * (depth + 1)
        text = textwrap.fill(
            line.translate(_CONTROLS), console.width, initial_indent=first, subsequent_indent=rest
        )
        console.print(Text(text, "" if depth else "bold"))


def _notes(notes: list[str], nouns: list[str]) -> list[str]:
    """Each note once, with the nouns that it is about unless it is about all of them."""
    about: dict[str, dict[str, None]] = {}
    for note, noun in zip_longest(notes, nouns, fillvalue=""):
        for part in filter(None, note.split("; ")):
            about.setdefault(part, {})[noun] = None
    return [
        f"Note: {note}." if len(named) >= len(set(nouns)) else f"Note on {', '.join(named)}: {note}."
        for note, named in about.items()
    ]


def _parts(texts: Texts, width: int) -> Iterator[Texts]:
    """As many columns as fit, and then the rest; each part begins with the columns that name the rows."""

    def room(part: Texts) -> int:
        return width + _GAP - sum(_width(name, cells) + _GAP for name, cells in part.items())

    def shortened(part: Texts) -> Texts:  # the start of a gloss is enough to tell one class from another
        line = max(room(part), 0) + _NARROWEST_PROSE
        longest = line if line >= 2 * _NARROWEST_PROSE else 2 * line - _NARROWEST_PROSE // 2
        glosses = [textwrap.shorten(gloss, longest, placeholder="…") for gloss in part.get("gloss", [])]
        return part | {"gloss": glosses} if glosses else part

    keys = {name: texts[name] for name in [name for name in texts if name in _KEYS] or list(texts)[:1]}
    part: Texts = {}
    for name, cells in texts.items():
        if part.keys() - keys and room(part | {name: cells}) < 0:
            yield shortened(part)
            part = dict(keys)
        part[name] = cells
    if part:
        yield shortened(part)


def _text(cell: object, column: str) -> str:
    if cell is None or cell is False:
        return "no" if cell is False and column == "agree" else ""
    if cell is True:
        return "yes"
    if isinstance(cell, int):
        return f"{cell:,}"
    if not isinstance(cell, float):
        return str(cell).translate(_CONTROLS)
    if column.endswith("share"):
        return f"{cell:.1%}"
    if 0 < abs(cell) < 1e-4:
        return f"{cell:.1e}"
    if column.endswith("count"):
        return f"{cell:,.0f}" if cell.is_integer() else f"{cell:,.2f}" if cell > 0.01 else f"{cell:.2g}"
    return f"{cell:.4f}" if column in _FINE else f"{cell:,.2f}"


def _width(name: str, cells: list[str]) -> int:
    widest = max(map(cell_len, [*name.split("_"), *cells]))
    return min(widest, _NARROWEST_PROSE) if name in _PROSE else widest


def _rows(texts: Texts, numeric: set[str]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
    *_, last = texts  # the only one that can overflow a part with no prose
    wrapped = [name for name in texts if name in _PROSE] or [last]
    for name in texts:
        heading = Text(name.translate(_CONTROLS).replace("_", "\n"))
        table.add_column(
            heading,
            justify="right" if name in numeric else "left",
            no_wrap=name not in wrapped,
            overflow="fold",
        )
    for row in zip(*texts.values(), strict=True):
        table.add_row(*map(Text, row))
    return table
