"""Timing whole processes, with their peak memory, against a scratch server."""

import os
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import NamedTuple

import psutil

import selpref

SELPREF = [sys.executable, "-m", "selpref"]


class Timing(NamedTuple):
    seconds: float
    mebibytes: float
    stderr: str


def run(command: Sequence[object]) -> Timing:
    """Run a command to its end, with its output thrown away."""
    with TemporaryFile("w+") as errors:
        start, peak = time.perf_counter(), 0
        process = psutil.Popen([str(part) for part in command], stdout=subprocess.DEVNULL, stderr=errors)
        while process.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, process.memory_info().rss)
            time.sleep(0.004)
        seconds = time.perf_counter() - start
        errors.seek(0)
        stderr = errors.read()
    if process.returncode:
        raise SystemExit(f"{command} failed:\n{stderr}")
    return Timing(seconds, peak / 2**20, stderr)


def median(timings: Sequence[Timing]) -> Timing:
    return statistics.median_low(timings)


def random_pairs(counts: Path, size: int) -> list[tuple[str, str]]:
    """Pairs whose verbs and nouns are drawn apart from the table's rows."""
    read = selpref.read_counts(counts)
    rows = list(read.pairs["object"].rows(read.lexicon.nouns))
    draw = random.Random(0).choice
    return [(draw(rows)[0], draw(rows)[1]) for _ in range(size)]


def write_pairs(pairs: list[tuple[str, str]], path: Path) -> None:
    path.write_text("verb\tnoun\n" + "".join(f"{verb}\t{noun}\n" for verb, noun in pairs))


@contextmanager
def scratch_server() -> Iterator[selpref.LocalServer]:
    """A new local server, which selpref's commands find as their own."""
    with TemporaryDirectory() as home:
        os.environ.pop("NEO4J_URI", None)
        os.environ["SELPREF_HOME"] = home
        server = selpref.LocalServer(Path(home, "neo4j"))
        try:
            server.start()
            yield server
        finally:
            server.stop()
