"""The commands that read users' corpora and tables."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import selpref
from selpref.cli import options as o
from selpref.cli.opening import can_ask, claim
from selpref.cli.output import check_outputs, deliver
from selpref_loaders.files import BUNDLED
from selpref_loaders.parsing import DEFAULT_PIPELINE, MOST_EXAMPLES, CorpusFormat
from selpref_loaders.progress import log

app = typer.Typer()

CorpusFormatChoice = Annotated[
    CorpusFormat | None,
    Option("--corpus-format", case_sensitive=False, help="[default: find out for each file]"),
]
Pipeline = Annotated[str, Option(metavar="NAME", help="The spaCy pipeline that parses plain text.")]
PaperPattern = Annotated[
    bool, Option("--paper-pattern", help="Take a treebank's objects by the paper's own tree pattern.")
]
Examples = Annotated[
    int, Option(min=0, max=MOST_EXAMPLES, metavar="N", help="Keep this many sentences for each pair.")
]
Workers = Annotated[
    int | None, Option(min=1, metavar="N", help="Processes that parse. [default: one a core]")
]
Scheduler = Annotated[str | None, Option(metavar="ADDRESS", help="A Dask scheduler, to parse on a cluster.")]
SetAsideFile = Annotated[
    Path | None, Option("--set-aside", metavar="FILE", help="Write every row that was left out, and why.")
]


@app.command()
def extract(
    files: Annotated[
        list[str],
        Argument(metavar="FILE...", help="Treebanks, CoNLL-U, text or folders; - is standard input."),
    ],
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="FILE", help="Such as counts.tsv.gz. [default: stdout]")
    ] = None,
    relation: Annotated[
        list[str] | None,
        Option(
            "--relation", "-r", metavar="NAME", help="Write only this relation; may repeat. [default: all]"
        ),
    ] = None,
    corpus_format: CorpusFormatChoice = None,
    pipeline: Pipeline = DEFAULT_PIPELINE,
    paper_pattern: PaperPattern = False,
    examples: Examples = 0,
    workers: Workers = None,
    scheduler: Scheduler = None,
    set_aside: SetAsideFile = None,
    format: o.OutputFormat = None,
) -> None:
    """Count the verbs' arguments in a corpus."""
    check_outputs(files, output, set_aside, reads_tables=False)
    counts = selpref.extract(
        files, selpref.Parsing(corpus_format, pipeline, paper_pattern, examples, workers, scheduler)
    )
    report(counts.report, set_aside)
    deliver(counts.columns(relation), output, format)


@app.command()
def load(
    files: Annotated[
        list[str], Argument(metavar="FILE...", help="Counts tables or corpora; - is standard input.")
    ],
    model: Annotated[str, Option("--model", "-m", metavar="NAME", help="The model's name.")] = "default",
    levels: o.Levels = None,
    replace: Annotated[bool, Option("--replace", help="Replace the model if it exists.")] = False,
    add: Annotated[bool, Option("--add", help="Add to the model's counts, and refit it.")] = False,
    relation: Annotated[
        str | None,
        Option("--relation", "-r", metavar="NAME", help="For rows that name none. [default: object]"),
    ] = None,
    inflected: Annotated[
        bool | None,
        Option("--inflected/--exact", help="The words are running words, or lemmas. [default: find out]"),
    ] = None,
    columns: o.Columns = None,
    verb_from_filename: Annotated[
        bool, Option("--verb-from-filename", help="Each file is one verb's, as in objects.eat or eat.tsv.")
    ] = False,
    sheet: o.Sheet = None,
    corpus_format: CorpusFormatChoice = None,
    pipeline: Pipeline = DEFAULT_PIPELINE,
    paper_pattern: PaperPattern = False,
    examples: Examples = 0,
    workers: Workers = None,
    scheduler: Scheduler = None,
    set_aside: SetAsideFile = None,
    allow_shared: o.AllowShared = False,
) -> None:
    """Load counts or a corpus into Neo4j, and fit a model."""
    if replace and add:
        raise typer.BadParameter("Give --replace or --add, not both.")
    check_outputs(files, set_aside, reads_tables=True)
    layout = selpref.Layout(columns, verb_from_filename, sheet)
    parsing = selpref.Parsing(corpus_format, pipeline, paper_pattern, examples, workers, scheduler)
    for file in files:
        if file != "-" and not file.startswith(BUNDLED) and not Path(file).exists():
            raise selpref.InputError(f"Cannot read {file}: No such file or directory.")
    with selpref.connect() as database:  # what can refuse the load comes before a long parse
        claim(database, allow_shared)
        if not (replace or add) and can_ask() and model in database:
            replace = _ask_to_replace(model)
            add = not replace
        database.check_name(model, overwrite=replace or add)
        counts = selpref.read_counts(
            files, relation=relation, layout=layout, inflected=inflected, parsing=parsing
        )
        report(counts.report, set_aside)
        database.load(counts, model, levels=levels, replace=replace, add=add)
        loaded = [row for row in database.models() if row.model == model]
    log.info("Loaded the model %r: %s.", model, _summary(loaded))


def report(account: selpref.Report, set_aside: Path | None) -> None:
    from selpref_loaders.report import SetAside

    log.info("%s", account)
    if set_aside:
        deliver(
            {name: [row[i] for row in account.set_aside] for i, name in enumerate(SetAside._fields)},
            set_aside,
        )
    elif account.set_aside:
        log.info("--set-aside FILE lists them all.")


def _ask_to_replace(model: str) -> bool:
    question = f"The model {model!r} exists. Type replace or add; anything else leaves it as it is"
    answer = typer.prompt(question, default="", show_default=False, err=True).strip().lower()
    if answer not in ("replace", "add"):
        raise typer.Abort
    return bool(answer == "replace")


def _summary(relations: list[selpref.ModelSummary]) -> str:
    parts = [f"{row.relation}, {row.count:,.10g} pairs with {row.verbs:,} verbs" for row in relations[:3]]
    return "; ".join(parts + [f"and {len(relations) - 3} more relations"] * (len(relations) > 3))
