"""Time both engines beside the plain NLTK and plain Cypher programs, as whole processes in one run.

usage: python bench/baselines.py BASELINES_FOLDER COUNTS.tsv.gz [--repeats N]

The folder holds plain_nltk.py and plain_cypher.py, and NLTK_DATA must lead NLTK to its WordNet.
A figure is the median of the repeats, after one unmeasured run that sets WordNet up and warms the JVM.
In each repeat a short command runs again until two seconds have passed.
"""

import argparse
import os
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import selpref
from harness import SELPREF, Timing, median, random_pairs, run, scratch_server, write_pairs


def plain_cypher(script: Path, counts: Path, address: selpref.Address) -> Timing:
    """By its own clock, which leaves out its start-up, its WordNet and the clearing of its last run."""
    os.environ.update(
        NEO4J_URI=address.uri, NEO4J_USERNAME=address.username, NEO4J_PASSWORD=str(address.password)
    )
    timing = run([sys.executable, script, counts])
    del os.environ["NEO4J_URI"]
    return timing._replace(seconds=float(timing.stderr.split()[-2]))


def in_turns(commands: dict[str, list[object]], turns: int) -> dict[str, Timing]:
    """The commands take turns, so that a slow minute of the machine slows them all."""
    timings: dict[str, list[Timing]] = {work: [] for work in commands}
    for command in commands.values():
        run(command)
    for _ in range(turns):
        for work, command in commands.items():
            end = time.perf_counter() + 2
            while time.perf_counter() < end:
                timings[work].append(run(command))
    return {work: median(runs) for work, runs in timings.items()}


def row(work: str, ours: Timing, against: str, theirs: Timing) -> None:
    against = f"{against}, {theirs.seconds:.3g} s and {theirs.mebibytes:.0f} MiB"
    ratio = theirs.seconds / ours.seconds
    print(f"| {work} | {ours.seconds:.2f} | {ours.mebibytes:.0f} | {against} | {ratio:.1f}x |")


def main(baselines: Path, counts: Path, repeats: int) -> None:
    with scratch_server() as server, TemporaryDirectory() as folder:
        write_pairs(random_pairs(counts, 100_000), pairs := Path(folder, "pairs.tsv"))
        loads = [run([*SELPREF, "load", counts, "--model", i]) for i in range(repeats + 1)]
        print("loads, the first with WordNet:", ", ".join(f"{timing.seconds:.1f} s" for timing in loads))

        stored, memory, resnik = ["--model", 0], ["--counts", counts], ["--method", "resnik"]
        ours = {
            "`verbs --method resnik --counts`": ["verbs", "--top", 0, *resnik, *memory],
            "`score`, one pair, Neo4j": ["score", "eat", "rambutan", *stored],
            "`score --pairs`, 100,000, Neo4j": ["score", "--pairs", pairs, *stored],
            "`score --pairs`, 100,000, memory": ["score", "--pairs", pairs, *memory],
            "The same, `--method resnik`": ["score", "--pairs", pairs, *resnik, *memory],
            "`--help`": ["--help"],
        }
        others = {
            "plain NLTK": [sys.executable, baselines / "plain_nltk.py", counts],
            "importing typer": [sys.executable, "-c", "import typer, rich"],
        }
        timed = in_turns({work: [*SELPREF, *words] for work, words in ours.items()} | others, repeats)

        # It takes a minute, so it runs once, on the server that the loads have warmed.
        cypher = plain_cypher(baselines / "plain_cypher.py", counts, server.address)

    print("\n| Work | Seconds | MiB | Against | Ratio |\n|---|--:|--:|---|--:|")
    row("`load`", median(loads[1:]), "plain Cypher", cypher)
    row("`load`", median(loads[1:]), "plain NLTK", timed["plain NLTK"])
    for work in ours:
        against = "importing typer" if work == "`--help`" else "plain NLTK"
        row(work, timed[work], against, timed[against])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("baselines", type=Path)
    parser.add_argument("counts", type=Path)
    parser.add_argument("--repeats", type=int, default=5)
    main(**vars(parser.parse_args()))
