"""A list of nouns: one on each line, or a table's column."""

from selpref_loaders.files import Source, decode, name_of, opened, read_whole
from selpref_loaders.tables.cells import is_workbook
from selpref_loaders.tables.columns import PAIR, Layout, table_of
from selpref_loaders.words import spell

_ROLES = {"noun": [*PAIR["noun"], "word", "words", "candidate", "candidates", "lemma"]}


def read_nouns(source: Source, layout: Layout) -> list[str]:
    with opened(source) as file:
        data = read_whole(file, name := name_of(source))
    if not is_workbook(data) and not layout.columns and not set(text := decode(data, name)) & set("\t,;|"):
        # A space is part of a noun here.
        lines = [line.strip(' "') for line in text.splitlines() if line.strip()]
        return lines[1:] if lines and spell(lines[0]) in ("noun", "nouns", "candidates") else lines
    return [
        cell for cell in table_of(data, name, _ROLES, layout, needed=["noun"]).column("noun") if cell.strip()
    ]
