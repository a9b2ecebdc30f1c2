"""What selpref knows before it sees a corpus."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import numpy as np

from selpref_loaders import arrays
from selpref_loaders.errors import InputError
from selpref_loaders.hints import Hints
from selpref_loaders.ragged import Ints, Ragged
from selpref_loaders.taxonomy import Taxonomy


@dataclass(frozen=True, eq=False)
class Lexicon:
    """A model needs only the nouns. The rest is a help, and is read from `folder` when first wanted."""

    nouns: Taxonomy
    verbs: Taxonomy = field(default_factory=lambda: Taxonomy.build({}, {}, part_of_speech="verb"))
    folder: Path | None = None

    @cached_property
    def hints(self) -> Hints:
        if self.folder is None:
            return Hints.none(len(self.nouns.senses.values), len(self.nouns.names))
        return arrays.record_of(Hints, arrays.read(self.folder / "hints.npz"))

    def verb_relatives(self, verbs: Sequence[str]) -> tuple[Ints, Ragged]:
        """For each sense of these verbs: whose it is, and the verbs that share it or lie next to it.

        The first go by their place in `verbs`, the others by their number in the lexicon.
        """
        numbers = self.verbs.words.number(verbs)
        known = np.flatnonzero(numbers >= 0)
        senses = self.verbs.senses.take(numbers[known])
        owners, near = known[senses.rows], self._verb_relatives.take(senses.values)
        return owners, near.where(near.values != numbers[owners][near.rows])

    def class_named(self, name: str) -> int | None:
        """The number of a class, from its name, or from "port.n.2" or the sense key "port%1:13:00::"."""
        name = "_".join(name.lower().split())
        if "%" in name:
            return self._sense_keys.get(name)
        lemma, separator, rank = name.rpartition(".n.")
        if separator and rank.isdecimal() and lemma in self.nouns.words:
            senses = self.nouns.senses[self.nouns.words.numbers[lemma]]
            if 0 < int(rank) <= len(senses):
                return int(senses[int(rank) - 1])
        return self.nouns.numbers.get(name)

    def senses_named(self, noun: str, cell: str) -> list[int]:
        """The classes in a cell that lists senses of a lemma, by name, by key or by the sense's number."""
        own = self.nouns.senses[self.nouns.words.numbers[noun]].tolist()
        senses = []
        for name in re.split(r"[\s,;|]+", cell.strip(" ,;|")):
            sense = self.class_named(f"{noun}.n.{name}" if name.isdecimal() else name)
            if sense is None or sense not in own:
                choices = ", ".join(self.nouns.names[sense] for sense in own)
                raise InputError(f"{name!r:.60} is not a sense of {noun!r}, which has {choices}")
            senses.append(sense)
        return list(dict.fromkeys(senses))

    @cached_property
    def _verb_relatives(self) -> Ragged:
        if self.folder is None:
            return Ragged.of([()] * len(self.verbs.names))
        return arrays.record_of(Ragged, arrays.read(self.folder / "verb_relatives.npz"))

    @cached_property
    def _sense_keys(self) -> dict[str, int]:
        return dict(json.loads((self.folder / "sense_keys.json").read_bytes())) if self.folder else {}
