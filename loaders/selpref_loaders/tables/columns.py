"""Which column is which: by the header's names, by the user's word, or by what the cells hold."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from operator import itemgetter

from selpref_loaders.errors import InputError
from selpref_loaders.files import TABLE_SUFFIXES, Source, name_of, opened, read_whole, uncompressed
from selpref_loaders.tables.cells import Cells, read_cells
from selpref_loaders.tables.numbers import is_number
from selpref_loaders.words import spell

# For each role, the headings that people give it, the surest first.
Roles = Mapping[str, Sequence[str]]
PAIR: Roles = {
    "verb": ["verb", "verbs", "verb_lemma", "predicate", "head", "governor", "v"],
    "noun": [
        "noun", "nouns", "noun_lemma", "object", "objects", "direct_object", "obj", "dobj",
        "argument", "arg", "dependent", "filler", "subject", "subjects", "subj", "nsubj", "n",
    ],
}  # fmt: skip
TRIPLE: Roles = {"subject": ["subject", "subj", "nsubj", "agent"], **PAIR}

_LINES_TO_HEADER = 30
_NUMBERING = re.compile(r"|(.*_)?(id|item|index|row|line|no|number|rank|year)")


@dataclass(frozen=True)
class Layout:
    """What the user says about a table, where its header does not say it."""

    columns: str | None = None  # by position, "noun,count,-", or by heading, "verb=Lemma,count=Hits"
    verb_from_filename: bool = False  # for one file per verb, such as objects.eat or eat.tsv
    sheet: str | None = None


@dataclass
class Table:
    cells: Cells  # the body alone, every row as wide as `headings`
    headings: list[str]
    roles: dict[str, int]
    skipped: int = 0  # lines above the header
    is_inferred: bool = False  # neither a header nor the user named the columns

    def __len__(self) -> int:
        return len(self.cells.rows)

    def column(self, role: str) -> list[str]:
        if role not in self.roles:
            return [""] * len(self)
        return list(map(itemgetter(self.roles[role]), self.cells.rows))

    def where(self, row: int) -> str:
        return f"{self.cells.name}, line {self.cells.lines[row]}"

    def other_columns(self, *roles: str) -> list[tuple[str, list[str]]]:
        """The heading and the cells of each of the `others`."""
        return [(heading, [row[i] for row in self.cells.rows]) for i, heading in self.others(*roles).items()]

    def others(self, *roles: str) -> dict[int, str]:
        """The headings, by position, of the columns that have none of these roles and are not blank."""
        taken = {self.roles.get(role) for role in roles}
        return {
            i: heading or f"column_{i + 1}"
            for i, heading in enumerate(self.headings)
            if i not in taken and (heading or any(row[i].strip() for row in self.cells.rows))
        }


def read_table(source: Source, roles: Roles, layout: Layout, needed: Sequence[str] = tuple(PAIR)) -> Table:
    """Read a table with the `needed` columns, in that order if it has no header, and any other `roles`."""
    with opened(source) as file:
        data = read_whole(file, name_of(source))
    return table_of(data, name_of(source), roles, layout, needed)


def table_of(
    data: bytes, name: str, roles: Roles, layout: Layout, needed: Sequence[str] = tuple(PAIR)
) -> Table:
    cells = read_cells(data, name, layout.sheet)
    positions, roles = _parse_columns(layout.columns, roles)
    needed = [role for role in needed if role != "verb" or not layout.verb_from_filename]
    header = _find_header(cells.rows[:_LINES_TO_HEADER], roles, needed)
    if header is None and layout.columns and not positions:
        raise InputError(f"{cells.name} has no header with the columns {layout.columns}.")
    table = _without_header(cells) if header is None else _with_header(cells, header, roles)
    if not table.cells.rows:
        raise InputError(f"{cells.name} has a header and no rows.")
    if positions:
        _assign(table, positions)
    elif header is None:
        _infer(table, needed, roles)
    if missing := [role for role in needed if role not in table.roles]:
        raise InputError(f"--columns names no {missing[0]} column for {cells.name}.")
    if "count" in roles and "count" not in table.roles and not positions:
        _refuse_unnamed_count(table)
    if layout.verb_from_filename:
        _add_verb(table, _verb_of(cells.name))
    _refuse_broken_quotes(table)
    return table


def _parse_columns(columns: str | None, roles: Roles) -> tuple[list[str], Roles]:
    """Split --columns into the roles by position, and the roles with the headings that it gives them."""
    parts = [part.partition("=") for part in columns.split(",")] if columns else []
    named = [role.strip().lower() for role, _, _ in parts]
    for role in named:
        if role != "-" and (role not in roles or named.count(role) > 1):
            raise InputError(f"--columns takes each of {', '.join(roles)} once, or - to skip; not {role!r}.")
    headings = {role: [_key(heading)] for role, (_, _, heading) in zip(named, parts, strict=True) if heading}
    return ([] if headings else named), {**roles, **headings}


def _key(heading: str) -> str:
    return spell(re.sub(r"\(.*?\)|\[.*?\]|\W", " ", heading))


def _match(row: Sequence[str], roles: Roles) -> dict[str, int]:
    keys = [_key(cell) for cell in row]
    found: dict[str, int] = {}
    for role, names in roles.items():
        free = (keys.index(name) for name in names if name in keys and keys.index(name) not in found.values())
        if (position := next(free, None)) is not None:
            found[role] = position
    return found


def _find_header(rows: list[list[str]], roles: Roles, needed: Sequence[str]) -> int | None:
    for i, row in enumerate(rows):
        found = _match(row, roles)
        # Below the first line, "head, argument" among rows of its own width is a pair, not a header.
        sure = "verb" in map(_key, row) or not any(_filled(above) >= _filled(row) for above in rows[:i])
        is_pair = len(row) == len(found) + 1 and any(map(is_number, row))
        if found.keys() >= set(needed) and sure and not is_pair:
            return i
    return None


def _filled(row: Sequence[str]) -> int:
    return sum(bool(cell.strip()) for cell in row)


def _with_header(cells: Cells, at: int, roles: Roles) -> Table:
    header = cells.rows[at]
    found = _match(header, roles)
    keys = [_key(cell) for cell in header]
    if twice := [keys[i] for i in found.values() if keys.count(keys[i]) > 1]:
        raise InputError(f"{cells.name}, line {cells.lines[at]}: two columns are headed {twice[0]!r}.")

    def is_data(row: list[str]) -> bool:  # `sort` moves a header down among the rows
        return "count" in found and len(row) == len(header) and is_number(row[found["count"]])

    above = [i for i in range(at) if is_data(cells.rows[i])]
    rows = [cells.rows[i] for i in above] + cells.rows[at + 1 :]
    lines = [cells.lines[i] for i in above] + cells.lines[at + 1 :]
    if header in rows:  # `cat` repeats it
        lines = [line for line, row in zip(lines, rows, strict=True) if row != header]
        rows = [row for row in rows if row != header]
    if rows and all(len(row) == len(header) + 1 and row[0].isdigit() for row in rows):
        header = ["", *header]  # R gives its row numbers no heading
    body = Cells(cells.name, rows, lines, cells.separator)
    _square(body, len(header))
    return Table(body, [cell.strip() for cell in header], _match(header, roles), at - len(above))


def _without_header(cells: Cells) -> Table:
    start = next((i for i, row in enumerate(cells.rows) if not row[0].startswith("#")), 0)
    body = Cells(cells.name, cells.rows[start:], cells.lines[start:], cells.separator)
    widths = sorted(max(i for i, c in enumerate(row) if c.strip()) + 1 for row in body.rows[:1000])
    width = widths[(len(widths) - 1) // 2] if len(widths) > 2 else widths[-1]
    _square(body, width)
    return Table(body, [""] * width, {}, start)


def _square(cells: Cells, width: int) -> None:
    """Pad and trim the rows to one width. A row with too many cells is refused: they may have shifted."""
    if set(map(len, cells.rows)) <= {width}:
        return
    for line, row in zip(cells.lines, cells.rows, strict=True):
        if _filled(row[width:]):
            raise InputError(
                f"{cells.name}, line {line}: {len(row)} cells where the table has {width} columns: "
                f"{row!r:.100}. Separate the columns with tabs, or write a phrase as ice_cream."
            )
        row[:] = row[:width] + [""] * (width - len(row))


def _assign(table: Table, positions: list[str]) -> None:
    if len(positions) != len(table.headings):
        raise InputError(
            f"--columns names {len(positions)} columns, and {table.cells.name} has {len(table.headings)}."
        )
    table.roles = {role: i for i, role in enumerate(positions) if role != "-"}


def _numeric_share(table: Table, position: int) -> float:
    sample = table.cells.rows[:: len(table) // 200 + 1]
    return sum(is_number(row[position]) for row in sample) / len(sample)


def _infer(table: Table, needed: Sequence[str], roles: Roles) -> None:
    """With no header, the words come in their usual order, and one more column may hold numbers."""
    shares = {position: _numeric_share(table, position) for position in table.others()}
    extra = next((role for role in roles if role not in (*needed, "verb")), None)
    if extra and len(shares) == len(needed) + 1:
        table.roles[extra] = max(reversed(shares), key=shares.__getitem__)
    words = [i for i in shares if i not in table.roles.values() and shares[i] <= 0.5]
    if len(words) < len(needed):
        raise InputError(
            f"{table.where(0)}: {table.cells.rows[0]!r:.100} lacks a column of verbs or of nouns. "
            "If there is one file for each verb, add --verb-from-filename and name the columns, as in "
            "--columns noun,count,-"
        )
    if len(shares) - len(table.roles) > len(needed) and (extra or len(words) > len(needed)):
        raise InputError(
            f"{table.cells.name} has {len(shares)} columns and no header that names a verb and a noun. "
            "Name them by position, as in --columns verb,noun,- or by heading: --columns verb=Lemma,noun=Word"
        )
    table.roles.update(zip(needed, words, strict=False))
    table.is_inferred = True


def _refuse_unnamed_count(table: Table) -> None:
    for position, heading in table.others(*table.roles).items():
        if _numeric_share(table, position) >= 0.9 and not _NUMBERING.fullmatch(
            _key(table.headings[position])
        ):
            role_at = {i: role for role, i in table.roles.items()}
            plain = ",".join(role_at.get(i, "-") for i in range(len(table.headings)))
            raise InputError(
                f"{table.cells.name} has no count column, but {heading!r} holds numbers. "
                f"If they are the counts, add --columns 'count={heading}'. If not, add --columns {plain}"
            )


def _verb_of(name: str) -> str:
    """
    >>> _verb_of("objects.eat"), _verb_of("by_verb/eat.ods"), _verb_of("objects.eat.TXT.gz")
    ('eat', 'eat', 'eat')
    """
    path = uncompressed(name)
    while path.suffix.lower() in {".txt", *TABLE_SUFFIXES}:
        path = path.with_suffix("")
    return path.name.rpartition(".")[2]


def _add_verb(table: Table, verb: str) -> None:
    if "verb" in table.roles or table.cells.name == name_of("-"):
        raise InputError(
            f"--verb-from-filename needs a named file with no verb column, not {table.cells.name}."
        )
    table.roles["verb"] = len(table.headings)
    table.headings.append("verb")
    for row in table.cells.rows:
        row.append(verb)


def _refuse_broken_quotes(table: Table) -> None:
    """Two stray quotation marks in a CSV file would fold all the rows between them into one word."""
    separator = table.cells.separator
    if separator in ("", "\t"):
        return
    for role in PAIR:
        for row, word in enumerate(table.column(role)):
            if "\n" in word and separator in word:
                raise InputError(f"{table.where(row)}: a quotation mark is unmatched in {word!r:.60}.")
