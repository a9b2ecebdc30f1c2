"""From a command's options to an open database or model."""

import inspect
import sys
from collections.abc import Callable
from contextlib import ExitStack
from functools import cached_property, wraps
from pathlib import Path
from typing import Any

import typer

import selpref
from selpref.cli import options as o
from selpref_loaders.facts import OBJECT
from selpref_loaders.files import BUNDLED
from selpref_loaders.progress import log


class Source:
    """The options that choose a model. It is opened on first use, once the other arguments have been read."""

    def __init__(
        self,
        model: o.ModelName = None,
        relation: o.Relation = None,
        counts: o.CountsFiles = None,
        levels: o.Levels = None,
        background: o.Background = None,
    ) -> None:
        if counts and model:
            raise typer.BadParameter("Give --model or --counts, not both.")
        if levels is not None and not counts:
            raise typer.BadParameter(
                "--levels goes with --counts. A stored model keeps the levels of its load."
            )
        self.relation = relation  # None unless the user named one
        self.usual_relation: str | None = OBJECT  # None is the model's largest
        self._name, self._files, self._levels, self._background = model, counts, levels, background
        self.resources = ExitStack()

    @cached_property
    def model(self) -> "selpref.Model":
        return self._own.against(self.other(self._background)) if self._background else self._own

    def other(self, name: str) -> "selpref.Model":
        """A second model: a stored one by its name, or a counts file, fitted at the first one's levels."""
        if Path(name).is_file() or name.startswith(BUNDLED):
            return self._fit([name], self._own.read(lambda engine: engine.levels))
        return self.database.model(name, self.relation or self.usual_relation)

    def title(self, what: str) -> str:
        return f"{what} ({self.model.relation}, in {self.model.name})"

    @cached_property
    def _own(self) -> "selpref.Model":
        if self._files:
            return self._fit(self._files, self._levels)
        return self.database.model(self._name, self.relation or self.usual_relation)

    def _fit(self, files: list[str], levels: int | str | None) -> "selpref.Model":
        return selpref.fit(
            counts_in(files, self.relation), levels=levels, relation=self.relation or self.usual_relation
        )

    @cached_property
    def database(self) -> "selpref.Database":
        return self.resources.enter_context(selpref.connect())


def counts_in(files: list[str], relation: str | None = None) -> "selpref.Counts":
    """Read the files of --counts, which has none of the options that a message about a table may name."""
    try:
        counts = selpref.read_counts(files, relation=relation)
    except selpref.InputError as error:
        if " --" not in str(error):
            raise
        advice = "For counts, that option belongs to `selpref load`: load the file, and ask its model."
        raise selpref.InputError(f"{error}\n{advice}") from error
    log.info("%s", counts.report)
    return counts


def with_source(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the options of `Source`, which it receives as its first argument."""
    shared = inspect.signature(Source).parameters
    _, *own = inspect.signature(command, eval_str=True).parameters.values()

    @wraps(command)
    def run(**arguments: Any) -> None:
        source = Source(**{name: arguments.pop(name) for name in shared})
        with source.resources:
            command(source, **arguments)

    run.__signature__ = inspect.Signature([*own, *shared.values()])  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in [*own, *shared.values()]}
    return run


def claim(database: "selpref.Database", allow_shared: bool) -> None:
    """Get the user's word before the first write to a database that holds other data."""
    try:
        database.claim(allow_shared=allow_shared)
    except selpref.SharedDatabaseError as error:
        if not can_ask():
            raise
        typer.confirm(f"{error}\nGo on?", abort=True, err=True)
        database.claim(allow_shared=True)


def can_ask() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()
