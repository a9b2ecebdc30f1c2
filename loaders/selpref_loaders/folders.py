"""Where selpref keeps its files."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs

from selpref_loaders.errors import InputError


def home() -> Path:
    """The folder of what cannot be fetched again: the local database and its password."""
    return _folder("SELPREF_HOME", platformdirs.user_data_dir("selpref", appauthor=False))


def cache() -> Path:
    """The folder of downloads, which is safe to delete."""
    return _folder("SELPREF_CACHE", platformdirs.user_cache_dir("selpref", appauthor=False))


def _folder(variable: str, default: str) -> Path:
    return Path(os.environ.get(variable) or default).expanduser().resolve()


def check_writable(path: Path) -> None:
    if path.is_dir() or not path.parent.is_dir():
        raise InputError(f"Cannot write {path}: {'it is a folder' if path.is_dir() else 'no such folder'}.")


@contextmanager
def replacing(path: Path, mode: int = 0o666) -> Iterator[Path]:
    """Yield a draft beside `path`, which takes its place only once it is written whole."""
    if path.exists() and not path.is_file():  # such as a pipe or /dev/null, which must stay what it is
        yield path
        return
    path = path.resolve()
    draft = path.with_name(f".{os.getpid()}.{path.stem}{path.suffix.lower()}")  # xopen goes by it
    try:
        draft.touch(mode)
        if path.exists():
            shutil.copymode(path, draft)
        yield draft
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
