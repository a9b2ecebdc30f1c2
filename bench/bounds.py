"""Show where the time of the slowest commands goes, and what no version of them could save.

usage: python bench/bounds.py COUNTS.tsv.gz

A step runs from the start of a query's first batch to the end of its last, so steps can overlap.
"""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import psutil

import selpref
from harness import SELPREF, median, random_pairs, run, scratch_server, write_pairs
from selpref.store.cypher import Cypher

# The rows that any propagation must group, with no count read, no share worked out and no class returned.
BARE_SUM = """
MATCH (:Model {name: "0"})-[:HAS]->()-[:HAS]->(v)
CALL (v) {
  MATCH (v)-[:OBSERVED]->()-[:SENSE]->(s)
  UNWIND s.ancestors AS c
  WITH c, count(*) AS rows
  RETURN sum(rows) AS rows
}
RETURN sum(rows)"""


@contextmanager
def steps(work: str, java: psutil.Process) -> Iterator[None]:
    spans: dict[str, list[float]] = {}
    unwatched = Cypher._run

    def watched(cypher: Cypher, name: str, *arguments: object) -> object:
        spans.setdefault(name, []).append(time.perf_counter())
        rows = unwatched(cypher, name, *arguments)
        spans[name].append(time.perf_counter())
        return rows

    def clocks() -> tuple[float, ...]:
        return time.perf_counter(), sum(java.cpu_times()[:2]), time.process_time()

    before = clocks()
    with patch.object(Cypher, "_run", watched):
        yield
    wall, server, python = (now - then for now, then in zip(clocks(), before, strict=True))
    print(f"{work}: {wall:.1f} s. Processor time: {server:.1f} s in the server and {python:.1f} s in Python.")
    for name, times in spans.items():
        if name.startswith("model/") and (seconds := max(times) - min(times)) > 0.25:
            print(f"  {name}: {seconds:.1f} s")


def in_neo4j(table: Path, pairs: list[tuple[str, str]]) -> None:
    with scratch_server() as server, selpref.connect() as database:
        java = psutil.Process(server.state.pid)
        for turn in range(5):  # the last is on a warm JVM
            with steps(f"Load {turn + 1}", java):
                database.load(table, str(turn))
        for turn in range(3):
            with steps(f"Batch {turn + 1}", java):
                database.model("0").score_pairs(pairs)
        for _ in range(2):
            with steps("The bare sum", java):
                [[rows]] = database.cypher.driver.execute_query(BARE_SUM).records
        print(f"  {rows:,} rows")


def in_memory(table: Path, pairs: list[tuple[str, str]]) -> None:
    with TemporaryDirectory() as folder:
        write_pairs(pairs, file := Path(folder, "pairs.tsv"))
        score = [*SELPREF, "score", "--counts", table]
        for work, command in {
            "Importing typer and the driver": [sys.executable, "-c", "import typer, neo4j"],
            "One pair, the paper's model": [*score, "eat", "apple", "--method", "resnik"],
            "One pair, both models": [*score, "eat", "apple"],
            "The batch, the paper's model": [*score, "--pairs", file, "--method", "resnik"],
            "The batch, both models": [*score, "--pairs", file],
        }.items():
            print(f"{work}: {median([run(command) for _ in range(5)]).seconds:.2f} s")


if __name__ == "__main__":
    table = Path(sys.argv[1])
    pairs = random_pairs(table, 100_000)
    in_neo4j(table, pairs)
    in_memory(table, pairs)
