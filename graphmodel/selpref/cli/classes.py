"""The commands that show a verb's classes: sketched, ranked, cut, or drawn."""

from __future__ import annotations

import re
import shutil
from pathlib import Path
from typing import Annotated

import typer

import selpref
from selpref.choices import Method
from selpref.cli import options as o
from selpref.cli.opening import Source, with_source
from selpref.cli.output import columns_of, for_people, show
from selpref_loaders.progress import log

app = typer.Typer()


@app.command()
@with_source
def sketch(
    source: Source, verb: o.Verb, top: o.Top = 6, exact: o.Exact = False, format: o.OutputFormat = None
) -> None:
    """Sum a verb up in a few classes, with their typical nouns."""
    source.usual_relation = None
    show_sketches(
        selpref.sketch(source.model, verb, relation=source.relation, top=top, exact=exact), source, format
    )


def show_sketches(sketches: list[selpref.Sketch], source: Source, format: o.Format | None) -> None:
    """A table for each relation for people, and one for them all for programs."""
    if for_people(format):
        for found in sketches:
            _print_sketch(found, source.model.name)
            print(end="" if found is sketches[-1] else "\n")
        return
    owners = [found for found in sketches for _ in found.classes]
    columns = columns_of(selpref.SketchClass, [line for found in sketches for line in found.classes])
    columns["nouns"] = [", ".join(nouns) for nouns in columns["nouns"]]
    show({"verb": [s.verb for s in owners], "relation": [s.relation for s in owners], **columns}, format)
    for found in sketches:
        if found.note:
            nouns = "" if found.classes else f" Its nouns include {', '.join(found.others)}."
            log.info("%s (%s): %s.%s", found.verb, found.relation, found.note, nouns)


def _print_sketch(found: selpref.Sketch, model: str) -> None:
    rows: list[tuple[str, float | None, float | None, float, list[str]]] = [
        (line.class_, line.share, line.lift, line.count, line.nouns) for line in found.classes
    ]
    if found.others:
        share, count = sum(line.share for line in found.classes), sum(line.count for line in found.classes)
        rows.append(("(others)" if rows else "(none)", 1.0 - share, None, found.count - count, found.others))
    names, shares, lifts, counts, nouns = zip(*rows, strict=True)
    columns = {
        "class": list(names),
        "share": list(shares),
        "lift": list(lifts),
        "count": [float(round(count)) if count >= 1 else count for count in counts],
        "nouns": [", ".join(words) for words in nouns],
        "note": [found.note] * len(rows),
    }
    title = f"A sketch of {found.verb}, count {found.count:,.10g} ({found.relation}, in {model})"
    show(columns, o.Format.TABLE, title)


@app.command()
@with_source
def classes(
    source: Source,
    verb: o.Verb,
    top: o.Top = 10,
    bottom: o.Bottom = False,
    cut: Annotated[bool, typer.Option("--cut", help="Li & Abe's tree cut, by probability.")] = False,
    tree: Annotated[bool, typer.Option("--tree", help="The tree that `plot` draws, as text.")] = False,
    exact: o.Exact = False,
    format: o.OutputFormat = None,
) -> None:
    """Rank a verb's classes by their association A(v,c)."""
    if tree and (cut or bottom):
        raise typer.BadParameter("--tree goes with neither --cut nor --bottom.")
    if tree:
        _show_tree(selpref.plot(source.model, verb, top=top, exact=exact), format)
    elif cut:
        _show_cut(selpref.tree_cut(source.model, verb, exact=exact), source, top, bottom, format)
    else:
        rows = source.model.classes(verb, top=top, bottom=bottom, exact=exact)
        title = source.title(f"What {rows[0].verb} prefers {'least' if bottom else 'most'}")
        show(columns_of(selpref.ClassPreference, rows), format, title, in_title=["verb"])


@app.command()
@with_source
def plot(
    source: Source,
    verb: o.Verb,
    other_verb: Annotated[
        str | None, typer.Argument(metavar="[VERB2]", help="A verb to draw beside it.")
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            help="A .svg, .png, .pdf or .dot file, or - for SVG on standard output. [default: VERB.svg]",
        ),
    ] = None,
    noun: Annotated[
        str | None, typer.Option("--noun", metavar="NOUN", help="Draw this noun's senses instead.")
    ] = None,
    against: Annotated[
        str | None,
        typer.Option(metavar="MODEL", help="Draw the verb in this model or counts file beside it."),
    ] = None,
    top: Annotated[int, typer.Option(min=0, metavar="N", help="At most this many classes or senses.")] = 10,
    method: o.MethodChoice = Method.SMOOTHED,
    exact: o.Exact = False,
) -> None:
    """Draw a verb's preferred classes, or a noun's senses."""
    from selpref.pictures.picture import format_of

    if output is None:
        words = "-".join(filter(None, (verb, other_verb, noun)))
        output = Path(re.sub(r"[^\w-]+", "_", words.lower()) + ".svg")
        if output.exists():
            raise typer.BadParameter(f"{output} exists. Name a file with -o, which replaces it.")
    if str(output) != "-":
        format_of(output)
    model, other = source.model, source.other(against) if against else None
    picture = selpref.plot(
        model, verb, other_verb, against=other, noun=noun, top=top, method=method, exact=exact
    )
    if str(output) == "-":
        print(picture.render("svg").decode(), end="")
    else:
        picture.save(output)
        log.info("Wrote %s.", output)


def _show_cut(cut: selpref.TreeCut, source: Source, top: int, bottom: bool, format: o.Format | None) -> None:
    rows = (cut.classes[::-1] if bottom else cut.classes)[: top or None]
    columns = columns_of(selpref.CutClass, rows)
    if for_people(format):
        columns["class"] = [row.class_ if row.whole else f"{row.class_} (itself)" for row in rows]
    title = source.title(f"The tree cut of {rows[0].verb}, {cut.length:,.1f} bits")
    show(columns, format, title, in_title=["verb", "whole", "members"])
    if len(rows) < len(cut.classes):
        log.info("%s of the cut's %s classes. Use --top 0 for all.", len(rows), f"{len(cut.classes):,}")


def _show_tree(picture: selpref.Picture, format: o.Format | None) -> None:
    from selpref.pictures.outline import fitting

    outline = picture.outline
    branches = outline.branches
    columns: dict[str, list[object]] = {
        "class": [branch.class_ for branch in branches],
        "association": [branch.values[0] for branch in branches],
        "nouns": [", ".join(branch.nouns[0]) for branch in branches],
    }
    if for_people(format):
        lines = outline.indented()
        room = shutil.get_terminal_size().columns - max(map(len, lines)) - len("  association  ")
        columns["class"] = [*lines]
        columns["nouns"] = [fitting(b.nouns[0], room) for b in branches]  # never two lines
    else:
        columns["parent"] = [None if b.parent is None else branches[b.parent].class_ for b in branches]
        columns["folded"] = [branch.folded for branch in branches]
    show(columns, format, f"{outline.title} ({outline.series[0]})")
    for note in outline.notes:
        log.info("%s", note)
