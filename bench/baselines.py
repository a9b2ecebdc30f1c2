"""Time both engines beside the plain NLTK and plain Cypher programs, as whole processes in one run.

usage: python bench/baselines.py BASELINES_FOLDER COUNTS.tsv.gz [--repeats N]

The folder holds plain_nltk.py and plain_cypher.py, and NLTK_DATA must lead NLTK to its WordNet.
A figure is the median of the repeats, after one unmeasured run that sets WordNet up and warms the JVM.
A short command is repeated for five seconds.
"""

import argparse
import os
import sys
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


def main(baselines: Path, counts: Path, repeats: int) -> None:
    def timed(*command: object) -> Timing:
        run(command)
        timings = [run(command) for _ in range(repeats)]
        while sum(timing.seconds for timing in timings) < 5:
            timings.append(run(command))
        return median(timings)

    def row(work: str, ours: Timing, against: str, theirs: Timing) -> None:
        ratio = theirs.seconds / ours.seconds
        print(
            f"| {work} | {ours.seconds:.2f} | {ours.mebibytes:.0f} | {against} | {ratio:.1f}x |", flush=True
        )

    with scratch_server() as server, TemporaryDirectory() as folder:
        write_pairs(random_pairs(counts, 100_000), pairs := Path(folder, "pairs.tsv"))
        loads = [run([*SELPREF, "load", counts, "--model", i]) for i in range(repeats + 1)]
        load = median(loads[1:])
        print("loads, the first with WordNet:", ", ".join(f"{timing.seconds:.1f} s" for timing in loads))
        nltk = timed(sys.executable, baselines / "plain_nltk.py", counts)
        print(f"plain NLTK: {nltk.seconds:.1f} s, {nltk.mebibytes:.0f} MiB\n")
        print("| Work | Seconds | MiB | Against | Ratio |\n|---|--:|--:|---|--:|")
        row("`load`", load, "plain NLTK", nltk)
        stored, memory, resnik = ["--model", 0], ["--counts", counts], ["--method", "resnik"]
        for work, command in {
            "`verbs --method resnik --counts`": ["verbs", "--top", 0, *resnik, *memory],
            "`score`, one pair, Neo4j": ["score", "eat", "rambutan", *stored],
            "`score --pairs`, 100,000, Neo4j": ["score", "--pairs", pairs, *stored],
            "`score --pairs`, 100,000, memory": ["score", "--pairs", pairs, *memory],
            "The same, `--method resnik`": ["score", "--pairs", pairs, *resnik, *memory],
        }.items():
            row(work, timed(*SELPREF, *command), "plain NLTK", nltk)
        row(
            "`--help`",
            timed(*SELPREF, "--help"),
            "importing typer",
            timed(sys.executable, "-c", "import typer, rich"),
        )

        # It takes minutes, so it runs once, on the server that the loads have warmed.
        cypher = plain_cypher(baselines / "plain_cypher.py", counts, server.address)
        row("`load`", load, f"plain Cypher ({cypher.seconds:.0f} s)", cypher)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("baselines", type=Path)
    parser.add_argument("counts", type=Path)
    parser.add_argument("--repeats", type=int, default=3)
    main(**vars(parser.parse_args()))
