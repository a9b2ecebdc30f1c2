"""Records of arrays as `.npz` files, which open at once and hold no code."""

import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import Any, BinaryIO, TypeVar, get_type_hints

import numpy as np

from selpref_loaders import folders
from selpref_loaders.progress import log

T = TypeVar("T")
Arrays = dict[str, np.ndarray]

_WORTH_KEEPING = 100_000  # bytes: less is made again in an instant
_MAKING = threading.RLock()


def arrays_of(record: object, name: str = "") -> Arrays:
    """A dataclass's arrays, numbers and lists of words, and those of the dataclasses in it."""
    if not is_dataclass(record):
        return {name: packed(record) if isinstance(record, list) else np.asarray(record)}
    parts = (arrays_of(getattr(record, field.name), f"{name}.{field.name}") for field in fields(record))
    return {key: array for part in parts for key, array in part.items()}


def record_of(kind: type[T], arrays: Mapping[str, np.ndarray], name: str = "") -> T:
    """The record that `arrays_of` took apart."""

    def value(kind: Any, name: str) -> Any:
        if is_dataclass(kind):
            return record_of(kind, arrays, name)  # type: ignore[arg-type]
        if kind == list[str]:
            return unpacked(arrays[name])
        return kind(arrays[name]) if kind in (str, float) else arrays[name]

    return kind(**{field: value(hint, f"{name}.{field}") for field, hint in get_type_hints(kind).items()})


def packed(lines: Sequence[str]) -> np.ndarray:
    return np.frombuffer("\n".join([*lines, ""]).encode(), np.uint8)


def unpacked(array: np.ndarray) -> list[str]:
    """
    >>> unpacked(packed(["ice cream", ""])), unpacked(packed([]))
    (['ice cream', ''], [])
    """
    return str(array.data, "utf-8").split("\n")[:-1]


def save(arrays: Arrays, file: Path | BinaryIO) -> None:
    np.savez(file, allow_pickle=False, **arrays)


def read(file: Path | BinaryIO) -> Arrays:
    with np.load(file) as arrays:
        return dict(arrays)


def cached(name: str, compute: Callable[[], Arrays]) -> Arrays:
    """Arrays from the cache folder, under a name that tells all that they were made from."""
    path = folders.cache() / f"{name}.npz"
    with _MAKING:
        if path.exists():
            return read(path)
        arrays = compute()
        if sum(array.nbytes for array in arrays.values()) >= _WORTH_KEEPING:
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                with folders.replacing(path) as draft:
                    save(arrays, draft)
            except OSError as error:
                log.info("Could not keep %s for later questions: %s", path.name, error)
        return arrays
