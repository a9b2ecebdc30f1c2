"""Many short lists of numbers in two arrays: a class's parents, a noun's senses, a sense's ancestors."""

from collections.abc import Collection, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, pairwise
from typing import Self, TypeVar

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Bools = NDArray[np.bool_]
Item = TypeVar("Item", bound=Hashable)

_WORTH_SCIPY = 50_000  # cells


@dataclass(frozen=True, eq=False)
class Ragged:
    """Row `i` is `values[starts[i]:starts[i + 1]]`.

    >>> Ragged.of([[7], [], [8, 9]]).take(np.array([2, 0])).tolist()
    [[8, 9], [7]]
    """

    starts: Ints
    values: Ints

    @classmethod
    def of(cls, rows: Iterable[Collection[int]]) -> Self:
        rows = list(rows)
        lengths = np.fromiter(map(len, rows), np.int64, len(rows))
        return cls.of_lengths(lengths, np.fromiter(chain.from_iterable(rows), np.int64))

    @classmethod
    def of_lengths(cls, lengths: Ints, values: Ints) -> Self:
        return cls(np.concatenate([[0], np.cumsum(lengths)]), values)

    def __len__(self) -> int:
        return len(self.starts) - 1

    def __getitem__(self, row: int) -> Ints:
        return self.values[self.starts[row] : self.starts[row + 1]]

    @cached_property
    def lengths(self) -> Ints:
        return np.diff(self.starts)

    @cached_property
    def rows(self) -> Ints:
        """The row of each value."""
        return np.repeat(np.arange(len(self)), self.lengths)

    def positions(self, rows: Ints) -> Self:
        """Where the values of those rows lie in `values`."""
        lengths = self.lengths[rows]
        shifts = self.starts[rows] - (np.cumsum(lengths) - lengths)
        return self.of_lengths(lengths, np.arange(lengths.sum()) + np.repeat(shifts, lengths))

    def take(self, rows: Ints) -> Self:
        positions = self.positions(rows)
        return type(self)(positions.starts, self.values[positions.values])

    def where(self, keep: Bools) -> Self:
        """The same rows, with only some of their values."""
        return self.of_lengths(np.bincount(self.rows[keep], minlength=len(self)), self.values[keep])

    def tolist(self) -> list[list[int]]:
        values = self.values.tolist()
        return [values[start:end] for start, end in pairwise(self.starts.tolist())]


@dataclass(frozen=True, eq=False)
class Sparse:
    """A table that is mostly 0: for each row, the columns that are not, and their values."""

    columns: Ragged
    values: Floats

    @classmethod
    def of_cells(cls, height: int, rows: Ints, columns: Ints, values: Floats) -> Self:
        """A table from its cells, in any order. A cell that repeats is summed."""
        cells, cell_of = distinct_cells(rows, columns, height)
        return cls(cells, sum_by(cell_of, values, len(cells.values)))

    def __getitem__(self, row: int) -> tuple[Ints, Floats]:
        span = slice(self.columns.starts[row], self.columns.starts[row + 1])
        return self.columns.values[span], self.values[span]

    def take(self, rows: Ints) -> Self:
        positions = self.columns.positions(rows)
        columns = Ragged(positions.starts, self.columns.values[positions.values])
        return type(self)(columns, self.values[positions.values])

    def where(self, keep: Bools) -> Self:
        """The same rows, with only some of their cells."""
        return type(self)(self.columns.where(keep), self.values[keep])

    def turned(self) -> tuple[Ints, Self]:
        """The columns that have any cell, and the table with those as its rows."""
        order = np.argsort(self.columns.values, kind="stable")
        present, lengths = np.unique(self.columns.values, return_counts=True)
        return present, type(self)(Ragged.of_lengths(lengths, self.columns.rows[order]), self.values[order])

    def row_sums(self) -> Floats:
        return sum_by(self.columns.rows, self.values, len(self.columns))

    def times(self, matrix: Floats) -> Floats:
        """The product with a dense matrix. scipy is quicker, but its import outlasts a question."""
        if len(self.values) > _WORTH_SCIPY:
            from scipy.sparse import csr_array

            cells = self.values, self.columns.values, self.columns.starts
            return np.asarray(csr_array(cells, (len(self.columns), len(matrix))) @ matrix)
        rows, columns, size = self.columns.rows, self.columns.values, len(self.columns)
        parts = [sum_by(rows, self.values * column[columns], size) for column in matrix.T.copy()]
        return np.stack(parts, axis=1)

    def at(self, rows: Ints, columns: Ints) -> Floats:
        """The value of each (row, column). This is quickest when `rows` is sorted."""
        order = np.argsort(rows, kind="stable")
        bounds = np.searchsorted(rows[order], np.arange(len(self.columns) + 1))
        found = np.zeros(len(rows))
        dense = np.zeros(max(columns.max(initial=0), self.columns.values.max(initial=0)) + 1)
        for row in np.flatnonzero(np.diff(bounds)).tolist():
            present, values = self[row]
            asked = order[bounds[row] : bounds[row + 1]]
            dense[present] = values
            found[asked] = dense[columns[asked]]
            dense[present] = 0
        return found


def distinct_cells(rows: Ints, columns: Ints, height: int) -> tuple[Ragged, Ints]:
    """Each row's distinct columns, in order, and the place of each (row, column) among them all."""
    width = columns.max(initial=0) + 1
    cells, cell_of = np.unique(rows * width + columns, return_inverse=True)
    return Ragged.of_lengths(np.bincount(cells // width, minlength=height), cells % width), cell_of


def sum_by(groups: Ints, values: Floats, size: int) -> Floats:
    """The sum of the values in each of `size` groups."""
    return np.asarray(np.bincount(groups, values, size), np.float64)


def factorise(items: Sequence[Item]) -> tuple[list[Item], Ints]:
    """The distinct items, as first met, and each item's place among them.

    >>> factorise("abba")
    (['a', 'b'], array([0, 1, 1, 0]))
    """
    places = {item: i for i, item in enumerate(dict.fromkeys(items))}
    return list(places), np.fromiter(map(places.__getitem__, items), np.int64, len(items))
