"""The commands that decide where a prepositional phrase belongs, and that measure how well."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer
from typer import Argument, BadParameter, Option

import selpref
from selpref.attachment.choices import AttachMethod, Phrases
from selpref.cli import evaluate
from selpref.cli import options as o
from selpref.cli.opening import counts_in
from selpref.cli.output import columns_of, show
from selpref.cli.pairs import Asked
from selpref_loaders.progress import log

app = typer.Typer()

MethodChoice = Annotated[
    AttachMethod,
    Option(
        "--method",
        case_sensitive=False,
        help="classes, which also weighs the preposition's object; or hindle-rooth or ratio, which do not.",
    ),
]
Training = Annotated[
    str | None,
    Option(
        "--train", metavar="FILE", help="Also learn from these labelled quadruples. What is learned is kept."
    ),
]
PhrasesChoice = Annotated[
    Phrases | None,
    Option(case_sensitive=False, help="Whose counts answer. [default: the model's own, or else the bundled]"),
]
Columns = Annotated[
    str | None,
    Option(
        metavar="ROLES",
        help="Name the columns, by position (-,verb,noun,preposition,object,label) or by heading (noun=N1).",
    ),
]
TrainingSheet = Annotated[str | None, Option(metavar="NAME", help="--sheet, for the --train file.")]
TrainingColumns = Annotated[str | None, Option(metavar="ROLES", help="The same, for the file of --train.")]

_CLASS_COLUMNS = "class_", "verb_class_count", "noun_class_count"


@app.command()
def attach(
    words: Annotated[
        list[str] | None, Argument(metavar="VERB NOUN PREP [NOUN2]", help="Such as: eat cake with spoon")
    ] = None,
    quads: Annotated[
        str | None, Option(metavar="FILE", help="A table of such words, or - for standard input.")
    ] = None,
    method: MethodChoice = AttachMethod.CLASSES,
    train: Training = None,
    phrases: PhrasesChoice = None,
    exact: o.Exact = False,
    columns: Columns = None,
    train_columns: TrainingColumns = None,
    train_sheet: TrainingSheet = None,
    sheet: o.Sheet = None,
    format: o.OutputFormat = None,
    model: o.ModelName = None,
    counts: o.CountsFiles = None,
) -> None:
    """Say whether a phrase belongs to the verb or to the noun."""
    if bool(words) == bool(quads) or (words and len(words) not in (3, 4)):
        raise BadParameter(
            "Give three or four words, as in `eat 'ice cream' with spoon`, or else --quads FILE."
        )
    if train and method is not AttachMethod.CLASSES:
        raise BadParameter(f"--method {method} learns nothing from labels. Leave out --train or --method.")
    table = selpref.read_quads(quads, selpref.Layout(columns, sheet=sheet)) if quads else None
    with _attacher(model, counts, phrases, train, train_columns, train_sheet) as attacher:
        if table:
            answers = attacher.attach_quads(table.quads, method=method, exact=exact)
        else:
            answers = [attacher.attach(*words or [], method=method, exact=exact)]
    unused = [*_CLASS_COLUMNS * (method is not AttachMethod.CLASSES), *["clues"] * (not train)]
    found = columns_of(selpref.Attachment, answers, without=unused)
    title = f"Attachment by {method}{', with labels' * bool(train)} ({answers[0].phrases} phrases)"
    if table:
        asked = Asked([(answer.verb, answer.noun) for answer in answers], True, table.other_columns)
        show(asked.joined(found), format, title, in_title=["phrases"])
        if unanswered := sum(answer.attachment is None for answer in answers):
            log.warning(
                "%s of %s phrases have no answer: see their notes.", f"{unanswered:,}", f"{len(answers):,}"
            )
    else:
        show(found, format, title, in_title=["phrases"])


@evaluate.app.command()
def attachment(
    gold: Annotated[
        str, Argument(metavar="GOLD", help="A table of verb, noun, preposition, object and V or N.")
    ],
    method: Annotated[
        AttachMethod, Option(case_sensitive=False, help="The method to follow as the threshold rises.")
    ] = AttachMethod.CLASSES,
    train: Training = None,
    phrases: PhrasesChoice = None,
    exact: o.Exact = False,
    seed: evaluate.Seed = 0,
    columns: Columns = None,
    train_columns: TrainingColumns = None,
    train_sheet: TrainingSheet = None,
    sheet: o.Sheet = None,
    format: o.OutputFormat = None,
    model: o.ModelName = None,
    counts: o.CountsFiles = None,
) -> None:
    """Score attachments against right answers.

    A row with a threshold covers the phrases whose score is at least that far from 0.
    A phrase with no answer goes to the noun.
    """
    right = selpref.read_quads(gold, selpref.Layout(columns, sheet=sheet)).labelled()
    with _attacher(model, counts, phrases, train, train_columns, train_sheet) as attacher:
        rows = selpref.evaluate_attachment(attacher, right, method=method, exact=exact, seed=seed)
    evaluate.show_figures(rows, format, "Attachment in per cent", in_title=())


@contextmanager
def _attacher(
    model: str | None,
    files: list[str] | None,
    phrases: Phrases | None,
    train: str | None,
    columns: str | None,
    sheet: str | None,
) -> Iterator[selpref.Attacher]:
    """Phrases belong to no relation, so the options that choose one do not apply."""
    if files and model:
        raise BadParameter("Give --model or --counts, not both.")
    try:
        training = (
            selpref.read_quads(train, selpref.Layout(columns, sheet=sheet)).labelled() if train else None
        )
    except selpref.InputError as error:
        raise selpref.InputError(re.sub("--(?=columns|sheet)", "--train-", str(error))) from error
    if files:
        yield selpref.Attacher(counts_in(files), phrases=phrases, training=training)
    else:
        with selpref.connect() as database:
            yield selpref.Attacher(database.model(model, None), phrases=phrases, training=training)
