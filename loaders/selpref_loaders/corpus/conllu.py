"""CoNLL-U, and the older CoNLL-X, whose first eight columns are the same."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from selpref_loaders.corpus.sentence import MOST_WORDS, NOUN_TAGS, VERB_TAGS, Malformed, Sentence

_IDS = [str(number) for number in range(1, MOST_WORDS + 1)]
_HEADS = {str(number): number - 1 for number in range(MOST_WORDS + 1)}
_HEAD_NAMES = frozenset(_HEADS)
_NOT_WORDS = re.compile(r"\n(?:#|[0-9]++[-.][0-9]).*")  # a comment, a range of words or an empty node
_BLANK = re.compile(r"\n[ \t]*\n")
_TEXT = re.compile(r"# text ?=(.*)")

_OTHER_TAGS = """CC CD DT EX FW IN JJ JJR JJS LS MD PDT POS PRP PRP$ RB RBR RBS RP SYM TO UH WDT WP WP$ WRB
    HYPH NFP -LRB- -RRB- $ # . , : `` ''"""
_PENN = NOUN_TAGS | VERB_TAGS | set(_OTHER_TAGS.split())

# For each universal tag, the Penn tag of the first feature that the word has.
_VERB = {"VerbForm=Inf": "VB", "Mood=Imp": "VB", "VerbForm=Ger": "VBG", "Tense=Pres|VerbForm=Part": "VBG"}
_VERB |= {"VerbForm=Part": "VBN", "Tense=Past": "VBD", "Sing|Person=3": "VBZ", "": "VBP"}
_UNIVERSAL = {
    "NOUN": {"Number=Plur": "NNS", "": "NN"},
    "PROPN": {"Number=Plur": "NNPS", "": "NNP"},
    "VERB": _VERB,
    "AUX": _VERB,
    "PRON": {"Poss=Yes": "PRP$", "PronType=Rel": "WDT", "PronType=Int": "WP", "": "PRP"},
    "ADV": {"PronType=Rel": "WRB", "PronType=Int": "WRB", "": "RB"},
    **{tag: {"": penn} for tag, penn in [("ADJ", "JJ"), ("ADP", "IN"), ("SCONJ", "IN"), ("DET", "DT")]},
    **{tag: {"": penn} for tag, penn in [("NUM", "CD"), ("CCONJ", "CC"), ("CONJ", "CC")]},
}


def last_break(text: str) -> int:
    """Where the text's last sentence starts, or 0."""
    blank = text.rfind("\n\n")
    return blank + 2 if blank >= 0 else max((match.end() for match in _BLANK.finditer(text)), default=0)


def sentences(text: str, first_line: int = 1) -> Iterator[Sentence | Malformed]:
    line = first_line
    for block in _BLANK.split(text):
        columns = _tidy_columns(block) or _any_columns(block, line)
        if isinstance(columns, Malformed):
            yield columns
        elif columns:
            yield _sentence(columns, block, line)
        line += block.count("\n") + 2


def _tidy_columns(block: str) -> list[list[str]]:
    """The columns of a sentence that keeps to the format, with no step in Python for each line."""
    words = _NOT_WORDS.sub("", "\n" + block)
    cells = words.replace("\n", "\t").split("\t")
    length = words.count("\n")
    if len(cells) != 10 * length + 1 or cells[1::10] != _IDS[:length]:
        return []
    columns = [cells[column::10] for column in range(1, 9)]
    return columns if length and _HEAD_NAMES.issuperset(columns[6]) else []


def _any_columns(block: str, first_line: int) -> list[list[str]] | Malformed:
    rows: list[list[str]] = []
    for number, row in _rows(block, first_line):
        if len(rows) == MOST_WORDS:
            return Malformed(number, f"the sentence has more than {MOST_WORDS:,} words")
        if len(row) < 8:
            return Malformed(number, f"expected 10 columns and found {len(row)}")
        if row[0] != _IDS[len(rows)]:
            return Malformed(number, f"expected word {len(rows) + 1} and found {row[0]!r:.20}")
        if row[6] not in _HEADS:
            return Malformed(number, f"the head {row[6]!r:.20} is not a word of the sentence")
        rows.append(row[:8])
    return [list(column) for column in zip(*rows, strict=True)]


def _rows(block: str, first_line: int) -> Iterator[tuple[int, list[str]]]:
    for number, line in enumerate(block.split("\n"), first_line):
        if (line := line.strip()) and not _NOT_WORDS.match("\n" + line):
            yield (
                number,
                [cell.strip() for cell in line.split("\t")] if line.count("\t") >= 7 else line.split(),
            )


def _sentence(columns: list[list[str]], block: str, line: int) -> Sentence | Malformed:
    _, forms, lemmas, universal, tags, features, named_heads, labels = columns
    heads = list(map(_HEADS.__getitem__, named_heads))
    word, fault = 0, ""
    if (furthest := max(heads)) >= len(heads):
        word, fault = heads.index(furthest), f"the head '{furthest + 1}' is not a word of the sentence"
    elif _has_cycle(heads):
        fault = "the heads form a cycle"
    elif not _PENN.issuperset(tags):
        if {*tags, *universal} == {"_"}:
            fault = "the words have no tags"
        words = zip(tags, universal, features, forms, strict=True)
        tags = [
            tag if tag in _PENN else _tag(coarse, marks, form.lower()) for tag, coarse, marks, form in words
        ]
    if fault:
        return Malformed(list(_rows(block, line))[word][0], fault)
    written = _TEXT.search(block)
    return Sentence(forms, tags, heads, labels, lemmas=lemmas, text=written[1] if written else "")


def _has_cycle(heads: Sequence[int]) -> bool:
    reached_from = [-1] * len(heads)
    for first in range(len(heads)):
        word = first
        while word >= 0 and reached_from[word] < 0:
            reached_from[word] = first
            word = heads[word]
        if word >= 0 and reached_from[word] == first:
            return True
    return False


@lru_cache(maxsize=65536)
def _tag(universal: str, features: str, word: str) -> str:
    if universal in _PENN:
        return universal
    if universal == "PART":
        return {"to": "TO", "'s": "POS", "'": "POS"}.get(word, "RB")
    if features == "_" and universal in ("NOUN", "VERB"):  # inflected or not: the dictionary decides
        return "NNS" if universal == "NOUN" else "VBG" if word.endswith("ing") else "VBD"
    return next((tag for mark, tag in _UNIVERSAL.get(universal, {}).items() if mark in features), "")
