"""What is kept in the cache folder."""

import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from selpref_loaders.arrays import cached


def test_two_threads_make_a_cached_file_once(tmp_path, monkeypatch):
    monkeypatch.setenv("SELPREF_CACHE", str(tmp_path))
    calls = []

    def compute():
        calls.append(time.sleep(0.1))
        return {"squares": np.arange(100_000) ** 2}

    with ThreadPoolExecutor(2) as pool:
        results = list(pool.map(cached, ["squares"] * 2, [compute] * 2))
    assert [arrays["squares"][12] for arrays in results] == [144, 144]
    assert (len(calls), [path.name for path in tmp_path.iterdir()]) == (1, ["squares.npz"])


def test_a_cache_that_cannot_be_written_is_done_without(file, monkeypatch):
    monkeypatch.setenv("SELPREF_CACHE", str(file("") / "under a file"))
    assert cached("ones", lambda: {"ones": np.ones(100_000)})["ones"].sum() == 100_000
