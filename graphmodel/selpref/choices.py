"""The named alternatives that a caller chooses among. The CLI imports this before anything heavy."""

from enum import StrEnum
from typing import Self

from selpref.errors import InputError


class Choice(StrEnum):
    @classmethod
    def _missing_(cls, value: object) -> Self:
        for choice in cls:
            if choice == str(value).lower():
                return choice
        raise InputError(f"{value!r} is not one of the choices: {', '.join(cls)}.")


class Method(Choice):
    SMOOTHED = "smoothed"  # with WordNet's order of senses as the prior
    LEARNED = "learned"  # the same, with a prior that owes nothing to sense-tagged text
    RESNIK = "resnik"  # the paper's model alone


class Rule(Choice):
    """The paper's three ways to turn a ranking of senses into a choice."""

    MAXPRI = "maxpri"
    MAXGAP = "maxgap"
    AVGGAP = "avggap"
