"""Time a first `selpref demo`, and then each command and each query of the guide on its model.

usage: python bench/first_run.py

The run has folders of its own. The downloads are copied into them from your cache, if they are there.
"""

import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

import selpref
from harness import SELPREF, median, run
from scale import QUESTIONS, row, seconds
from selpref_loaders import folders


def time_commands(server: selpref.LocalServer) -> None:
    first = run([*SELPREF, "demo"])
    java = psutil.Process(server.state.pid).memory_info().rss / 2**20
    print(f"The first demo: {first.seconds:.0f} s, {first.mebibytes:.0f} MiB, and {java:.0f} in the server\n")
    print("| Command | First run | Later |\n|---|--:|--:|")
    for command in ["demo", *QUESTIONS]:
        first, *later = (run([*SELPREF, *command.split()]) for _ in range(4))
        row(command, first.seconds, median(later).seconds)


def time_queries(server: selpref.LocalServer) -> None:
    print("\n| Query | First run | Later |\n|---|--:|--:|")
    with server.address.driver() as driver:
        for name, query in selpref.all_queries().items():
            words = {"verb": "have", "noun": "head"}
            text = query.to_paste(**{key: words[key] for key in words.keys() & query.examples})
            first, *later = (seconds(driver.execute_query, text) for _ in range(4))
            row(name, first, sorted(later)[1])


def main() -> None:
    with TemporaryDirectory() as folder:
        if (downloads := folders.cache() / "maven").exists():
            shutil.copytree(downloads, Path(folder, "cache", "maven"))
        os.environ.pop("NEO4J_URI", None)
        os.environ.update(SELPREF_HOME=folder, SELPREF_CACHE=str(Path(folder, "cache")))
        server = selpref.LocalServer()
        try:
            time_commands(server)
            time_queries(server)
        finally:
            server.stop()


if __name__ == "__main__":
    main()
