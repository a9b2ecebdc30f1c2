"""The `selpref` command. Each command is a thin layer over the Python API, which it imports only when run."""

import atexit
import gc
import io
import logging
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated

import typer

from selpref.errors import SelprefError

# Each module's commands. To start sooner, only the module of the command in hand is imported.
COMMANDS = {
    "demo": ["demo"],
    "loading": ["extract", "load"],
    "classes": ["sketch", "classes", "plot"],
    "questions": ["score", "senses", "verbs"],
    "explain": ["explain"],
    "exploring": ["guess", "nouns", "compare"],
    "attach": ["attach", "evaluate"],
    "evaluate": ["evaluate"],
    "models": ["models", "drop", "export", "check"],
    "browser": ["browser", "query"],
    "db": ["db"],
}
_WITH_SUBCOMMANDS = ("evaluate", "db")


def app_for(command: str | None) -> typer.Typer:
    """The application with that command in it, or with them all if there is no such command."""
    app = typer.Typer(
        callback=_about,
        no_args_is_help=True,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for module in [module for module, commands in COMMANDS.items() if command in commands] or COMMANDS:
        group = import_module(f"selpref.cli.{module}").app
        app.add_typer(group, name=module if module in _WITH_SUBCOMMANDS else None)
    return app


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print("selpref", version("selpref"))
        raise typer.Exit


def _about(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """Learn which kinds of things each verb takes, from a corpus and WordNet. Start with `selpref demo`."""


class _Messages(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        print(record.getMessage(), file=sys.stderr)


def main(arguments: Sequence[str] | None = None) -> None:
    """Exit with 0 on success, 1 on a failure and 2 on wrong usage."""
    arguments = sys.argv[1:] if arguments is None else arguments
    gc.set_threshold(200_000)  # a large table is a million small lists, none in a cycle
    atexit.register(gc.freeze)  # and there is no use in searching them for one on the way out
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # on matrices as small as ours, the others only spin
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    log = logging.getLogger("selpref")
    log.handlers = [_Messages()]
    log.setLevel(logging.INFO)
    logging.getLogger("neo4j").addHandler(logging.NullHandler())  # its failures reach the user as errors
    try:
        app_for(next(iter(arguments), None))(arguments, prog_name="selpref")
    except (SelprefError, OSError) as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(1)
