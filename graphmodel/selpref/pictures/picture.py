"""Pictures, and the files that they go into."""

from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from selpref.choices import Method
from selpref.errors import InputError
from selpref.model import MethodLike, Model
from selpref.pictures.outline import Outline
from selpref.pictures.subjects import class_outline, sense_outline
from selpref.validation import checked_top
from selpref_loaders.folders import check_writable, replacing

FORMATS = ("svg", "png", "pdf", "dot")
_PNG_DPI = 300


@dataclass(frozen=True, repr=False)
class Picture:
    """A notebook shows it inline. `outline` is what it shows, as data."""

    outline: Outline

    def __repr__(self) -> str:
        return f"<Picture: {self.outline.title}>"

    def render(self, format: str = "svg") -> bytes:
        """The content of an SVG, PNG, PDF or DOT file."""
        from selpref.pictures.drawing import graph_of
        from selpref.pictures.fonts import own_fonts

        if format not in FORMATS:
            raise InputError(f"A picture cannot be {format!r}. Choose one of {', '.join(FORMATS)}.")
        graph = graph_of(self.outline)
        if format == "png":
            graph.graph_attr["dpi"] = _PNG_DPI
        with own_fonts():
            return bytes(graph.draw(format=format, prog="nop2"))

    def save(self, path: str | PathLike[str]) -> None:
        """Write a file, whole or not at all, in the format that its name ends in."""
        path = Path(path)
        content = self.render(format_of(path))
        try:
            with replacing(path) as draft:
                draft.write_bytes(content)
        except OSError as error:
            raise InputError(f"Cannot write {path}: {error.strerror}.") from error

    def _repr_svg_(self) -> str:
        return self.render("svg").decode()


def plot(
    model: Model,
    verb: str,
    other_verb: str | None = None,
    *,
    against: Model | None = None,
    noun: str | None = None,
    top: int | None = 10,
    method: MethodLike = Method.SMOOTHED,
    exact: bool = False,
) -> Picture:
    """At most `top` of the verb's preferred classes or, with `noun`, of that noun's senses by `method`.

    `other_verb`, or the same verb in the model `against`, is drawn beside it on the same scale.
    """
    sides = [(model, verb)]
    if other_verb is not None or against is not None:
        sides.append((against or model, verb if other_verb is None else other_verb))
    if noun is None:
        return Picture(class_outline(sides, checked_top(top), exact))
    return Picture(sense_outline(sides, noun, checked_top(top), method, exact))


def format_of(path: Path) -> str:
    """What a file's name asks for, once it is known that the file can be made."""
    if (format := path.suffix.lower().lstrip(".")) not in FORMATS:
        raise InputError(f"Cannot write {path}: end its name in .svg, .png, .pdf or .dot.")
    check_writable(path)
    return format
