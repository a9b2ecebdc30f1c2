"""Running the shipped queries by name, on a driver that the caller owns."""

import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import chain, pairwise
from typing import Any, TypeVar

import numpy as np
from neo4j import Driver, Record, Result, RoutingControl, Session
from neo4j.exceptions import DatabaseUnavailable, DriverError, Neo4jError, TransientError

from selpref.errors import FailedDatabaseError, ServerError
from selpref_cypher import query
from selpref_loaders.ragged import Ints

T = TypeVar("T")
Row = dict[str, Any]

_SESSIONS = 3  # two keep two cores busy, and the third is ready when one ends
_RETRIES = 5


class Cypher:
    def __init__(self, driver: Driver, database: str | None = None) -> None:
        self.driver = driver
        self._database = database

    def read(self, name: str, /, **parameters: Any) -> list[Record]:
        return self._run(name, parameters, RoutingControl.READ, list)

    def write(self, name: str, /, **parameters: Any) -> list[Record]:
        return self._run(name, parameters, RoutingControl.WRITE, list)

    def read_batches(self, name: str, groups: Sequence[object], /, **parameters: Any) -> list[Record]:
        """Run a query once with each group as `$batch`, a few at a time. The rows come in order."""
        return self._run_batches(name, groups, parameters, RoutingControl.READ, list)

    def read_arrays(self, name: str, groups: Sequence[object], /, **parameters: Any) -> list[Row]:
        """The same, with each list made an array as it arrives: it then takes a quarter of the memory."""
        return self._run_batches(name, groups, parameters, RoutingControl.READ, _with_arrays)

    def write_batches(self, name: str, groups: Sequence[object], /, **parameters: Any) -> list[Record]:
        return self._run_batches(name, groups, parameters, RoutingControl.WRITE, list)

    def write_in_transactions(self, name: str, /, **parameters: Any) -> None:
        """Run a query that commits as it goes. It must be safe to repeat.

        The driver will not retry such a query, and it can meet the last commits of a killed loader.
        """
        with self.session() as session:
            for attempt in range(_RETRIES + 1):
                try:
                    session.run(query(name), parameters).consume()
                    return
                except TransientError:
                    if attempt == _RETRIES:
                        raise
                    time.sleep(1)

    @contextmanager
    def session(self) -> Iterator[Session]:
        bookmarks = self.driver.execute_query_bookmark_manager
        with (
            _explained(),
            self.driver.session(database=self._database, bookmark_manager=bookmarks) as session,
        ):
            yield session

    def _run(
        self,
        name: str,
        parameters: dict[str, Any],
        routing: RoutingControl,
        rows: Callable[[Result], list[T]],
    ) -> list[T]:
        with _explained():
            return self.driver.execute_query(
                query(name), parameters, routing, self._database, result_transformer_=rows
            )

    def _run_batches(
        self,
        name: str,
        groups: Sequence[object],
        parameters: dict[str, Any],
        routing: RoutingControl,
        rows: Callable[[Result], list[T]],
    ) -> list[T]:
        with ThreadPoolExecutor(_SESSIONS) as pool:
            results = pool.map(
                lambda group: self._run(name, {**parameters, "batch": group}, routing, rows), groups
            )
            return list(chain.from_iterable(results))


def batches(rows: Sequence[T], size: int, weights: Ints | None = None) -> list[Sequence[T]]:
    """Cut rows into runs of about `size` rows, or of about that much weight.

    >>> batches("abcde", 2), batches("abcde", 4, np.array([1, 3, 9, 1, 1]))
    (['ab', 'cd', 'e'], ['ab', 'c', 'de'])
    """
    before = np.arange(len(rows)) if weights is None else np.cumsum(weights) - weights
    starts = np.flatnonzero(np.diff(before // size, prepend=-1)).tolist()
    return [rows[start:end] for start, end in pairwise([*starts, len(rows)])]


def _with_arrays(result: Result) -> list[Row]:
    columns = result.keys()
    cells = ([np.array(cell) if isinstance(cell, list) else cell for cell in record] for record in result)
    return [dict(zip(columns, row, strict=True)) for row in cells]


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except Neo4jError as error:
        if "needs to be restarted" in error.message or isinstance(error, DatabaseUnavailable):
            raise FailedDatabaseError(
                f"Neo4j's database has stopped. Is its disk full? {error.message}"
            ) from error
        raise ServerError(f"Neo4j reported an error: {error.message}") from error
    except DriverError as error:
        raise ServerError(f"Lost the connection to Neo4j: {str(error).splitlines()[0]}") from error
