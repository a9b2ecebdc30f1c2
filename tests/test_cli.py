"""The commands, as a user or a script meets them."""

import csv
import gzip
import io
import json
import subprocess
import sys

import pytest
import typer

from selpref.cli import COMMANDS, app_for
from support import SELPREF, ask

COUNTS = "verb\tnoun\tcount\neat\tapple\t3\neat\tbread\t2.5\ndrink\twine\t4\nread\tbook\t5\neat\tit\t9\n"


@pytest.fixture
def counts(file):
    return file(COUNTS)


@pytest.fixture
def loaded(cli, on_server, counts, name):
    assert cli("load", counts, "--model", name).code == 0
    return name


@pytest.mark.usefixtures("on_server")
def test_the_demo_then_an_unseen_pair(cli):
    first = cli("demo", "--replace")
    assert (first.code, "Loading" in first.err, "port.n.02" in first.out) == (0, True, True)
    assert "beverage.n.01" in first.out
    assert cli("demo") == (0, first.out, "")
    [row] = cli("score", "eat", "rambutan").rows
    assert (row["count"], row["sense"]) == ("0", "rambutan.n.02")
    assert float(row["association"]) > 0
    assert "in demo" in cli("classes", "eat", "--format", "table").out


@pytest.mark.parametrize(
    "command",
    [["score", "ate", "pears"], ["senses", "drink", "port"], ["classes", "eat", "--bottom"], ["verbs"]],
)
def test_both_engines_print_the_same_table(cli, loaded, counts, command):
    stored = cli(*command, "--model", loaded, "--format", "table")
    memory = cli(*command, "--counts", counts, "--format", "table")
    assert (stored.code, memory.code) == (0, 0)
    assert stored.out.partition(")\n")[2] == memory.out.partition(")\n")[2] != ""


def test_a_batch_keeps_its_rows_their_order_and_other_columns(cli, counts, file):
    pairs = file(
        "item,Verb,Noun,note\n007,ate,apples,x\n2,eat,qzxq,\n3,fly,kite,\n007,ate,apples,y\n", "p.csv"
    )
    run = cli("score", "--pairs", pairs, "--counts", counts)
    assert run.code == 0
    assert [(r["item"], r["input_note"], r["verb"], r["noun"], r["count"]) for r in run.rows] == [
        ("007", "x", "eat", "apple", "3"),
        ("2", "", "eat", "qzxq", ""),
        ("3", "", "fly", "kite", ""),
        ("007", "y", "eat", "apple", "3"),
    ]
    assert [row["association"] for row in run.rows[1:3]] == ["", ""]
    assert "the verb 'fly' is not in this model" in run.rows[2]["note"]
    assert "2 of 4 pairs" in run.err
    senses = cli("senses", "--pairs", pairs, "--counts", counts).rows
    assert [row["item"] for row in senses] == ["007", "007", "2", "3", "007", "007"]


def test_formats_carry_full_precision(cli, counts):
    command = ["score", "eat", "apple", "--counts", counts, "--format"]
    [as_json] = json.loads(cli(*command, "json").out)
    [as_csv] = csv.DictReader(io.StringIO(cli(*command, "csv").out))
    [as_tsv] = cli(*command, "tsv").rows
    assert as_csv == as_tsv
    assert float(as_tsv["association"]) == as_json["association"]
    assert len(as_tsv["association"]) > 15
    assert (as_json["count"], as_json["verb_count"], as_json["noun_count"]) == (3, 5.5, 3)


def test_users_text_stays_text(cli, counts, file):
    command = [
        "score",
        "--pairs",
        file("verb,noun,tag,z\neat,apple,=1+1,-2\neat,pear,[b]\x1b[2J,1\n", "p.csv"),
    ]
    rows = list(csv.DictReader(io.StringIO(cli(*command, "--counts", counts, "--format", "csv").out)))
    assert (rows[0]["tag"], rows[0]["z"]) == ("'=1+1", "-2")
    assert "[b] [2J" in cli(*command, "--counts", counts, "--format", "table").out


def test_standard_input_and_no_server(counts):
    command = [*SELPREF, "score", "--pairs", "-", "--counts", counts]
    run = subprocess.run(command, input="eat apple\ndrink wine\n", capture_output=True, text=True, check=True)
    assert [line.split("\t")[:3] for line in run.stdout.splitlines()[1:]] == [
        ["eat", "apple", "3"],
        ["drink", "wine", "4"],
    ]
    assert "Neo4j" not in run.stderr


def test_each_command_is_found_in_its_module(cli):
    listed = {command for commands in COMMANDS.values() for command in commands}
    assert set(typer.main.get_command(app_for(None)).commands) == listed
    assert {cli(command, "--help").code for command in listed} == {0}
    assert "attachment" in cli("evaluate", "--help").out


def test_help_imports_nothing_heavy():
    heavy = "{'numpy', 'neo4j', 'nltk', 'scipy', 'networkx'}"
    code = f"import sys, selpref.cli; selpref.cli.app_for(None); print(*{heavy} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout.strip() == b""


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        (["score", "eat", "aple"], 1, "near spellings: apple"),
        (["score", "eat", "apple", "aple"], 1, "1 of 2 pairs"),
        (["classes", "eet"], 1, "near spellings: eat"),
        (["verbs", "--relation", "subject", "--counts", "missing.tsv"], 1, "Cannot read missing.tsv"),
        (["score", "eat"], 2, "Give a VERB and a NOUN"),
        (["verbs", "--levels", "-1"], 2, "whole number"),
        (["verbs", "--top", "-1"], 2, "--top"),
        (["verbs", "--model", "demo"], 2, "not both"),
    ],
)
def test_mistakes_get_a_message_and_an_exit_code(cli, counts, arguments, code, message):
    run = cli(*arguments, "--counts", counts)
    assert run.code == code
    assert message in run.err


@pytest.mark.usefixtures("on_server")
def test_load_accounts_for_its_rows(cli, counts, name, tmp_path):
    run = cli("load", counts, "--model", name, "--set-aside", tmp_path / "aside.tsv")
    assert run.out == ""
    assert "4 rows kept, 0 merged, 1 set aside" in run.err
    [row] = csv.DictReader((tmp_path / "aside.tsv").read_text().splitlines(), delimiter="\t")
    assert (row["noun"], row["line"], row["reason"]) == ("it", "6", "the noun is a pronoun")
    assert cli("load", counts, "--set-aside", counts).code == 2


def test_a_model_stays_unless_the_user_says_otherwise(cli, loaded, counts, file):
    assert "--replace or --add" in cli("load", counts, "--model", loaded).err
    assert cli("load", file("", "empty.tsv"), "--model", loaded, "--replace").code == 1
    assert cli("load", counts, file("eat\tpear\t-1\n", "bad.tsv"), "--model", loaded, "--add").code == 1
    assert cli("drop", loaded).code == 2
    assert cli("score", "eat", "apple", "--model", loaded).rows[0]["count"] == "3"
    assert cli("drop", loaded, "--yes").code == 0
    assert loaded not in cli("models").out


@pytest.mark.parametrize(("answer", "code", "count"), [("add", 0, "6"), ("replace", 0, "3"), ("", 1, "3")])
def test_the_prompt_for_a_model_that_exists(cli, loaded, counts, monkeypatch, answer, code, count):
    keyboard = io.StringIO(answer + "\n")
    keyboard.isatty = lambda: True
    monkeypatch.setattr(sys, "stdin", keyboard)
    assert cli("load", counts, "--model", loaded).code == code
    assert cli("score", "eat", "apple", "--model", loaded).rows[0]["count"] == count


@pytest.mark.usefixtures("on_server")
def test_export_gives_back_all_that_was_loaded(cli, file, name, tmp_path):
    table = (
        "verb\tnoun\tcount\trelation\tsubject\texample\n"
        'eat\tapple\t0.5\tobject\t\t"""Eat an apple."" ¶ She ate one apple."\n'
        "eat\tdog\t2\tsubject\t\t\n"
        "eat\tbone\t2\ttriple\tdog\t\n"
        "eat\t\t7\tverb_total\t\t\n"
    )
    cli("load", file(table), "--model", name)
    assert cli("export", "--model", name).out == table
    cli("export", "--model", name, "-o", tmp_path / "out.csv.gz")
    assert gzip.decompress((tmp_path / "out.csv.gz").read_bytes()).startswith(b"verb,noun,count")
    cli("load", tmp_path / "out.csv.gz", "--model", name, "--add")
    assert [row["count"] for row in cli("export", "--model", name).rows] == ["1", "4", "4", "14"]


def test_export_scores(cli, loaded):
    rows = cli("export", "--scores", "--model", loaded).rows
    assert [row["noun"] for row in rows] == ["wine", "apple", "bread", "book"]
    assert rows[1]["class"] == cli("score", "eat", "apple", "--model", loaded).rows[0]["class"]


def test_check_exits_with_1_on_a_difference(cli, database, loaded):
    assert cli("check", "--model", loaded).code == 0
    ask(database, "MATCH (:Model {name: $name})-->()-->(v {lemma: 'eat'}) SET v.strength = 1.0", name=loaded)
    run = cli("check", "--model", loaded)
    assert run.code == 1
    assert "differ on S(v), at eat: Neo4j has 1," in run.err


@pytest.mark.parametrize(
    ("uri", "message"), [("bolt://127.0.0.1:1", "Cannot reach"), ("localhost", "should look like")]
)
def test_a_server_that_does_not_answer(cli, monkeypatch, uri, message):
    monkeypatch.setenv("NEO4J_URI", uri)
    run = cli("models")
    assert run.code == 1
    assert message in run.err


TREES = "(S (NP-SBJ (NNS Girls)) (VP (VBD ate) (NP (NNS apples))))\n(S (VP (VB Read) (NP (NNS books))))\n"


@pytest.mark.usefixtures("on_server")
def test_a_corpus_loads_as_its_extracted_counts_do(cli, file, name, tmp_path):
    corpus = file(TREES, "corpus.txt")
    assert cli("extract", corpus, "-o", tmp_path / "counts.tsv", "--examples", 1).code == 0
    assert cli("load", corpus, "--model", name, "--examples", 1).code == 0
    assert cli("export", "--model", name).out == (tmp_path / "counts.tsv").read_text()
    assert cli("score", "eat", "girl", "--model", name, "--relation", "subject").rows[0]["count"] == "1"


def test_extract_overwrites_no_input_and_writes_no_empty_table(cli, file, tmp_path):
    corpus, table = file(TREES, "a.mrg"), tmp_path / "counts.tsv"
    assert cli("extract", tmp_path, "-o", corpus).code == 2
    assert cli("extract", corpus, "-o", table, "--set-aside", table).code == 2
    assert "no relation objcet" in cli("extract", corpus, "-o", table, "--relation", "objcet").err
    assert (corpus.read_text(), table.exists()) == (TREES, False)
    file(b"\x00\xff", "b.mrg")
    assert "b.mrg is not text" in cli("extract", tmp_path, "-o", table).err
    assert cli("extract", tmp_path, "-o", table).code == 0


@pytest.mark.usefixtures("on_server")
def test_a_background_file_is_fitted_at_the_models_levels(cli, counts, name):
    cli("load", counts, "--model", name, "--levels", 1)
    alone, against = (cli("verbs", "--model", name, *more).rows for more in ([], ["--background", counts]))
    assert [float(row["strength"]) for row in against] == pytest.approx(
        [float(row["strength"]) for row in alone]
    )


def test_load_overwrites_no_table_in_a_folder_that_it_reads(cli, counts, tmp_path):
    assert cli("load", tmp_path, "--set-aside", counts).code == 2
    assert counts.read_text() == COUNTS


def test_a_message_names_an_option_that_the_command_has(cli, file):
    swapped = cli("classes", "eat", "--counts", file("apple eat 3\nbread eat 2\npiano write 1\n"))
    assert "--columns noun,verb,count" in swapped.err
    assert "belongs to `selpref load`" in swapped.err
    training = file("ate cake spoon V\n", "train.txt")
    assert "--train-columns" in cli("attach", "ate", "cake", "with", "--train", training).err


def test_a_model_with_no_objects_is_sketched(cli, file):
    counts = file("verb\tsubject\tcount\nbark\tdog\t9\nfly\tbird\t9\n")
    assert "(subject, in" in cli("sketch", "bark", "--counts", counts, "--format", "table").out


def test_a_cell_wider_than_the_terminal_is_wrapped_whole(cli, file, monkeypatch):
    monkeypatch.setenv("COLUMNS", "60")
    words = [f"word{i}" for i in range(30)]
    pairs = file(f"verb\tnoun\tsentence\neat\tpineapple\t{' '.join(words)}\n", "pairs.tsv")
    run = cli("score", "--pairs", pairs, "--counts", file("eat apple 3\nread book 5\n"), "--format", "table")
    assert "…" not in run.out
    assert {*words, "pineapple"} <= set(run.out.split())
    assert max(map(len, run.out.splitlines())) <= 60
