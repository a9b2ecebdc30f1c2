"""Tables as people save them."""

import bz2
import gzip
import io
import lzma

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import selpref
from selpref import InputError, Layout
from selpref_loaders import files

CLEAN = "verb\tnoun\tcount\neat\tapple\t3\ndrink\ttea\t2.5\nvisit\tcafé\t1\n"
ROWS = [("drink", "tea", 2.5), ("eat", "apple", 3), ("visit", "cafe", 1)]


def rows(path, relation="object", **options):
    counts = selpref.read_counts(path, **options)
    return list(counts.pairs[relation].rows(counts.lexicon.nouns))


def workbook(**sheets):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for title, cells in sheets.items():
        sheet = book.create_sheet(title)
        for row in cells:
            sheet.append(row)
    book.save(data)
    return data.getvalue()


SAME = {
    "commas": CLEAN.replace("\t", ","),
    "commas and spaces": CLEAN.replace("\t", ", "),
    "semicolons, decimal comma": CLEAN.replace("\t", ";").replace(".", ","),
    "Excel's sep line": "sep=;\n" + CLEAN.replace("\t", ";"),
    "spaces": CLEAN.replace("\t", "   "),
    "BOM": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "empty rows": "\n" + CLEAN.replace("\n", "\n\t\t\n\n"),
    "title": "Objects, from my corpus\nMay 2020\n\n" + CLEAN,
    "trailing separators": CLEAN.replace("\n", "\t\n"),
    "gzip": gzip.compress(CLEAN.encode()),
    "xz": lzma.compress(CLEAN.encode()),
    "bzip2": bz2.compress(CLEAN.encode()),
    "xlsx": workbook(counts=[["My counts"], [], ["Verb", "Noun", "Count"], *ROWS]),
    "other order and names": "Freq,id,Object,Verb\n3,1,apple,eat\n2.5,2,tea,drink\n1,3,cafe,visit\n",
    "R": '"verb","noun","n"\n"1","eat","apple",3\n"2","drink","tea",2.5\n"3","visit","cafe",1\n'.replace(
        ",", "\t"
    ),
    "no header": "eat apple 3\ndrink tea 2.5\nvisit cafe 1\n",
    "a comment and no header": "# from my corpus\neat apple 3\ndrink tea 2.5\nvisit cafe 1\n",
    "a sorted header": "".join(sorted(CLEAN.splitlines(keepends=True))),
    "repeated pairs and headers": CLEAN.replace("\t3", "\t1") + "verb\tnoun\tcount\nEat\tApple\t2e0\n",
    "a full stop": CLEAN.replace("apple", "apple."),
    "a zero": CLEAN + "eat\tpear\t0\n",
    "stray quotes": CLEAN.replace("eat", 'say\t"\t1\neat') + 'write\t"\t1\n',
}


@pytest.mark.parametrize("content", SAME.values(), ids=SAME)
def test_a_file_reads_as_the_clean_one(file, content):
    assert rows(file(content, "counts")) == ROWS


@pytest.mark.parametrize(
    "content",
    [
        "      2 eat apple\n     11 drink tea\n",
        "      2 eat\tapple\n     11 drink\ttea\n",
        "      2 eat,apple\n     11 drink,tea\n      1 verb,noun\n",
        '      2 eat,"apple"\n\n     11 drink,tea\n',
        "eat apple\n" * 2 + "drink tea\n" * 11,
        "verb,noun\n" + "eat,apple\n" * 2 + "drink,tea\n" * 11,
    ],
)
def test_counts_from_uniq_or_from_no_column(file, content):
    assert rows(file(content)) == [("drink", "tea", 11), ("eat", "apple", 2)]


def test_a_pair_that_looks_like_a_header_is_a_pair(file):
    assert ("head", "object", 2) in rows(file("head object 2\neat apple 3\n"))
    assert len(rows(file("eat apple\nhead object\ndrink tea\n"))) == 3


def test_words_are_never_missing_values_or_numbers(file):
    cells = [["verb", "noun"], *[["see", word] for word in ("null", "nan", "None", True, 1000)]]
    assert [noun for _, noun, _ in rows(file(workbook(a=cells)))] == ["1000", "nan", "none", "null", "true"]


def test_one_file_for_each_verb(file):
    path = file("soup 16 70847\napple 3 70847\n", "objects.eat")
    with pytest.raises(InputError, match="--verb-from-filename"):
        rows(path)
    layout = Layout("noun,count,-", verb_from_filename=True)
    assert rows(path, layout=layout) == [("eat", "apple", 3), ("eat", "soup", 16)]
    assert rows(file("soup\t2\n", "eat.tsv"), layout=Layout(verb_from_filename=True)) == [("eat", "soup", 2)]


def test_options_name_the_columns(file):
    path = file("Wort;Treffer;Lemma\napple;3;eat\n")
    assert rows(path, layout=Layout("verb=Lemma,noun=Wort,count=Treffer")) == [("eat", "apple", 3)]
    assert rows(file("apple eat 3\n"), layout=Layout("noun,verb,count")) == [("eat", "apple", 3)]
    book = file(workbook(notes=[["made in May"]], data=[["eat", "apple", 3]]))
    assert rows(book, layout=Layout(sheet="data")) == [("eat", "apple", 3)]


def test_relations(file):
    counts = selpref.read_counts(file("verb,noun,relation\neat,apple,dobj\neat,dog,nsubj\neat,fork,with\n"))
    assert list(counts.pairs) == ["object", "subject", "with"]
    assert rows(file("verb,subject\nbark,dog\n"), "subject") == [("bark", "dog", 1)]
    assert rows(file("subject,verb,object\ndog,eat,bone\n")) == [("eat", "bone", 1)]


@pytest.mark.parametrize(
    ("cells", "counts"),
    [
        (["1e3", "2.5"], [1000, 2.5]),
        (["1,200", "2.5"], [1200, 2.5]),
        (["1,200", "2,5"], [1.2, 2.5]),
        (["1,200", "1,200,000"], [1200, 1_200_000]),
        (["1.200", "1.200.000"], [1200, 1_200_000]),
        (["1\u00a0200", ".5"], [1200, 0.5]),
        (["1.200", "3"], [1.2, 3]),
    ],
)
def test_numbers(file, cells, counts):
    assert [n for *_, n in rows(file("eat\tapple\t{}\neat\tpear\t{}\n".format(*cells)))] == counts


@pytest.mark.parametrize("value", ["-1", "NaN", "inf", "many", "1,200", "1e999", "", "3 times"])
def test_a_bad_count_is_refused_with_file_line_and_value(file, value):
    with pytest.raises(InputError, match=rf"counts.tsv, line 4, the count: '{value}'"):
        rows(file(f"verb\tnoun\tcount\neat\tapple\t3\n\neat\tpear\t{value}\n"))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "is empty"),
        ("\n \n", "is empty"),
        ("verb\tnoun\tcount\n", "no rows"),
        ("eat\tit\t2\neat\tqzx\t1\n", "no usable row(.|\n)*pronoun"),
        ("verb;noun;count\neat;apple;1.200\n", "could be 1.2 or 1200"),
        ("verb,noun,count\neat,pear,2\neat,apple,1,200\n", "line 3: 4 cells"),
        ("eat apple 3\neat ice cream 2\neat pear 1\n", "line 2: 4 cells"),
        ("verb,count\neat,3\ndrink,2\n", "lacks a column of verbs or of nouns"),
        ("verb,noun,hits\neat,apple,3\n", "'hits' holds numbers"),
        ("verb,noun,count,count\neat,apple,3,4\n", "two columns are headed 'count'"),
        ("Verbo,Nome,Totale\neat,apple,3\n", "If this line is a header"),
        ("apple eat 3\nbread bake 1\n", "nouns seem to come before"),
        ('verb,noun,count\neat,"apple,3\neat,pear,1\n', "line 2: a quotation mark"),
        ('verb,noun,count\neat,",3\neat,pear,1\nsay,",1\n', "line 2: a quotation mark"),
        (gzip.compress(CLEAN.encode())[:-9], "damaged or cut off"),
        (b"\x89PNG\0\0\0", "is not text"),
        (b"PK\x03\x04 and no more", "not a spreadsheet"),
        (workbook(a=[["eat", "apple"]], b=[["eat", "pear"]]), "--sheet"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "bytes",
)
def test_a_bad_file_is_refused_with_the_cause(file, content, cause):
    with pytest.raises(InputError, match=cause):
        rows(file(content, "counts"))


def test_a_file_past_the_limit_is_refused(file, monkeypatch):
    monkeypatch.setattr(files, "LARGEST_TABLE", 1_000_000)
    with pytest.raises(InputError, match="over the limit"):
        rows(file(gzip.compress(b"eat\tapple\t1\n" * 500_000), "counts.gz"))


def test_the_report_accounts_for_every_row(file):
    path = file("eat\tapple\t1\neat\tapple\t2\neat\tit\t50\nsee\tit\t5\nsee\tme\t9\neat\tqzx\t1\neat\t\t4\n")
    report = selpref.read_counts(path).report
    assert (report.kept, report.merged, len(report.set_aside)) == (1, 1, 5)
    assert "3 because the noun is a pronoun: 'it' (55), 'me' (9)" in str(report)
    assert sorted(row.line for row in report.set_aside) == [3, 4, 5, 6, 7]


PIECES = [
    "verb",
    "noun",
    "count",
    "eat",
    "apple",
    "3",
    "1,2",
    *'\t\t\n\n,; "#=\r',
    "é",
    "-",
    "triple",
    "relation",
]


@settings(max_examples=400)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_text_is_counted_or_refused(file, text):
    try:
        counts = selpref.read_counts(file(text))
    except InputError:
        return
    assert counts.report.kept > 0
    assert all((pairs.counts.values > 0).all() for pairs in counts.pairs.values())


@pytest.mark.parametrize("suffix", ["gz", "xz", "bz2", "zst"])
def test_a_damaged_archive_is_refused(tmp_path, suffix):
    selpref.count_pairs([(f"verb{i}", "apple") for i in range(999)]).save(
        path := tmp_path / f"c.tsv.{suffix}"
    )
    data = path.read_bytes()
    path.write_bytes(data[:20] + bytes(255 - byte for byte in data[20:200]) + data[200:])
    with pytest.raises(InputError, match="damaged or cut off"):
        rows(path)


def test_a_preposition_column_names_the_relation(file):
    counts = selpref.read_counts(file("verb,preposition,noun,count\neat,with,spoon,9\neat,,soup,2\n"))
    assert {relation: len(pairs) for relation, pairs in counts.pairs.items()} == {"with": 1, "object": 1}


def test_a_folder_of_tables(file, tmp_path):
    file("soup 16 70847\n", "objects.eat")
    file("tea 2 70847\n", "objects.drink")
    layout = Layout("noun,count,-", verb_from_filename=True)
    assert rows(tmp_path, layout=layout) == [("drink", "tea", 2), ("eat", "soup", 16)]


def test_a_line_of_odd_spaces_is_blank(file):
    assert rows(file("eat apple 3\n\u00a0\n\x1f\ndrink tea 2.5\nvisit cafe 1\n", "counts.txt")) == ROWS


def test_an_example_with_a_line_break_can_be_saved_and_read_again(file, tmp_path):
    counts = selpref.read_counts(file('verb,noun,example\neat,apple,"She ate\nan apple."\n', "in.csv"))
    counts.save(tmp_path / "OUT.TSV.GZ")
    assert list(selpref.read_counts(tmp_path / "OUT.TSV.GZ").examples.values()) == [["She ate an apple."]]
    assert gzip.decompress((tmp_path / "OUT.TSV.GZ").read_bytes())


def test_a_corpus_and_a_table_together_merge_only_their_shared_pair(file):
    corpus = file("(S (NP-SBJ (NNS Girls)) (VP (VBD ate) (NP (NNS apples))))\n", "corpus.mrg")
    assert selpref.read_counts([corpus, file("eat\tapple\t1\nread\tbook\t2\n")]).report.merged == 1
