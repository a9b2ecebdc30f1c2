"""Time every command in both engines, through the CLI and from Python, on tables of several sizes.

usage: python bench/scale.py COUNTS.tsv.gz... [--enlarge COUNTS.tsv.gz]

The table to --enlarge is timed at ten times its size: each copy has its own verbs, and a third of
its nouns swapped for others. A question's time is of a second run, once the model has kept what it
derives. With --counts every command fits the table anew.
"""

import argparse
import random
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

import selpref
from harness import SELPREF, random_pairs, run, scratch_server, write_pairs

QUESTIONS: dict[str, Callable[[selpref.Model], object]] = {
    "score have time": lambda model: model.score("have", "time"),
    "senses have time": lambda model: model.senses("have", "time"),
    "classes have": lambda model: model.classes("have"),
    "classes have --cut": lambda model: selpref.tree_cut(model, "have"),
    "verbs": lambda model: model.verbs(top=20),
    "verbs --for time": lambda model: selpref.verbs_for(model, "time"),
    "sketch have": lambda model: selpref.sketch(model, "have"),
    "plot have -o -": lambda model: selpref.plot(model, "have").render("svg"),
    "explain have time": lambda model: selpref.explain(model, "have", "time"),
    "guess have eat": lambda model: selpref.guess(model, ["have", "eat"]),
    "nouns have": lambda model: selpref.nouns(model, "have"),
    "compare have make": lambda model: selpref.compare(model, "have", "make"),
    "attach have time for lunch": lambda model: selpref.Attacher(model).attach(
        "have", "time", "for", "lunch"
    ),
}
EVALUATIONS: dict[str, Callable[[selpref.Model, Path], object]] = {
    "evaluate senses SENSES": lambda model, folder: selpref.evaluate_senses(model, folder / "SENSES"),
    "evaluate figure1 SENSES": lambda model, folder: selpref.figure1(model, folder / "SENSES"),
    "evaluate plausibility RATINGS": lambda model, folder: selpref.evaluate_plausibility(
        model, folder / "RATINGS"
    ),
    "evaluate objectless DROPS": lambda model, folder: selpref.evaluate_objectless(model, folder / "DROPS"),
    "evaluate attachment QUADS": lambda model, folder: selpref.evaluate_attachment(
        selpref.Attacher(model), folder / "QUADS"
    ),
    "evaluate figure2": lambda model, folder: selpref.figure2(model),
    "evaluate pseudo": lambda model, folder: selpref.evaluate_pseudo(model),
}
STORED: dict[str, Callable[[selpref.Database, str], object]] = {
    "query why --verb have --noun time": lambda database, name: selpref.all_queries()["why"].run(
        database, model=name, verb="have", noun="time"
    ),
    "export": lambda database, name: database.counts(name).columns(),
    "check": lambda database, name: database.check(name),
}


def enlarge(table: Path, times: int, path: Path) -> None:
    counts, chance = selpref.read_counts(table), random.Random(0)
    rows, lemmas = list(counts.pairs["object"].rows(counts.lexicon.nouns)), counts.lexicon.nouns.words.lemmas
    with path.open("w") as file:
        file.write("verb\tnoun\tcount\n")
        for copy in range(times):
            for verb, noun, count in rows:
                swapped = chance.choice(lemmas) if copy and chance.random() < 1 / 3 else noun
                file.write(f"{verb}{copy or ''}\t{swapped}\t{count:g}\n")


def write_gold(pairs: list[tuple[str, str]], folder: Path) -> None:
    """Files of the right shape for the evaluations. Their answers are made up, and serve only for timing."""
    verbs = dict.fromkeys(verb for verb, _ in pairs)
    for name, rows in {
        "SENSES": ["verb\tnoun\tsenses", *(f"{verb}\t{noun}\t1" for verb, noun in pairs)],
        "RATINGS": ["verb\tnoun\trating", *(f"{verb}\t{noun}\t{len(noun)}" for verb, noun in pairs)],
        "DROPS": [f"{verb}\t{len(verb)}" for verb in verbs],
        "QUADS": [f"{verb}\t{noun}\twith\tspoon\tV" for verb, noun in pairs],
    }.items():
        (folder / name).write_text("\n".join(rows))


def seconds(call: Callable[..., object], *arguments: object) -> float:
    start = time.perf_counter()
    call(*arguments)
    return time.perf_counter() - start


def row(command: str, *figures: float) -> None:
    print(f"| `{command}` | {' | '.join(f'{figure:.2f}' for figure in figures)} |", flush=True)


def measure(table: Path, server: selpref.LocalServer, folder: Path) -> None:
    name = table.name
    load = run([*SELPREF, "load", table, "--model", name])
    java = psutil.Process(server.state.pid).memory_info().rss / 2**20
    first = run([*SELPREF, "score", "have", "time", "--model", name])
    print(f"\n{name}: {load.stderr.splitlines()[1]} The server has {java:.0f} MiB.\n")
    print("| Command | CLI, Neo4j | MiB | Python, Neo4j | CLI, `--counts` | MiB | Python, memory |")
    print("|---" + "|--:" * 6 + "|")
    row("the first score", *first[:2])

    write_pairs(pairs := random_pairs(table, 10_000), folder / "FILE")
    write_gold(pairs[:1000], folder)
    batches: dict[str, Callable[[selpref.Model], object]] = {
        "score --pairs FILE": lambda model: model.score_pairs(pairs),
        "senses --pairs FILE": lambda model: model.senses_of_pairs(pairs),
        **{command: partial(work, folder=folder) for command, work in EVALUATIONS.items()},
    }
    with selpref.connect() as database:
        fitted = selpref.fit(table)
        for command, question in (QUESTIONS | batches).items():
            runs = range(2 if command in QUESTIONS else 1)
            stored = min(seconds(question, database.model(name)) for _ in runs)  # opened anew
            memory = min(seconds(question, fitted) for _ in runs)
            words = [folder / word if word.isupper() else word for word in command.split()]
            cli, counts = run([*SELPREF, *words, "--model", name]), run([*SELPREF, *words, "--counts", table])
            row(command, *cli[:2], stored, *counts[:2], memory)
        for command, work in STORED.items():
            row(
                command,
                *run([*SELPREF, *command.split(), "--model", name])[:2],
                seconds(work, database, name),
            )
        row("models", *run([*SELPREF, "models"])[:2], seconds(database.models))
        drop = run([*SELPREF, "drop", name, "--yes"])
        row("load", *load[:2], seconds(database.load, table, name))
        row("drop", *drop[:2], seconds(database.drop, name))


def main(tables: list[Path], enlarged: Path | None) -> None:
    with scratch_server() as server, TemporaryDirectory() as folder:
        with selpref.connect() as database:
            database.load(selpref.count_pairs([("eat", "apple")]), "set-up")
        for table in tables:
            measure(table, server, Path(folder))
        if enlarged:
            enlarge(enlarged, 10, large := Path(folder, "ten-times.tsv"))
            measure(large, server, Path(folder))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("tables", type=Path, nargs="*")
    parser.add_argument("--enlarge", type=Path, dest="enlarged")
    main(**vars(parser.parse_args()))
